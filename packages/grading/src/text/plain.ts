import { type DocumentNode, isRecord, textIn } from "@orgworld/store";

/** A text with its capitals and line breaks, and as it is compared. A position is the same in both. */
export interface NormalizedText {
  readonly written: string;
  readonly folded: string;
}

/** Where something stands in a text. */
export interface Place {
  readonly start: number;
  readonly end: number;
}

const ENTITIES = new Map(
  Object.entries({ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", rsquo: "'", nbsp: " " }).concat(
    Object.entries({ ndash: "-", mdash: "—", minus: "−", dollar: "$", euro: "€", pound: "£", yen: "¥" }),
  ),
);
/** What only looks like a mention stays escaped, because it reached nobody. */
const ENTITY = /&(?!lt;[@#!])([a-z]{2,6}|#\d{1,7}|#x[\da-fA-F]{1,6});/g;
const SLACK_LINK = /<(https?:[^\s<>|]{1,2000})\|([^<>]{0,500})>/g;
const MARKDOWN_LINK = /\[([^[\]]{0,500})\]\((https?:[^\s()[]{1,2000})\)/g;
const STRUCK = /(?<![\p{L}\d~])(~~?)[^\s~][^~\n]{0,2000}?(?<!\s)\1(?![\p{L}\d$])|(?<![\p{L}\d~])~[^\s~]~/gu;

/** The document with what it links to or mentions written out, since its words need not show that. */
function withTargets(node: DocumentNode, keepsStruck: boolean): DocumentNode {
  const { type, attrs, marks = [], content } = node;
  if (!keepsStruck && marks.some((mark) => mark.type === "strike")) return { type: "text", text: " " };
  if (content) return { ...node, content: content.map((child) => withTargets(child, keepsStruck)) };
  const target = type === "mention" ? attrs?.id : marks.find((mark) => mark.type === "link")?.attrs?.href;
  return typeof target === "string" ? { type: "text", text: `${textIn(node)} (${target}) ` } : node;
}

function decoded(entity: string, name: string): string {
  if (!name.startsWith("#")) return ENTITIES.get(name) ?? entity;
  const code = Number(`0${name.slice(1)}`);
  return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
}

function visibleText(value: unknown, keepsStruck: boolean): string {
  const text = textIn(isRecord(value) ? withTargets(value as unknown as DocumentNode, keepsStruck) : value);
  return (keepsStruck ? text : text.replace(STRUCK, " "))
    .replace(SLACK_LINK, "$2 ($1) ")
    .replace(MARKDOWN_LINK, "$1 ($2) ")
    .replace(ENTITY, decoded);
}

const MAY_BE_UNTIDY = /[^ -~]|[*`\\_&]| {2}/;

/** Clients and models swap in typographic hyphens, apostrophes and spaces, and wrap words in Markdown. */
function tidied(text: string): string {
  if (!MAY_BE_UNTIDY.test(text)) return text;
  return text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}*`]|\\(?=[-_.$#])/gu, "")
    .replace(/(?<![\p{L}\d])_{1,3}|_{1,3}(?![\p{L}\d])/gu, "")
    .replace(/\u2212 (?=[$\d])|[\u2010-\u2013\u2212]/g, "-")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[^\S\n]/g, " ")
    .replace(/ (?=[ \n])/g, "")
    .replace(/(?<=\n)[ \n]/g, "")
    .replaceAll(" & ", " and ");
}

export function normalized(text: string): NormalizedText {
  const written = tidied(text);
  return { written, folded: written.toLowerCase().replaceAll("\n", " ") };
}

/** All that a reader can make out in a text or a document, including what is struck through. */
export function plainTextOf(value: unknown): string {
  return tidied(visibleText(value, true));
}

/** What a text or a document states, which leaves out what is struck through. */
export function statedTextOf(value: unknown): NormalizedText {
  return normalized(visibleText(value, false));
}

export function comparable(text: string): string {
  return normalized(text).folded;
}

/** Whether the phrase stands here as whole words, so that OPS-1 is not found in OPS-12. */
export function standsAt(text: string, phrase: string, start: number, wordPart = /[a-z0-9]/): boolean {
  const joins = (inside: number, outside: number): boolean =>
    wordPart.test(text.charAt(inside)) && wordPart.test(text.charAt(outside));
  const end = start + phrase.length;
  return start >= 0 && text.startsWith(phrase, start) && !joins(start, start - 1) && !joins(end - 1, end);
}

/** Each place where the text has the phrase as whole words. Both must be `comparable`. */
export function placesOf(text: string, phrase: string, wordPart?: RegExp): Place[] {
  const places: Place[] = [];
  for (let start = text.indexOf(phrase); start >= 0 && phrase !== ""; start = text.indexOf(phrase, start + 1)) {
    if (standsAt(text, phrase, start, wordPart)) places.push({ start, end: start + phrase.length });
  }
  return places;
}

export function contains(text: string, phrase: string): boolean {
  return placesOf(text, phrase).length > 0;
}

/** In order, without any place that lies inside a longer one. */
export function outermost<Found extends Place>(places: readonly Found[]): Found[] {
  let last: Place = { start: -1, end: -1 };
  return places
    .toSorted((left, right) => left.start - right.start || right.end - left.end)
    .filter((place) => {
      if (place.end > last.end) last = place;
      return place.start === last.start && place.end === last.end;
    });
}

/** The text with these places filled with zero characters, so that they are not read again and nothing moves. */
export function blanked(text: string, places: readonly Place[]): string {
  if (places.length === 0) return text;
  let result = "";
  for (const { start, end } of outermost(places)) {
    result += text.slice(result.length, start);
    result += "\0".repeat(end - result.length);
  }
  return result + text.slice(result.length);
}

export function placeOf({ 0: written, index }: RegExpExecArray): Place {
  return { start: index, end: index + written.length };
}

/** Patterns look only this far around a place, which keeps them linear on long texts. */
const REACH = 100;

export function textBefore(text: string, { start }: Pick<Place, "start">): string {
  return text.slice(Math.max(0, start - REACH), start);
}

export function textAfter(text: string, { end }: Pick<Place, "end">): string {
  return text.slice(end, end + REACH);
}

export function withoutLinks(text: string): string {
  return text.replace(/\bhttps?:\/\/[^\s>|)]{1,2000}/g, (link) => "\0".repeat(link.length));
}

/** A group of alternatives for a pattern, from a list with commas. */
export function oneOf(list: string): string {
  return `(?:${list.split(/,\s+/).join("|")})`;
}
