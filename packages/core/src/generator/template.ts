import { memoize, type Random } from "@orgworld/store";
import type { Person } from "../model/company/tables.ts";

/**
 * A template, or several to pick from. `[this|that]` picks one side, and nests. `{slot}` is filled from what the scene
 * knows, and `{Slot}` is capitalised. `{a slot}` gets its article. For a person, `{slot}` is what colleagues call
 * them, `{slot.name}` their full name and `{@slot}` a Slack mention. `{$thanks}` is the speaker's own way to say it.
 */
export type Wording = string | readonly string[];

export type Words = Readonly<Record<string, string | number | Person>>;

export interface Slot {
  readonly name: string;
  readonly form: "plain" | "article" | "mention" | "phrase" | "full name";
  readonly isCapital: boolean;
}

type Part = string | Slot | { readonly place: number; readonly options: Part[][]; readonly later: Part[][] };

const TOKEN = /\{(?:([Aa]) |([@$]))?(\w+)(\.name)?\}|[[\]|]|[^[\]|{]+|\{/g;
const EARLY_WORDS = /this (morning|afternoon)|after (lunch|two)|plan for today|stand-up/i;

function slotOf([, article, sign, name = "", full]: RegExpMatchArray): Slot {
  const form = article ? "article" : sign ? (sign === "@" ? "mention" : "phrase") : full ? "full name" : "plain";
  return { name: name.charAt(0).toLowerCase() + name.slice(1), form, isCapital: /^[A-Z]/.test(article ?? name) };
}

function choice(place: number, options: Part[][]): Part {
  const later = options.filter((parts) => !parts.some((part) => typeof part === "string" && EARLY_WORDS.test(part)));
  return { place, options, later: later.length > 0 ? later : options };
}

/** Reads up to the bracket that closes a group. Brackets with no bar between them are plain text. */
function readOptions(tokens: Iterator<RegExpExecArray>, isInside: boolean): Part[][] {
  const options: Part[][] = [];
  let parts: Part[] = [];
  for (let next = tokens.next(); !next.done; next = tokens.next()) {
    const [text] = next.value;
    if (isInside && text === "]") break;
    if (isInside && text === "|") {
      options.push(parts);
      parts = [];
    } else if (text === "[") {
      const inner = readOptions(tokens, true);
      parts.push(...(inner.length > 1 ? [choice(next.value.index, inner)] : ["[", ...inner.flat(), "]"]));
    } else parts.push(next.value[3] === undefined ? text : slotOf(next.value));
  }
  return [...options, parts];
}

const compiled = memoize(10_000, (template: string) => readOptions(template.matchAll(TOKEN), false).flat());

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export interface Manner {
  /** Drops the first capital, unless a name has it. */
  readonly isCasual?: boolean;
  /** Skips choices such as "this morning". */
  readonly isAfternoon?: boolean;
}

/** What fills a slot is never read as a template. */
export function render(
  wording: Wording,
  fill: (slot: Slot) => string,
  random: Random,
  { isCasual, isAfternoon }: Manner = {},
): string {
  const template = typeof wording === "string" ? wording : random.pick("wording", wording);
  let text = "";
  const append = (part: Part): void => {
    const isLowered = isCasual && text === "";
    if (typeof part === "string")
      text += isLowered ? part.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase()) : part;
    else if ("options" in part) random.pick(part.place, isAfternoon ? part.later : part.options).forEach(append);
    else {
      const value = fill(part);
      const phrase = part.form === "article" ? `${/^[aeiou]/i.test(value) ? "an" : "a"} ${value}` : value;
      text += part.isCapital && !isLowered ? capitalised(phrase) : phrase;
    }
  };
  compiled(template).forEach(append);
  return text;
}
