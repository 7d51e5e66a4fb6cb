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
import {
  anchorName,
  avatar,
  badge,
  card,
  changeQuery,
  html,
  idsCard,
  joined,
  link,
  longDay,
  muted,
  note,
  paged,
  pagedTable,
  relatedCards,
  rowAt,
  rowLink,
  rowPath,
  rowTitle,
  shortTime,
  split,
  tabs,
  title,
  writtenLink,
} from "@orgworld/inspector";
import type { Html, InspectorPage, Markup, PageContext } from "@orgworld/runtime";
import { compareValues, counted, type Db, groupedBy, timeOfDay, toWall } from "@orgworld/store";
import { emoji, messageBody, slackText } from "./text.ts";

const PAGE_SIZE = 40;

function isDirect({ kind }: Channel): boolean {
  return kind === "im" || kind === "mpim";
}

/** A channel's newest messages, without reading the older ones. */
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

function message(context: PageContext, shown: Message, isInThread: boolean): Html {
  const { db } = context;
  const author = db.get(slackUsers, shown.author);
  const marks = Array.from(
    groupedBy(db.where(reactions, { message: shown.id }), ({ name }) => name),
    ([name, own]) => html`<span class="reaction" title=":${name}:">${emoji(name)} ${own.length}</span>`,
  );
  const files = db
    .where(fileShares, { message: shown.id })
    .map(({ file }) => badge(rowLink(context, file, db.get(slackFiles, file).name)));
  const replies = isInThread ? 0 : db.where(messages, { thread: shown.id }).length;
  const extras = [
    ...files,
    ...marks,
    ...(replies > 0 ? [rowLink(context, shown.id, counted(replies, "reply", "replies"))] : []),
  ];
  const tags = [
    author.role === "bot" && badge("App"),
    author.role === "guest" && badge("Guest"),
    db.find(pins, { message: shown.id }) && badge("Pinned", "warn"),
    shown.editedAt !== null && muted("edited"),
  ];
  const time = timeOfDay(toWall(shown.createdAt, db.timeZone));
  return html`<article class="message" id="${anchorName(shown)}">
    ${avatar(author.name)}
    <div>
      <p class="byline">
        ${rowLink(context, author.id)} <span class="small">${rowLink(context, shown.id, time)}</span> ${tags}
      </p>
      <div class="prose">${messageBody(context, shown)}</div>
      ${extras.length > 0 && html`<p class="extras">${extras}</p>`}
    </div>
  </article>`;
}

function conversation(context: PageContext, shown: readonly Message[], isInThread: boolean): Markup {
  const days = groupedBy(shown, ({ createdAt }) => longDay(toWall(createdAt, context.db.timeZone)));
  return Array.from(days, ([day, own]) => [
    html`<h2 class="divider">${day}</h2>`,
    own.map((each) => message(context, each, isInThread)),
  ]);
}

function sidebar(context: PageContext, current: Channel): Html {
  const active = byActivity(context.db).flatMap(({ channel }) =>
    channel.archived || channel === current ? [] : [channel],
  );
  const group = (wantsDirect: boolean, most: number): Markup =>
    [current, ...active]
      .filter((channel) => isDirect(channel) === wantsDirect)
      .slice(0, most)
      .map((channel) => ({ channel, name: rowTitle(context, channel) }))
      .sort((left, right) => compareValues(left.name, right.name))
      .map(({ channel, name }) => link(rowPath(context, channel.id), name, channel === current));
  return html`<nav class="picker" aria-label="Channels" data-scroll>
    ${link(`${context.root}/systems/slack/channels`, "Browse all…")}
    <h2>Active channels</h2>
    ${group(false, 18)}
    <h2>Direct messages</h2>
    ${group(true, 5)}
  </nav>`;
}

export function channelPage(context: PageContext, channel: Channel): InspectorPage {
  const { db, query } = context;
  const found = latest(db, channel, PAGE_SIZE + 1, query.until);
  const older = found[PAGE_SIZE];
  const name = rowTitle(context, channel);
  const about = [
    counted(db.where(channelMembers, { channel: channel.id }).length, "member"),
    channel.kind === "private" && badge("Private"),
    channel.archived && badge("Archived", "warn"),
    (channel.topic || channel.purpose) && slackText(context, channel.topic || channel.purpose),
    rowLink(context, channel.account),
    ...db.where(bookmarks, { channel: channel.id }).map((each) => writtenLink(context, each.link, each.title)),
  ].filter(Boolean);
  const body = html`<div class="chat">
    <section class="card flush">
      ${title(false, name, joined(about, " · "))}
      <div class="history" tabindex="0" role="region" aria-label="Messages" data-scroll>
        <div>
          ${older && note(link(changeQuery(context, { until: older.ts }), "↑ Older messages"))}
          ${conversation(context, found.slice(0, PAGE_SIZE).reverse(), false)}
          ${found.length === 0 && note("No messages.")}
          ${query.until && note(link(changeQuery(context, { until: undefined }), "↓ Newest messages"))}
        </div>
      </div>
    </section>
    ${sidebar(context, channel)}
  </div>`;
  return { title: name, body };
}

export function threadPage(context: PageContext, shown: Message): InspectorPage {
  const { db } = context;
  const root = shown.thread ? db.get(messages, shown.thread) : shown;
  const thread = [root, ...db.scan(messages, ["thread", "ts"], root.id)];
  const page = context.query.page ?? String(Math.floor(thread.indexOf(shown) / 100) + 1);
  const { items, pager } = paged({ path: context.path, query: { page } }, thread, { size: 100 });
  const channel = db.get(channels, root.channel);
  const name = `${thread.length > 1 ? "Thread" : "Message"} in ${rowTitle(context, channel)}`;
  const inChannel = link(`${rowPath(context, channel.id)}?until=${root.ts}`, "See it in the channel");
  const body = [
    title(["Slack / ", rowLink(context, channel.id)], name),
    split(
      card(counted(thread.length - 1, "reply", "replies"), [conversation(context, items, true), pager], inChannel),
      [relatedCards(context, root, [rowAt(db, channel.account)]), idsCard(context, shown)],
    ),
  ];
  return { title: name, body };
}

export function channelsPage(context: PageContext): InspectorPage {
  const { db, query } = context;
  const kinds = groupedBy(byActivity(db), ({ channel }) =>
    isDirect(channel) ? "Direct messages" : channel.archived ? "Archived" : "Channels",
  );
  const kind = query.kind ?? "Channels";
  const choices = Array.from(kinds, ([text, { length }]) => ({
    href: changeQuery(context, { kind: text }),
    text,
    count: length,
    isCurrent: text === kind,
  })).sort((left, right) => compareValues(left.text, right.text));
  const rows = pagedTable(
    context,
    kinds.get(kind) ?? [],
    ["Name", "Purpose", ">Size", ">Last message"],
    ({ channel, at }) => [
      [rowLink(context, channel.id), channel.kind === "private" && [" ", badge("Private")]],
      slackText(context, channel.purpose),
      counted(db.where(channelMembers, { channel: channel.id }).length, "member"),
      shortTime(at, db.timeZone),
    ],
  );
  return { title: "Channels", body: [title("Slack", "Channels"), tabs("Kinds", choices), rows] };
}

export function slackPage(context: PageContext): InspectorPage {
  const first = context.db.find(channels, { general: true });
  return first ? channelPage({ ...context, path: rowPath(context, first.id) }, first) : channelsPage(context);
}
