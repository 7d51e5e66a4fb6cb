import { fold, isList, isRecord, textIn } from "@orgworld/store";

/** What a document links to or mentions, which its words need not show. */
function linkTargets(node: unknown): string[] {
  if (isList(node)) return node.flatMap(linkTargets);
  if (!isRecord(node)) return [];
  const { href, id } = isRecord(node.attrs) ? node.attrs : {};
  const own = [href, node.type === "mention" ? id : undefined].filter((target) => typeof target === "string");
  return [...own, ...linkTargets(node.marks), ...linkTargets(node.content)];
}

/** Clients and models swap in typographic hyphens, apostrophes and spaces, and wrap words in Markdown. */
export function tidied(text: string): string {
  return text
    .replace(/[\u2010-\u2013\u2212]/g, "-")
    .replaceAll("’", "'")
    .replace(/[*`]|\\(?=[-_.])/g, "")
    .replace(/\s+/g, " ");
}

export function plainTextOf(value: unknown): string {
  return tidied([textIn(value), ...linkTargets(value)].join(" "));
}

export function comparable(text: string): string {
  return fold(tidied(text)).replaceAll(" & ", " and ");
}

/** Whether the text has the phrase as whole words, so that OPS-1 is not found in OPS-12. Both must be `comparable`. */
export function contains(text: string, phrase: string, wordPart = /[a-z0-9]/): boolean {
  const isWordPart = (character: string): boolean => wordPart.test(character);
  for (let at = text.indexOf(phrase); at >= 0 && phrase !== ""; at = text.indexOf(phrase, at + 1)) {
    const runsOn = isWordPart(phrase.at(-1) ?? "") && isWordPart(text.charAt(at + phrase.length));
    if (!runsOn && !(isWordPart(phrase.charAt(0)) && isWordPart(text.charAt(at - 1)))) return true;
  }
  return false;
}
