import { column, type Db, defineTable, excerpt, type Id, type JsonObject, labelOf, type RowOf } from "@orgworld/store";
import { readableSlackText, textOfBlocks } from "../text.ts";
import { fileShares, slackFiles, textOfSlackFile } from "./files.ts";

/** What few messages have. It shares one column, because messages are a world's most numerous rows. */
export interface MessageDetails {
  /** Fields that Slack shows as they are, such as the `topic` of a `channel_topic` message or a bot's `username`. */
  readonly fields?: JsonObject;
  readonly metadata?: JsonObject;
  /** Its text was sent as plain, so that `*` and `_` are no formatting. */
  readonly plain?: boolean;
  /** The earlier parts of a text that was too long for one message. */
  readonly continues?: readonly Id<"messages">[];
}

interface Said {
  readonly id: string;
  readonly channel: Id<"channels">;
  readonly text: string;
  readonly blocks: readonly JsonObject[] | null;
  readonly attachments: readonly JsonObject[] | null;
  readonly details: MessageDetails | null;
}

function filesIn(db: Db, { id }: Said): string[] {
  return db
    .where(fileShares, { message: id as Id<"messages"> })
    .map(({ file }) => db.get(slackFiles, file))
    .flatMap((file) => (file.state === "ready" ? [file.title, file.name, textOfSlackFile(file)] : []));
}

/** All that a reader sees of a message. Beside blocks, its text is only for notifications. */
export function shownText(message: Said, db: Db): string {
  const { text, blocks, attachments, details } = message;
  const earlier = details?.continues?.map((part) => db.row(part)?.text as string | undefined).join("") ?? "";
  const body = blocks?.length ? textOfBlocks(blocks) : [earlier + text];
  const written = [...body, ...textOfBlocks(attachments)].map(readableSlackText);
  return [...new Set([...written, ...filesIn(db, message)])].filter(Boolean).join("\n");
}

/** A message, and what its author added to its thread after it. */
function textWithReplies(message: Said & { thread: string | null; author: string; ts: string }, db: Db): string {
  const later: Said[] = db
    .where(messages, { thread: (message.thread ?? message.id) as Id<"messages"> })
    .filter(({ author, ts }) => author === message.author && ts > message.ts);
  return [message, ...later].map((each) => shownText(each, db)).join("\n");
}

function labelOfSaid(message: Said, db: Db): string {
  return `${excerpt(shownText(message, db))} in ${labelOf(db, message.channel)}`;
}

export const messages = defineTable(
  "messages",
  {
    channel: column.ref("channels", "cascade").notNull(),
    author: column.ref("slackUsers").notNull(),
    /** The other user in a direct message between two, so that a goal can name one that is not open yet. */
    recipient: column.ref("slackUsers"),
    ts: column.text().notNull(),
    /** As Slack reads it back, with `&`, `<` and `>` escaped. */
    text: column.text().notNull().default(""),
    blocks: column.json<readonly JsonObject[]>(),
    attachments: column.json<readonly JsonObject[]>(),
    /** The thread's first message, if this is a reply. */
    thread: column.ref("messages"),
    /** A reply that also shows in the channel. */
    broadcast: column.boolean().notNull().default(false),
    /** The channel again, unless this stays in its thread. A page of history then never walks over replies. */
    listedIn: column.ref("channels", "cascade"),
    /** Slack's name for a special message, such as `channel_join`. */
    subtype: column.text(),
    /** Sent through the API rather than typed. */
    viaApp: column.boolean().notNull().default(false),
    details: column.json<MessageDetails>(),
    createdAt: column.instant().notNull(),
    editedAt: column.instant(),
  },
  {
    noun: "message",
    label: labelOfSaid,
    unique: [["channel", "ts"]],
    indexes: [
      ["thread", "ts"],
      ["listedIn", "ts"],
    ],
    bookkeeping: ["listedIn", "editedAt"],
    minted: ["ts", "viaApp"],
    gone: (message) => message.subtype === "tombstone",
    views: { text: shownText, threadText: textWithReplies },
    covers: { text: ["blocks", "attachments", "details"] },
    sets: { files: { table: "slackFiles", by: "message", member: ["name"] } },
  },
);

export const scheduledMessages = defineTable(
  "scheduledMessages",
  {
    channel: column.ref("channels", "cascade").notNull(),
    author: column.ref("slackUsers").notNull(),
    recipient: column.ref("slackUsers"),
    postAt: column.instant().notNull(),
    text: column.text().notNull().default(""),
    blocks: column.json<readonly JsonObject[]>(),
    attachments: column.json<readonly JsonObject[]>(),
    thread: column.ref("messages", "set null"),
    broadcast: column.boolean().notNull().default(false),
    viaApp: column.boolean().notNull().default(false),
    details: column.json<MessageDetails>(),
    /** It is dropped if its channel is archived or its author deactivated when it falls due. */
    state: column.oneOf("pending", "sent", "dropped").notNull().default("pending"),
    createdAt: column.instant().notNull(),
  },
  {
    noun: "scheduled message",
    unseen: true,
    label: labelOfSaid,
    indexes: [["state", "postAt"]],
    minted: ["viaApp"],
    views: { text: shownText },
  },
);

/** Shown to one person and never listed by the API. They are kept so that goals can see them. */
export const ephemeralMessages = defineTable(
  "ephemeralMessages",
  {
    channel: column.ref("channels", "cascade").notNull(),
    author: column.ref("slackUsers").notNull(),
    recipient: column.ref("slackUsers").notNull(),
    ts: column.text().notNull(),
    text: column.text().notNull().default(""),
    blocks: column.json<readonly JsonObject[]>(),
    attachments: column.json<readonly JsonObject[]>(),
    thread: column.ref("messages", "set null"),
    details: column.json<MessageDetails>(),
    createdAt: column.instant().notNull(),
  },
  { noun: "ephemeral message", label: labelOfSaid, minted: ["ts"], views: { text: shownText } },
);

export const reactions = defineTable(
  "reactions",
  {
    message: column.ref("messages", "cascade").notNull(),
    user: column.ref("slackUsers").notNull(),
    /** The emoji's first short name, so `+1` for `thumbsup`. */
    name: column.text().notNull(),
  },
  {
    noun: "reaction",
    label: (reaction, db) => `:${reaction.name}: on ${labelOf(db, reaction.message)}`,
    unique: [["message", "user", "name"]],
  },
);

export const pins = defineTable(
  "pins",
  {
    message: column.ref("messages", "cascade").notNull(),
    channel: column.ref("channels", "cascade").notNull(),
    user: column.ref("slackUsers").notNull(),
    createdAt: column.instant().notNull(),
  },
  { noun: "pin", label: (pin, db) => `on ${labelOf(db, pin.message)}`, unique: [["message"]] },
);

/** A Slack message or a reply in a thread. */
export type Message = RowOf<typeof messages>;
export type ScheduledMessage = RowOf<typeof scheduledMessages>;
export type EphemeralMessage = RowOf<typeof ephemeralMessages>;
export type Reaction = RowOf<typeof reactions>;
export type Pin = RowOf<typeof pins>;
