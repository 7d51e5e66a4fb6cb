import {
  bookmarks,
  type Channel,
  channelMembers,
  channels,
  fileShares,
  type Message,
  messages,
  pins,
  reactions,
  slackFiles,
  slackUsers,
} from "@orgworld/core";
import { compareValues, counted, type Db, groupedBy, timeOfDay, toWall } from "@orgworld/store";
import { longDay, shortTime } from "../html/format.ts";
import { type Content, type Html, html, joined } from "../html/html.ts";
import { avatar, badge, card, link, muted, note, split, tabs, title } from "../html/parts.ts";
import { type Page, rowPath, varied, type Visit } from "../page-context.ts";
import { rowAt } from "../reading/rows.ts";
import { writtenLink } from "../text/links.ts";
import { emoji, messageBody, slackText } from "../text/slack.ts";
import { around, idsCard } from "../views/around.ts";
import { anchorOf, named, nameOf } from "../views/names.ts";
import { paged, pagedTable } from "../views/paging.ts";

const PAGE_SIZE = 40;

function isDirect({ kind }: Channel): boolean {
  return kind === "im" || kind === "mpim";
}

/** Newest first, and never more of the index than that. */
function latest(db: Db, { id }: Channel, count: number, to?: string): Message[] {
  const found: Message[] = [];
  for (const each of db.scan(messages, ["listedIn", "ts"], id, { to, reverse: true }))
    if (found.push(each) === count) break;
  return found;
}

function byActivity(db: Db): { channel: Channel; at: number }[] {
  return db
    .all(channels)
    .map((channel) => ({ channel, at: latest(db, channel, 1)[0]?.createdAt ?? channel.createdAt }))
    .sort((left, right) => right.at - left.at);
}

function message(visit: Visit, said: Message, isInThread: boolean): Html {
  const { db } = visit;
  const author = db.get(slackUsers, said.author);
  const marks = Array.from(
    groupedBy(db.where(reactions, { message: said.id }), ({ name }) => name),
    ([name, own]) => html`<span class="reaction" title=":${name}:">${emoji(name)} ${own.length}</span>`,
  );
  const files = db
    .where(fileShares, { message: said.id })
    .map(({ file }) => badge(named(visit, file, db.get(slackFiles, file).name)));
  const replies = isInThread ? 0 : db.where(messages, { thread: said.id }).length;
  const extras = [
    ...files,
    ...marks,
    ...(replies > 0 ? [named(visit, said.id, counted(replies, "reply", "replies"))] : []),
  ];
  const tags = [
    author.role === "bot" && badge("App"),
    author.role === "guest" && badge("Guest"),
    db.find(pins, { message: said.id }) && badge("Pinned", "warn"),
    said.editedAt !== null && muted("edited"),
  ];
  const time = timeOfDay(toWall(said.createdAt, db.timeZone));
  return html`<article class="message" id="${anchorOf(said)}">
    ${avatar(author.name)}
    <div>
      <p class="byline">${named(visit, author.id)} <span class="small">${named(visit, said.id, time)}</span> ${tags}</p>
      <div class="prose">${messageBody(visit, said)}</div>
      ${extras.length > 0 && html`<p class="extras">${extras}</p>`}
    </div>
  </article>`;
}

function conversation(visit: Visit, said: readonly Message[], isInThread: boolean): Content {
  const days = groupedBy(said, ({ createdAt }) => longDay(toWall(createdAt, visit.db.timeZone)));
  return Array.from(days, ([day, own]) => [
    html`<h2 class="divider">${day}</h2>`,
    own.map((each) => message(visit, each, isInThread)),
  ]);
}

function sidebar(visit: Visit, current: Channel): Html {
  const active = byActivity(visit.db).flatMap(({ channel }) =>
    channel.archived || channel === current ? [] : [channel],
  );
  const group = (wantsDirect: boolean, most: number): Content =>
    [current, ...active]
      .filter((channel) => isDirect(channel) === wantsDirect)
      .slice(0, most)
      .map((channel) => ({ channel, name: nameOf(visit.db, channel) }))
      .sort((left, right) => compareValues(left.name, right.name))
      .map(({ channel, name }) => link(rowPath(visit, channel.id), name, channel === current));
  return html`<nav class="picker" aria-label="Channels" data-scroll>
    ${link(`${visit.root}/channels`, "Browse all…")}
    <h2>Active channels</h2>
    ${group(false, 18)}
    <h2>Direct messages</h2>
    ${group(true, 5)}
  </nav>`;
}

