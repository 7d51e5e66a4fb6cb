import { isUtf8 } from "node:buffer";
import { column, defineTable, excerpt, labelOf, type RowOf } from "@orgworld/store";

/** A file's contents if they are text, and otherwise nothing. */
export function textOfSlackFile({ content }: { readonly content: string }): string {
  const bytes = Buffer.from(content, "base64");
  return isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : "";
}

export const slackFiles = defineTable(
  "slackFiles",
  {
    user: column.ref("slackUsers").notNull(),
    name: column.text().notNull(),
    title: column.text().notNull(),
    /** In base64. */
    content: column.text().notNull().default(""),
    /** Nobody sees a file before the last step of its upload makes it `ready`. */
    state: column.oneOf("reserved", "uploaded", "ready", "deleted").notNull(),
    altText: column.text(),
    snippetType: column.text(),
    /** The message that came with the upload. A goal that expects that message has explained the file. */
    message: column.ref("messages", "set null"),
    createdAt: column.instant().notNull(),
  },
  {
    noun: "file",
    label: (file) => excerpt(file.name),
    indexes: [["state"]],
    gone: (file) => file.state === "deleted",
    views: { text: textOfSlackFile },
    sets: { channels: { table: "fileShares", by: "file", member: ["channel"] } },
  },
);

export const fileShares = defineTable(
  "fileShares",
  {
    file: column.ref("slackFiles", "cascade").notNull(),
    message: column.ref("messages", "cascade").notNull(),
    channel: column.ref("channels", "cascade").notNull(),
  },
  { noun: "share", label: (share, db) => `of ${labelOf(db, share.file)} in ${labelOf(db, share.channel)}` },
);

export type SlackFile = RowOf<typeof slackFiles>;
