import { unescape } from "node:querystring";
import { MAX_JSON_DEPTH, spend } from "@orgworld/store";
import type { z } from "zod";
import { ProblemError } from "./problem.ts";

// Parsing costs far more for each value than for each character, so values are counted in the text, before it is parsed.

export const MAX_BODY_BYTES = 16 * 1024 * 1024;
export const MAX_URL_LENGTH = 128 * 1024;
/** Keys in an object, fields in a form, or names between commas. */
const MOST_LISTED = 10_000;
const LONGEST_FORM = 4 * 1024 * 1024;
const MOST_JSON_VALUES = 400_000;
const MOST_JSON_STRUCTURES = 200_000;
const WORK_PER_VALUE = 5;
const WORK_PER_STRUCTURE = 15;
const FORM_CHARACTERS_PER_STEP = 4;
const PLUS = 0x2b;
const SPACE = 0x20;

export function tooLarge(what: string, most: number, unit: string): ProblemError {
  return new ProblemError({ kind: "too-large", message: `${what} may have at most ${most} ${unit}.` });
}

/** The place of the quote that ends a string, or the end of the text. */
function endOfString(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

/** Refuses JSON that would cost too much to parse and check, and charges the request for the rest. */
export function requireSmallJson(text: string): void {
  let values = 1;
  let structures = 0;
  let keys = 0;
  /** The count of keys so far in each enclosing object or list. */
  const outer: number[] = [];
  for (let at = 0; at < text.length; at++) {
    switch (text.charAt(at)) {
      case '"':
        at = endOfString(text, at);
        break;
      case ",":
        values++;
        break;
      case ":":
        structures++;
        if (++keys > MOST_LISTED) throw tooLarge("An object", MOST_LISTED, "keys");
        break;
      case "[":
      case "{":
        structures++;
        if (outer.push(keys) > MAX_JSON_DEPTH) {
          throw new ProblemError({
            kind: "too-large",
            message: `JSON may nest at most ${MAX_JSON_DEPTH} levels deep.`,
          });
        }
        keys = 0;
        break;
      case "]":
      case "}":
        keys = outer.pop() ?? 0;
    }
  }
  if (values > MOST_JSON_VALUES) throw tooLarge("JSON", MOST_JSON_VALUES, "values");
  if (structures > MOST_JSON_STRUCTURES) throw tooLarge("JSON", MOST_JSON_STRUCTURES, "objects, lists and keys");
  spend(values * WORK_PER_VALUE + structures * WORK_PER_STRUCTURE);
}

/** One name or value of a form or a query. `URLSearchParams` and `replaceAll` are both slow on a million `+`. */
export function decodeField(text: string): string {
  if (!text.includes("+")) return unescape(text);
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === PLUS) bytes[at] = SPACE;
  return unescape(bytes.toString());
}

/** The names and values in a form or a query. */
export function parseForm(text: string): [name: string, value: string][] {
  if (text.length > LONGEST_FORM) throw tooLarge("A form or a query", LONGEST_FORM, "characters");
  const fields = text.split("&", MOST_LISTED + 1);
  if (fields.length > MOST_LISTED) throw tooLarge("A form or a query", MOST_LISTED, "fields");
  spend(fields.length * WORK_PER_STRUCTURE + text.length / FORM_CHARACTERS_PER_STEP);
  return fields.filter(Boolean).map((field) => {
    const cut = field.includes("=") ? field.indexOf("=") : field.length;
    return [decodeField(field.slice(0, cut)), decodeField(field.slice(cut + 1))];
  });
}

/** The items between commas, in one text or several, without empty ones. */
export function splitList(texts: readonly string[]): string[] {
  const items = texts.join().split(",", MOST_LISTED + 1);
  if (items.length > MOST_LISTED) throw tooLarge("A list of names", MOST_LISTED, "items");
  spend(items.length * WORK_PER_VALUE);
  return items.map((item) => item.trim()).filter(Boolean);
}

/** A list with a vendor's limit, which is checked before its items are. */
export function atMost<List extends z.ZodArray>(most: number, list: List, refusal: () => Error): List {
  return list.max(most, {
    error() {
      throw refusal();
    },
  });
}