export function channelPage(visit: Visit, channel: Channel): Page {
  const { db, query } = visit;
  const found = latest(db, channel, PAGE_SIZE + 1, query.until);
  const older = found[PAGE_SIZE];
  const name = nameOf(db, channel);
  const about = [
    counted(db.where(channelMembers, { channel: channel.id }).length, "member"),
    channel.kind === "private" && badge("Private"),
    channel.archived && badge("Archived", "warn"),
    (channel.topic || channel.purpose) && slackText(visit, channel.topic || channel.purpose),
    named(visit, channel.account),
    ...db.where(bookmarks, { channel: channel.id }).map((each) => writtenLink(visit, each.link, each.title)),
  ].filter(Boolean);
  const body = html`<div class="chat">
    <section class="card flush">
      ${title(false, name, joined(about, " · "))}
      <div class="history" tabindex="0" role="region" aria-label="Messages" data-scroll>
        <div>
          ${older && note(link(varied(visit, { until: older.ts }), "↑ Older messages"))}
          ${conversation(visit, found.slice(0, PAGE_SIZE).reverse(), false)}
          ${found.length === 0 && note("No messages.")}
          ${query.until && note(link(varied(visit, { until: undefined }), "↓ Newest messages"))}
        </div>
      </div>
    </section>
    ${sidebar(visit, channel)}
  </div>`;
  return { title: name, section: "slack", body };
}

export function threadPage(visit: Visit, said: Message): Page {
  const { db } = visit;
  const root = said.thread ? db.get(messages, said.thread) : said;
  const thread = [root, ...db.scan(messages, ["thread", "ts"], root.id)];
  const page = visit.query.page ?? String(Math.floor(thread.indexOf(said) / 100) + 1);
  const { items, pager } = paged({ path: visit.path, query: { page } }, thread, { size: 100 });
  const channel = db.get(channels, root.channel);
  const name = `${thread.length > 1 ? "Thread" : "Message"} in ${nameOf(db, channel)}`;
  const context = link(`${rowPath(visit, channel.id)}?until=${root.ts}`, "See it in the channel");
  const body = [
    title(["Slack / ", named(visit, channel.id)], name),
    split(card(counted(thread.length - 1, "reply", "replies"), [conversation(visit, items, true), pager], context), [
      around(visit, root, [rowAt(db, channel.account)]),
      idsCard(visit, said),
    ]),
  ];
  return { title: name, section: "slack", body };
}

export function channelsPage(visit: Visit): Page {
  const { db, query } = visit;
  const kinds = groupedBy(byActivity(db), ({ channel }) =>
    isDirect(channel) ? "Direct messages" : channel.archived ? "Archived" : "Channels",
  );
  const kind = query.kind ?? "Channels";
  const choices = Array.from(kinds, ([text, { length }]) => ({
    href: varied(visit, { kind: text }),
    text,
    count: length,
    isCurrent: text === kind,
  })).sort((left, right) => compareValues(left.text, right.text));
  const rows = pagedTable(
    visit,
    kinds.get(kind) ?? [],
    ["Name", "Purpose", ">Size", ">Last message"],
    ({ channel, at }) => [
      [named(visit, channel.id), channel.kind === "private" && [" ", badge("Private")]],
      slackText(visit, channel.purpose),
      counted(db.where(channelMembers, { channel: channel.id }).length, "member"),
      shortTime(at, db.timeZone),
    ],
  );
  return { title: "Channels", section: "slack", body: [title("Slack", "Channels"), tabs("Kinds", choices), rows] };
}

export function slackPage(visit: Visit): Page {
  const first = visit.db.find(channels, { general: true });
  return first ? channelPage({ ...visit, path: rowPath(visit, first.id) }, first) : channelsPage(visit);
}
