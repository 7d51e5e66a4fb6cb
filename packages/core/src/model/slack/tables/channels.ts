import { column, defineTable, excerpt, labelOf, listed, type RowOf } from "@orgworld/store";
import { readableSlackText } from "../text.ts";

export const channels = defineTable(
  "channels",
  {
    kind: column.oneOf("public", "private", "im", "mpim").notNull().default("public"),
    /** Null for a direct message between two. */
    name: column.text(),
    topic: column.text().notNull().default(""),
    purpose: column.text().notNull().default(""),
    general: column.boolean().notNull().default(false),
    archived: column.boolean().notNull().default(false),
    creator: column.ref("slackUsers").notNull(),
    /** The customer that the channel is about. No API shows it. */
    account: column.ref("accounts"),
    /** The users of a direct or group message, in order and with spaces between. The same people get the same one. */
    participants: column.text(),
    /** Newest first. */
    previousNames: column.json<readonly string[]>(),
    topicSetBy: column.ref("slackUsers"),
    topicSetAt: column.instant(),
    purposeSetBy: column.ref("slackUsers"),
    purposeSetAt: column.instant(),
    createdAt: column.instant().notNull(),
    updatedAt: column.instant().notNull(),
  },
  {
    noun: "channel",
    label: ({ name, participants }, db) =>
      participants === null
        ? `#${name}`
        : `the direct messages of ${listed(participants.split(" ").map((user) => labelOf(db, user)))}`,
    unique: [["name"], ["participants"]],
    indexes: [["kind"]],
    bookkeeping: ["previousNames", "topicSetBy", "topicSetAt", "purposeSetBy", "purposeSetAt", "updatedAt"],
    views: {
      topic: ({ topic }): string => readableSlackText(topic),
      purpose: ({ purpose }): string => readableSlackText(purpose),
    },
    sets: { members: { table: "channelMembers", by: "channel", member: ["user"] } },
  },
);

export const channelMembers = defineTable(
  "channelMembers",
  {
    channel: column.ref("channels", "cascade").notNull(),
    user: column.ref("slackUsers").notNull(),
    joinedAt: column.instant().notNull(),
    /** The `ts` up to which they have read. */
    lastRead: column.text(),
    /** A direct or group message that they have taken off their sidebar. */
    closed: column.boolean().notNull().default(false),
  },
  {
    noun: "membership",
    label: (member, db) => `of ${labelOf(db, member.user)} in ${labelOf(db, member.channel)}`,
    unique: [["channel", "user"]],
    bookkeeping: ["lastRead", "closed"],
    notifies: () => true,
  },
);

export const bookmarks = defineTable(
  "bookmarks",
  {
    channel: column.ref("channels", "cascade").notNull(),
    title: column.text().notNull(),
    link: column.text().notNull(),
    /** With its colons, such as `:book:`. */
    emoji: column.text(),
    updatedBy: column.ref("slackUsers").notNull(),
    createdAt: column.instant().notNull(),
    updatedAt: column.instant(),
  },
  {
    noun: "bookmark",
    label: (bookmark, db) => `${excerpt(bookmark.title)} in ${labelOf(db, bookmark.channel)}`,
    bookkeeping: ["updatedBy", "updatedAt"],
  },
);

/** A Slack channel or direct conversation. */
export type Channel = RowOf<typeof channels>;
export type ChannelMember = RowOf<typeof channelMembers>;
export type Bookmark = RowOf<typeof bookmarks>;
