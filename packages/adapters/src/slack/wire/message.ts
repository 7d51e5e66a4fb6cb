import {
  channels,
  fileShares,
  type Message,
  messages,
  pins,
  reactions,
  type ScheduledMessage,
  SLACKBOT,
  slackChannelId,
  slackFiles,
  slackPermalink,
  type SlackUser,
  slackUserId,
  slackUsers,
  workspaceEmojiName,
} from "@orgworld/core";
import { secondsOf } from "@orgworld/runtime";
import type { Db } from "@orgworld/store";
import { isNotice } from "../access.ts";
import { toRichText } from "../blocks/rich-text.ts";
import type { MethodCall } from "../define.ts";
import { fallbackText, wireAttachments, wireBlocks } from "./blocks.ts";
import { fileInMessage } from "./file.ts";
import { isAppBot, wireBot } from "./user.ts";
import { appIds, keyedUuid, ownBot, teamId } from "./workspace.ts";

const SHOWN_REPLIERS = 5;

function threadSummary({ db, user }: MethodCall, parent: Message): object | undefined {
  const replies = [...db.scan(messages, ["thread", "ts"], parent.id)];
  if (replies.length === 0) return undefined;
  const repliers = [...new Set(replies.map(({ author }) => author))];
  return {
    thread_ts: parent.ts,
    reply_count: replies.length,
    reply_users_count: repliers.length,
    latest_reply: replies.at(-1)?.ts,
    reply_users: repliers.slice(0, SHOWN_REPLIERS).map((author) => slackUserId(db, author)),
    is_locked: false,
    subscribed: user.role !== "bot" && [parent.author, ...repliers].includes(user.id),
  };
}

function threadFields(call: MethodCall, message: Message): object | undefined {
  if (!message.thread) return threadSummary(call, message);
  const parent = call.db.get(messages, message.thread);
  if (message.broadcast) return { subtype: "thread_broadcast", thread_ts: parent.ts, root: wireMessage(call, parent) };
  return { thread_ts: parent.ts, parent_user_id: slackUserId(call.db, parent.author) };
}

function reactionFields(db: Db, message: Message): object | undefined {
  const given = db.where(reactions, { message: message.id });
  if (given.length === 0) return undefined;
  const byName = new Map<string, string[]>();
  for (const { name, user } of given) byName.set(name, [...(byName.get(name) ?? []), slackUserId(db, user)]);
  return { reactions: Array.from(byName, ([name, users]) => ({ name, users, count: users.length })) };
}

function pinFields(db: Db, message: Message): object | undefined {
  const pin = db.find(pins, { message: message.id });
  return pin && { pinned_to: [slackChannelId(db, db.get(channels, pin.channel))] };
}

function fileFields(call: MethodCall, message: Message): object | undefined {
  const { db } = call;
  const files = db
    .where(fileShares, { message: message.id })
    .map(({ file }) => fileInMessage(call, db.get(slackFiles, file)));
  return files.length === 0 ? undefined : { files, upload: false, display_as_bot: false };
}

/** The app that sent it. A person's message names the app too, if it came through the API. */
function appBehind(db: Db, { author, viaApp }: Message | ScheduledMessage): SlackUser | undefined {
  const user = db.get(slackUsers, author);
  return isAppBot(user) ? user : viaApp ? ownBot(db) : undefined;
}

function isEmojiIn(db: Db, name: string): boolean {
  return workspaceEmojiName(db, name) !== undefined;
}

/** The sender and the content, which a scheduled message has too. */
export function wireContent(
  db: Db,
  message: Message | ScheduledMessage,
  isEmoji = (name: string): boolean => isEmojiIn(db, name),
): object {
  const { id, text, blocks, attachments, details } = message;
  const app = appBehind(db, message);
  const shown = blocks ?? (text === "" ? undefined : [toRichText(text, details?.plain ?? false, isEmoji)]);
  const sender = details?.fields?.username
    ? { subtype: "bot_message" }
    : {
        user: slackUserId(db, message.author),
        team: teamId(db),
        bot_profile: app && { ...wireBot(db, app), team_id: teamId(db) },
      };
  return {
    type: "message",
    ...sender,
    ...(app ? appIds(db, app) : { client_msg_id: keyedUuid(db, id) }),
    ...details?.fields,
    text: text === "" && blocks ? fallbackText(blocks) : text,
    blocks: shown && wireBlocks(shown, id),
    attachments: attachments ? wireAttachments(attachments, id) : undefined,
    metadata: details?.metadata,
  };
}

/** A message without what depends on who reads it. */
export function wireBody(db: Db, message: Message, isEmoji?: (name: string) => boolean): object {
  const { subtype, text, author, editedAt } = message;
  if (subtype === "tombstone") return { type: "message", subtype, text, user: slackUserId(db, SLACKBOT), hidden: true };
  if (isNotice(message))
    return { type: "message", subtype, text, user: slackUserId(db, author), ...message.details?.fields };
  const app = appBehind(db, message);
  const editor = app ? appIds(db, app).bot_id : slackUserId(db, author);
  return {
    ...wireContent(db, message, isEmoji),
    ...(subtype !== null && { subtype }),
    edited: editedAt === null ? undefined : { user: editor, ts: `${secondsOf(editedAt)}.000000` },
  };
}

/** A message's cached wire form, with the other rows that it depends on. */
interface Shown {
  readonly wire: object;
  readonly author: SlackUser;
  readonly app: SlackUser | undefined;
  readonly emoji: readonly (readonly [name: string, isKnown: boolean])[];
}

const shownBefore = new WeakMap<Message, Shown>();

/** Cached by row, because parsing each text into blocks again would take most of a history request's time. */
function ownFields(db: Db, message: Message): object {
  const author = db.get(slackUsers, message.author);
  const earlier = shownBefore.get(message);
  const isCurrent =
    earlier?.author === author &&
    (earlier.app === undefined || db.get(slackUsers, earlier.app) === earlier.app) &&
    earlier.emoji.every(([name, isKnown]) => isEmojiIn(db, name) === isKnown);
  if (isCurrent) return earlier.wire;
  const emoji: [string, boolean][] = [];
  const isEmoji = (name: string): boolean => {
    emoji.push([name, isEmojiIn(db, name)]);
    return isEmojiIn(db, name);
  };
  // Through JSON, which drops the many fields that are undefined and so makes it quick to send.
  const wire = Object.freeze(
    JSON.parse(JSON.stringify({ ...wireBody(db, message, isEmoji), ts: message.ts })) as object,
  );
  shownBefore.set(message, { wire, author, app: appBehind(db, message), emoji });
  return wire;
}

/** Other answers share the result, so it must not be edited. */
export function wireMessage(call: MethodCall, message: Message, hasPayload = true): object {
  const { db } = call;
  const metadata = hasPayload ? undefined : message.details?.metadata;
  const own = ownFields(db, message);
  const extras = [
    metadata && { metadata: { event_type: metadata.event_type } },
    fileFields(call, message),
    threadFields(call, message),
    pinFields(db, message),
    reactionFields(db, message),
  ];
  return extras.some(Boolean) ? (Object.assign({}, own, ...extras) as object) : own;
}

/** A message as reactions and pins list it. */
export function wireItem(call: MethodCall, message: Message): object {
  const { db } = call;
  return {
    type: "message",
    channel: slackChannelId(db, db.get(channels, message.channel)),
    message: { ...wireMessage(call, message), permalink: slackPermalink(db, message) },
  };
}
