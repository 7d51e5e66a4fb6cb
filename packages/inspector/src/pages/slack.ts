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
import { type Page, type PageContext, rowPath, varied } from "../page-context.ts";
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

function message(pageContext: PageContext, said: Message, isInThread: boolean): Html {
  const { db } = pageContext;
  const author = db.get(slackUsers, said.author);
  const marks = Array.from(
    groupedBy(db.where(reactions, { message: said.id }), ({ name }) => name),
    ([name, own]) => html`<span class="reaction" title=":${name}:">${emoji(name)} ${own.length}</span>`,
  );
  const files = db
    .where(fileShares, { message: said.id })
    .map(({ file }) => badge(named(pageContext, file, db.get(slackFiles, file).name)));
  const replies = isInThread ? 0 : db.where(messages, { thread: said.id }).length;
  const extras = [
    ...files,
    ...marks,
    ...(replies > 0 ? [named(pageContext, said.id, counted(replies, "reply", "replies"))] : []),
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
      <p class="byline">
        ${named(pageContext, author.id)} <span class="small">${named(pageContext, said.id, time)}</span> ${tags}
      </p>
      <div class="prose">${messageBody(pageContext, said)}</div>
      ${extras.length > 0 && html`<p class="extras">${extras}</p>`}
    </div>
  </article>`;
}

function conversation(pageContext: PageContext, said: readonly Message[], isInThread: boolean): Content {
  const days = groupedBy(said, ({ createdAt }) => longDay(toWall(createdAt, pageContext.db.timeZone)));
  return Array.from(days, ([day, own]) => [
    html`<h2 class="divider">${day}</h2>`,
    own.map((each) => message(pageContext, each, isInThread)),
  ]);
}

function sidebar(pageContext: PageContext, current: Channel): Html {
  const active = byActivity(pageContext.db).flatMap(({ channel }) =>
    channel.archived || channel === current ? [] : [channel],
  );
  const group = (wantsDirect: boolean, most: number): Content =>
    [current, ...active]
      .filter((channel) => isDirect(channel) === wantsDirect)
      .slice(0, most)
      .map((channel) => ({ channel, name: nameOf(pageContext.db, channel) }))
      .sort((left, right) => compareValues(left.name, right.name))
      .map(({ channel, name }) => link(rowPath(pageContext, channel.id), name, channel === current));
  return html`<nav class="picker" aria-label="Channels" data-scroll>
    ${link(`${pageContext.root}/channels`, "Browse all…")}
    <h2>Active channels</h2>
    ${group(false, 18)}
    <h2>Direct messages</h2>
    ${group(true, 5)}
  </nav>`;
}

export function channelPage(pageContext: PageContext, channel: Channel): Page {
  const { db, query } = pageContext;
  const found = latest(db, channel, PAGE_SIZE + 1, query.until);
  const older = found[PAGE_SIZE];
  const name = nameOf(db, channel);
  const about = [
    counted(db.where(channelMembers, { channel: channel.id }).length, "member"),
    channel.kind === "private" && badge("Private"),
    channel.archived && badge("Archived", "warn"),
    (channel.topic || channel.purpose) && slackText(pageContext, channel.topic || channel.purpose),
    named(pageContext, channel.account),
    ...db.where(bookmarks, { channel: channel.id }).map((each) => writtenLink(pageContext, each.link, each.title)),
  ].filter(Boolean);
  const body = html`<div class="chat">
    <section class="card flush">
      ${title(false, name, joined(about, " · "))}
      <div class="history" tabindex="0" role="region" aria-label="Messages" data-scroll>
        <div>
          ${older && note(link(varied(pageContext, { until: older.ts }), "↑ Older messages"))}
          ${conversation(pageContext, found.slice(0, PAGE_SIZE).reverse(), false)}
          ${found.length === 0 && note("No messages.")}
          ${query.until && note(link(varied(pageContext, { until: undefined }), "↓ Newest messages"))}
        </div>
      </div>
    </section>
    ${sidebar(pageContext, channel)}
  </div>`;
  return { title: name, section: "slack", body };
}

export function threadPage(pageContext: PageContext, said: Message): Page {
  const { db } = pageContext;
  const root = said.thread ? db.get(messages, said.thread) : said;
  const thread = [root, ...db.scan(messages, ["thread", "ts"], root.id)];
  const page = pageContext.query.page ?? String(Math.floor(thread.indexOf(said) / 100) + 1);
  const { items, pager } = paged({ path: pageContext.path, query: { page } }, thread, { size: 100 });
  const channel = db.get(channels, root.channel);
  const name = `${thread.length > 1 ? "Thread" : "Message"} in ${nameOf(db, channel)}`;
  const context = link(`${rowPath(pageContext, channel.id)}?until=${root.ts}`, "See it in the channel");
  const body = [
    title(["Slack / ", named(pageContext, channel.id)], name),
    split(
      card(counted(thread.length - 1, "reply", "replies"), [conversation(pageContext, items, true), pager], context),
      [around(pageContext, root, [rowAt(db, channel.account)]), idsCard(pageContext, said)],
    ),
  ];
  return { title: name, section: "slack", body };
}

export function channelsPage(pageContext: PageContext): Page {
  const { db, query } = pageContext;
  const kinds = groupedBy(byActivity(db), ({ channel }) =>
    isDirect(channel) ? "Direct messages" : channel.archived ? "Archived" : "Channels",
  );
  const kind = query.kind ?? "Channels";
  const choices = Array.from(kinds, ([text, { length }]) => ({
    href: varied(pageContext, { kind: text }),
    text,
    count: length,
    isCurrent: text === kind,
  })).sort((left, right) => compareValues(left.text, right.text));
  const rows = pagedTable(
    pageContext,
    kinds.get(kind) ?? [],
    ["Name", "Purpose", ">Size", ">Last message"],
    ({ channel, at }) => [
      [named(pageContext, channel.id), channel.kind === "private" && [" ", badge("Private")]],
      slackText(pageContext, channel.purpose),
      counted(db.where(channelMembers, { channel: channel.id }).length, "member"),
      shortTime(at, db.timeZone),
    ],
  );
  return { title: "Channels", section: "slack", body: [title("Slack", "Channels"), tabs("Kinds", choices), rows] };
}

export function slackPage(pageContext: PageContext): Page {
  const first = pageContext.db.find(channels, { general: true });
  return first
    ? channelPage({ ...pageContext, path: rowPath(pageContext, first.id) }, first)
    : channelsPage(pageContext);
}
