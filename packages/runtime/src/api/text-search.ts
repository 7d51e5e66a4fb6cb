import { fold, memoize, words } from "@orgworld/store";

/** A text to search. It is folded, and cut into words, at most once and only if a query gets that far. */
export interface IndexedText {
  readonly text: string;
  folded?: string;
  words?: readonly string[];
}

/** What one word of a query finds. */
export interface WordPattern {
  /** Every word that it finds starts with this. */
  readonly prefix: string;
  /** No other word than the prefix. */
  readonly isExact?: boolean;
  /** A further test. Without one, the prefix is enough. */
  readonly accepts?: (word: string) => boolean;
}

/** Words that must follow each other. */
export type Phrase = readonly WordPattern[];

/** Gives a singular and its plural one form, which need not be a word: "status" and "statuses" give "statu". */
function pluralStem(word: string): string {
  return word
    .replace(/(?<=..)ies$/, "y")
    .replace(/(?<=..[^s])s$/, "")
    .replace(/(?<=..[sxz]|.[cs]h)e$/, "")
    .replace(/(?<=..u)s$/, "");
}

/** Also brings "-ed" and "-ing" to that form. Porter's stemmer goes too far: "organization" would find "organ". */
function wordStem(word: string): string {
  if (/\d/.test(word)) return word;
  const singular = pluralStem(word).replace(/(?<=..)ied?$/, "y");
  const root = singular.replace(/(?:ing|(?<!e)ed)$/, "");
  const isVerb = root !== singular && root.length > 2 && /[aeiouy]/.test(root);
  const base = isVerb ? root.replace(/(?<=..)([bdgmnprt])\1$/, "$1") : singular;
  // The first makes "cancelled" meet "cancel", the second "moved" meet "move", and the third "focused" meet "focus".
  return base.replace(/(?<=.{4}l)l$|(?<=...)e$|(?<=..u)s$/, "");
}

const STEMMERS = { plurals: memoize(50_000, pluralStem), all: memoize(50_000, wordStem) };

export function exactWord(wanted: string): WordPattern {
  return { prefix: wanted, isExact: true };
}

/** Finds the word's plural or singular too, or all of its forms. */
export function wordForms(wanted: string, forms: keyof typeof STEMMERS = "all"): WordPattern {
  const stem = STEMMERS[forms];
  const root = stem(wanted);
  // A stem is the start of its word, but for the "y" that stands for "ies" or "ied".
  return { prefix: root.replace(/y$/, ""), accepts: (word) => stem(word) === root };
}

/** The phrase with a last word that may go on, as in `renew*`. It takes exact words. */
export function withOpenEnd(phrase: Phrase): Phrase {
  return phrase.map((word, index) => (index === phrase.length - 1 ? { prefix: word.prefix } : word));
}

export function matchesWord({ prefix, isExact, accepts }: WordPattern, word: string | undefined): boolean {
  if (isExact) return word === prefix;
  return word !== undefined && word.startsWith(prefix) && (accepts?.(word) ?? true);
}

export function indexedWords(indexed: IndexedText): readonly string[] {
  return (indexed.words ??= words(indexed.text));
}

/** How often the phrase stands in the text, counted up to `most`. */
export function countPhrase(phrase: Phrase, indexed: IndexedText, most = Infinity): number {
  // Cutting a text into words is the costly part, and few texts have the letters at all.
  const folded = (indexed.folded ??= /[^\p{ASCII}]/u.test(indexed.text)
    ? fold(indexed.text)
    : indexed.text.toLowerCase());
  if (phrase.length === 0 || !phrase.every(({ prefix }) => folded.includes(prefix))) return 0;
  const all = indexedWords(indexed);
  let count = 0;
  for (let start = 0; start < all.length && count < most; start++) {
    let matched = 0;
    while (matched < phrase.length && matchesWord(phrase[matched] as WordPattern, all[start + matched])) matched++;
    if (matched === phrase.length) count++;
  }
  return count;
}

export function hasPhrase(phrase: Phrase, texts: readonly IndexedText[]): boolean {
  return texts.some((text) => countPhrase(phrase, text, 1) > 0);
}
