import { isUint8Array } from "node:util/types";
import { badValue, type Ref, type Tx } from "@orgworld/store";
import { actingSlackUser } from "../rules.ts";
import { fileShares, type Message, messages, type SlackFile, slackFiles } from "../tables.ts";
import { type NewMessage, postMessage } from "./messages.ts";

export interface NewSharedFile extends Partial<Pick<NewMessage, "channel" | "thread">> {
  name: string;
  content: string | Uint8Array;
  /** Defaults to the name. */
  title?: string;
  /** The text of the message that shares it. */
  comment?: string;
}

export function attachFiles(tx: Tx, ref: Ref<"messages">, files: readonly SlackFile[]): void {
  const message = tx.get(messages, ref);
  for (const { id } of files) {
    if (tx.find(fileShares, { message: message.id, file: id })) continue;
    tx.insert(fileShares, { file: id, message, channel: message.channel });
    tx.incidentally(() => tx.update(slackFiles, id, { message: tx.get(slackFiles, id).message ?? message }));
  }
}

export function postFiles(tx: Tx, files: readonly SlackFile[], values: NewMessage): Message {
  const message = postMessage(tx, values);
  tx.incidentally(() => attachFiles(tx, message, files));
  return message;
}

/** Uploads a file and posts it. Without a channel it stays private. */
export function shareFile(tx: Tx, { channel, thread, comment, content, ...values }: NewSharedFile): SlackFile {
  if (typeof content !== "string" && !isUint8Array(content))
    throw badValue("slackFiles.content", content, "a string or bytes");
  const file = tx.insert(slackFiles, {
    ...values,
    title: values.title ?? values.name,
    content: Buffer.from(content).toString("base64"),
    user: actingSlackUser(tx),
    state: "ready",
    createdAt: tx.at,
  });
  if (channel) postFiles(tx, [file], { channel, thread, text: comment });
  return tx.get(slackFiles, file);
}

/** The messages that shared it stay, and show that it is gone. */
export function deleteSlackFile(tx: Tx, file: Ref<"slackFiles">): SlackFile {
  return tx.update(slackFiles, file, { state: "deleted" });
}
