import {
  type Channel,
  channels,
  counterpartIn,
  type Message,
  messages,
  slackChannelId,
  slackPermalink,
  slackUserId,
  slackUsers,
} from "@orgworld/core";
import { firstInOrder } from "@orgworld/runtime";
import { compareValues, memoize, spend, words } from "@orgworld/store";
import { canSee, isNotice, visibleConversations } from "../access.ts";
import { defineMethod, type MethodCall } from "../define.ts";
import { invalidArgument, slackError } from "../errors.ts";
import { nextCursor, NUMBERED_PAGING, numberedPage, ORDINAL, readCursor } from "../paging.ts";
import { argument, type Arguments } from "../schemas.ts";
import { fileItem, MESSAGE_WORDS, messageItem, type Searchable } from "../search/items.ts";
import { compileSearch, type Search } from "../search/query.ts";
import { type Reading, wireFile } from "../wire/file.ts";
import { wireMessage, wireMessages } from "../wire/message.ts";
import { keyedUuid, teamId } from "../wire/workspace.ts";
import { visibleFiles } from "./files.ts";

const QUERY = {
  query: argument.text,
  sort: argument.text,
  sort_dir: argument.text,
  highlight: argument.flag,
  ...NUMBERED_PAGING,
};
const SEARCHING = { scopes: ["search:read"], meta: { ignoresJson: true, refusesBots: true } };
const PAGES = { usual: 20, largest: 100, lastPage: 100 };
const LONGEST_QUERY = 2000;
const MOST_WORDS = 100;
const LISTING = "CURRENT_PAGE";

type SearchCall = MethodCall<Arguments<typeof QUERY> & { cursor?: string }>;

function readSearch(call: SearchCall): Search {
  const { query, sort_dir } = call.args;
  if (!query?.trim()) throw slackError("no_query");
  if (query.length > LONGEST_QUERY || words(query).length > MOST_WORDS) throw slackError("query_too_long");
  if (sort_dir && sort_dir !== "asc" && sort_dir !== "desc")
    throw invalidArgument("sort_dir", "must be a valid enum value");
  return compileSearch(call, query);
}

interface Hit<Row> {
  readonly item: Searchable<Row>;
  readonly score: number;
}

function results<Row>(
  { args }: SearchCall,
  search: Search,
  candidates: Iterable<Searchable<Row>>,
  wire: (rows: readonly Row[]) => object[],
): object {
  const found: Hit<Row>[] = [];
  for (const item of candidates) {
    spend(2);
    if (search.matches(item)) found.push({ item, score: args.sort === "timestamp" ? 0 : search.score(item) });
  }
  const direction = args.sort_dir === "asc" ? 1 : -1;
  const compare = (left: Hit<Row>, right: Hit<Row>): number =>
    direction * (left.score - right.score || compareValues(left.item.order, right.item.order)) ||
    left.item.rank - right.item.rank;
  const asked = args.cursor ? (readCursor(LISTING, args.cursor === "*" ? "" : args.cursor, ORDINAL) ?? 1) : args.page;
  const { paging } = numberedPage(found, { count: args.count, page: asked }, PAGES);
  const { count, total, page, pages } = paging;
  const nextPage = page < Math.min(pages, PAGES.lastPage) ? page + 1 : undefined;
  const next = args.cursor ? nextCursor(LISTING, nextPage) : undefined;
  const skipped = (page - 1) * count;
  const last = Math.min(skipped + count, total);
  const shown = firstInOrder(found, last, compare).slice(skipped);
  const pagination = { total_count: total, page, per_page: count, page_count: pages, first: skipped + 1, last };
  return {
    total,
    pagination: { ...pagination, ...next },
    paging: { ...paging, ...next },
    matches: wire(shown.map(({ item }) => item.row)),
  };
}

function wireMatch(reading: Reading, message: Message): object {
  const { db, user } = reading;
  const channel = db.get(channels, message.channel);
  const other = counterpartIn(channel, user);
  const { text, blocks, attachments, files, username } = wireMessage(reading, message) as Record<string, unknown>;
  return {
    iid: keyedUuid(db, `match ${message.id}`),
    team: teamId(db),
    channel: {
      id: slackChannelId(db, channel),
      // A direct message goes by the other person's id.
      name: other ? slackUserId(db, other) : channel.name,
      is_channel: !other,
      is_group: false,
      is_im: other !== undefined,
      is_mpim: channel.kind === "mpim",
      is_private: channel.kind !== "public",
      is_shared: false,
      is_org_shared: false,
      is_ext_shared: false,
      is_pending_ext_shared: false,
      pending_shared: [],
    },
    type: other ? "im" : "message",
    user: slackUserId(db, message.author),
    username: username ?? db.get(slackUsers, message.author).handle,
    ts: message.ts,
    text,
    blocks,
    attachments,
    files,
    permalink: slackPermalink(db, message),
  };
}

function* messageCandidates({ db, user }: SearchCall, { lookUp, mayMatchIn }: Search): Generator<Searchable<Message>> {
  const isSearched = (message: Message): boolean => !isNotice(message) && message.subtype !== "tombstone";
  if (!lookUp) {
    for (const channel of visibleConversations(db, user).filter(mayMatchIn)) {
      for (const message of db.scan(messages, ["channel", "ts"], channel.id))
        if (isSearched(message)) yield messageItem(channel, message);
    }
    return;
  }
  const searchedChannel = memoize(Infinity, (id: Channel["id"]) => {
    const channel = db.get(channels, id);
    return canSee(db, channel, user) && mayMatchIn(channel) && channel;
  });
  for (const message of lookUp(db, MESSAGE_WORDS)) {
    const channel = searchedChannel(message.channel);
    if (channel && isSearched(message)) yield messageItem(channel, message);
  }
}

function messageResults(call: SearchCall, search: Search): object {
  const highlighted = (match: { text?: string }): object => ({ ...match, text: search.highlighted(match.text ?? "") });
  return results(call, search, messageCandidates(call, search), (page) => {
    const matches = wireMessages(call, page, "match", wireMatch);
    return call.args.highlight ? matches.map(highlighted) : matches;
  });
}

function fileResults(call: SearchCall, search: Search): object {
  const candidates = visibleFiles(call).map((file, rank) => fileItem(call, file, rank));
  return results(call, search, candidates, (page) =>
    page.map((file) => ({
      ...wireFile(call, file),
      title: call.args.highlight ? search.highlighted(file.title) : file.title,
    })),
  );
}

export const searchMethods = [
  defineMethod({
    name: "search.messages",
    summary: "Search messages, with filters such as in:, from: and after:.",
    ...SEARCHING,
    args: { ...QUERY, cursor: argument.text },
    handle: (call) => ({ query: call.args.query, messages: messageResults(call, readSearch(call)) }),
  }),
  defineMethod({
    name: "search.files",
    summary: "Search files.",
    ...SEARCHING,
    args: QUERY,
    handle: (call) => ({ query: call.args.query, files: fileResults(call, readSearch(call)) }),
  }),
  defineMethod({
    name: "search.all",
    summary: "Search messages and files.",
    ...SEARCHING,
    args: QUERY,
    handle(call) {
      const search = readSearch(call);
      const posts = { total: 0, matches: [] };
      return {
        query: call.args.query,
        messages: messageResults(call, search),
        files: fileResults(call, search),
        posts,
      };
    },
  }),
];
