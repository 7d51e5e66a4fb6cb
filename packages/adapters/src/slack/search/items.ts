import {
  type Channel,
  type Message,
  type SlackFile,
  type SlackUser,
  textOfBlocks,
  textOfSlackFile,
} from "@orgworld/core";
import type { IndexedText } from "@orgworld/runtime";
import { words } from "@orgworld/store";
import { canSee } from "../access.ts";
import type { MethodCall } from "../define.ts";
import { sharesOf } from "../wire/file.ts";

/** A message or a file, as a query sees it. */
export interface Searchable<Row = unknown> extends IndexedText {
  readonly row: Row;
  /** Absent for a file. */
  readonly message: Message | undefined;
  readonly author: SlackUser["id"];
  readonly places: readonly Channel[];
  readonly createdAt: number;
  /** Sorts by time. */
  readonly order: string | number;
}

/** Slack stores three characters as entities, whose names are no words of the text. */
function split(text: string): string[] {
  return words(text.replace(/&(?:amp|lt|gt);/g, " "));
}

export function messageItem(channel: Channel, message: Message): Searchable<Message> {
  const { author, createdAt, ts, text, blocks, attachments } = message;
  const whole = blocks || attachments ? [text, ...textOfBlocks([blocks, attachments])].join("\n") : text;
  return {
    row: message,
    message,
    author,
    places: [channel],
    createdAt,
    order: ts,
    text: whole,
    split,
    folded: undefined,
  };
}

export function fileItem({ db, user }: MethodCall, file: SlackFile): Searchable<SlackFile> {
  const { user: author, createdAt, name, title } = file;
  const places = sharesOf(db, file).flatMap(({ channel }) => (canSee(db, channel, user) ? channel : []));
  const text = [title, name, textOfSlackFile(file)].join("\n");
  return { row: file, message: undefined, author, places, createdAt, order: createdAt, text, split };
}
