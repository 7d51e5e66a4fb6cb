const NOT_ASCII = /[^\0-\x7f]/;

/** What one word of a query finds. */
export interface WordPattern {
  /** Every word that it finds starts with this. */
  readonly prefix: string;

  /** A further test. Without one, the prefix is enough. */
  readonly accepts?: (word: string) => boolean;
}

/** Lower case without accents, for comparing what people type. */
export function fold(text: string): string {
  return (NOT_ASCII.test(text) ? text.normalize("NFKD").replace(/\p{M}/gu, "") : text).toLowerCase();
}

/** The folded words of a text, split as the vendors' search engines split them. */
export function words(text: string): string[] {
  // Most texts are ASCII, and Unicode's classes take several times as long.
  return (NOT_ASCII.test(text) ? fold(text).match(/[\p{L}\p{N}]+/gu) : text.toLowerCase().match(/[a-z0-9]+/g)) ?? [];
}

const UNACCENTED: Record<string, string> = { ø: "o", Ø: "O", ł: "l", Ł: "L", æ: "ae", Æ: "Ae", ß: "ss" };

/** Without accents, such as "Zoe" for "Zoë". */
export function unaccented(text: string): string {
  return text.normalize("NFKD").replace(/[\p{M}øØłŁæÆß]/gu, (character) => UNACCENTED[character] ?? "");
}

/** Such as `obrien-sons` for "O'Brien & Sons". */
export function slug(text: string): string {
  return (
    unaccented(text)
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[a-z0-9]+/g) ?? []
  ).join("-");
}

/** Orders by code unit, because the host's collation must not reach an answer. */
export function compareValues(left: unknown, right: unknown): number {
  if (left === right) return 0;
  if (left === null) return -1;
  if (right === null) return 1;
  return (left as string) < (right as string) ? -1 : 1;
}

/** Such as "Ana, Bo and Cy". */
export function listed(items: readonly string[], conjunction = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** The name, or else the name with the lowest number from 2 that nobody has. */
export function freeName(name: string, isTaken: (candidate: string) => boolean, separator = ""): string {
  let candidate = name;
  for (let suffix = 2; isTaken(candidate); suffix++) candidate = `${name}${separator}${suffix}`;
  return candidate;
}
