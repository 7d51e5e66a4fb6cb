import { column, defineTable, labelOf, type RowOf } from "@orgworld/store";

export const slackUsers = defineTable(
  "slackUsers",
  {
    /** Null for Slackbot and for the bots of other apps. */
    person: column.ref("people"),
    handle: column.text().notNull(),
    name: column.text().notNull(),
    displayName: column.text().notNull().default(""),
    email: column.text(),
    title: column.text().notNull().default(""),
    phone: column.text().notNull().default(""),
    pronouns: column.text().notNull().default(""),
    timeZone: column.text().notNull(),
    role: column.oneOf("member", "admin", "owner", "guest", "bot").notNull().default("member"),
    /** A guest who may be in one channel only. */
    singleChannel: column.boolean().notNull().default(false),
    deactivated: column.boolean().notNull().default(false),
    statusText: column.text().notNull().default(""),
    /** With its colons, such as `:palm_tree:`. */
    statusEmoji: column.text().notNull().default(""),
    statusExpiresAt: column.instant(),
    /** Set by hand. Otherwise people are active in their working hours. */
    away: column.boolean().notNull().default(false),
    snoozedUntil: column.instant(),
    updatedAt: column.instant().notNull(),
  },
  { noun: "user", label: (user) => user.name, unique: [["handle"], ["email"]], bookkeeping: ["updatedAt"] },
);

export const userGroups = defineTable(
  "userGroups",
  {
    name: column.text().notNull(),
    /** What follows the `@` in a mention. */
    handle: column.text(),
    description: column.text().notNull().default(""),
    disabled: column.boolean().notNull().default(false),
    creator: column.ref("slackUsers").notNull(),
    updatedBy: column.ref("slackUsers").notNull(),
    createdAt: column.instant().notNull(),
    updatedAt: column.instant().notNull(),
  },
  {
    noun: "user group",
    label: (group) => (group.handle === null ? group.name : `@${group.handle}`),
    unique: [["name"], ["handle"]],
    bookkeeping: ["updatedBy", "updatedAt"],
    sets: {
      members: { table: "userGroupMembers", by: "group", member: ["user"] },
      channels: { table: "userGroupChannels", by: "group", member: ["channel"] },
    },
  },
);

export const userGroupMembers = defineTable(
  "userGroupMembers",
  { group: column.ref("userGroups", "cascade").notNull(), user: column.ref("slackUsers").notNull() },
  {
    noun: "membership",
    label: (member, db) => `of ${labelOf(db, member.user)} in ${labelOf(db, member.group)}`,
    unique: [["group", "user"]],
  },
);

/** The channels that a group's members are added to. */
export const userGroupChannels = defineTable(
  "userGroupChannels",
  { group: column.ref("userGroups", "cascade").notNull(), channel: column.ref("channels", "cascade").notNull() },
  {
    noun: "default channel",
    label: (link, db) => `${labelOf(db, link.channel)} of ${labelOf(db, link.group)}`,
    unique: [["group", "channel"]],
  },
);

export const customEmoji = defineTable(
  "customEmoji",
  { name: column.text().notNull(), aliasOf: column.text() },
  { noun: "emoji", label: (emoji) => `:${emoji.name}:`, unique: [["name"]] },
);

export type SlackUser = RowOf<typeof slackUsers>;
export type UserGroup = RowOf<typeof userGroups>;
export type CustomEmoji = RowOf<typeof customEmoji>;
