import {
  type Channel,
  type Message,
  messages,
  type SlackFile,
  type SlackUser,
  textOfBlocks,
  textOfSlackFile,
} from "@orgworld/core";
import type { IndexedText } from "@orgworld/runtime";
import { type DerivedIndex, memoizeWeak, ordinalOf, spend, words } from "@orgworld/store";
import { canSee } from "../access.ts";
import type { MethodCall } from "../define.ts";
import { sharesOf } from "../wire/file.ts";

/** A message or a file, as a query sees it. */
export interface Searchable<Row = unknown> {
  readonly row: Row;
  /** Absent for a file. */
  readonly message: Message | undefined;
  readonly author: SlackUser["id"];
  readonly places: readonly Channel[];
  readonly createdAt: number;
  /** Sorts by time. */
  readonly order: string | number;
  /** Decides between two that have the same time. */
  readonly rank: number;
  readonly content: () => IndexedText;
}

/** Slack stores three characters as entities, whose names are no words of the text. */
function split(text: string): string[] {
  return words(text.includes("&") ? text.replace(/&(?:amp|lt|gt);/g, " ") : text);
}

function wholeText({ text, blocks, attachments }: Message): string {
  return blocks || attachments ? [text, ...textOfBlocks([blocks, attachments])].join("\n") : text;
}

const contentOf = memoizeWeak((message: Message): IndexedText => ({ text: wholeText(message), split }));

const contentOfFile = memoizeWeak((file: SlackFile): IndexedText => ({
  text: [file.title, file.name, textOfSlackFile(file)].join("\n"),
  split,
}));

export const MESSAGE_WORDS: DerivedIndex<typeof messages> = {
  table: messages,
  keysOf: (message) => split(wholeText(message)),
};

export function messageItem(channel: Channel, message: Message): Searchable<Message> {
  const { author, createdAt, ts: order } = message;
  const rank = ordinalOf(channel.id);
  return {
    row: message,
    message,
    author,
    places: [channel],
    createdAt,
    order,
    rank,
    content: () => contentOf(message),
  };
}

export function fileItem({ db, user }: MethodCall, file: SlackFile, rank: number): Searchable<SlackFile> {
  const { user: author, createdAt } = file;
  const places = sharesOf(db, file).flatMap(({ channel }) => (canSee(db, channel, user) ? channel : []));
  const content = (): IndexedText => contentOfFile(file);
  return { row: file, message: undefined, author, places, createdAt, order: createdAt, rank, content };
}

/** An item's text, for a test that reads all of it. */
export function textOf({ content }: Searchable): string {
  const { text } = content();
  spend(text.length >> 4);
  return text;
}
