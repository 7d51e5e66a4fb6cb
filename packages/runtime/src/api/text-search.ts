import { fold, memoize, spend, type WordPattern, words } from "@orgworld/store";

/** A text to search. It is folded, and cut into words, at most once and only if a query gets that far. */
export interface IndexedText {
  readonly text: string;
  /** Cuts it into folded words. Defaults to `words`. */
  readonly split?: (text: string) => string[];
  folded?: string | undefined;
  /** Its words, with a space before and after each. */
  spaced?: string | undefined;
  wordCount?: number | undefined;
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
  // In turn, these join "cancelled" to "cancel", "moved" to "move", "agreed" to "agree" and "focused" to "focus".
  return base.replace(/(?<=.{4}l)l$|(?<=...)e$|(?<=..e)ed$|(?<=..u)s$/, "");
}

const STEMMERS = { plurals: memoize(50_000, pluralStem), all: memoize(50_000, wordStem) };

export function exactWord(wanted: string): WordPattern {
  return { prefix: wanted, accepts: (word) => word === wanted };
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

export function matchesWord({ prefix, accepts }: WordPattern, word: string): boolean {
  return word.startsWith(prefix) && (accepts?.(word) ?? true);
}

export function spacedWords(indexed: IndexedText): string {
  if (indexed.spaced !== undefined) return indexed.spaced;
  const all = (indexed.split ?? words)(indexed.text);
  indexed.wordCount = all.length;
  return (indexed.spaced = ` ${all.join(" ")} `);
}

export function countWords(indexed: IndexedText): number {
  spacedWords(indexed);
  return indexed.wordCount ?? 0;
}

function isPhraseAt(phrase: Phrase, spaced: string, firstSpace: number): boolean {
  let space = firstSpace;
  return phrase.every((pattern) => {
    spend(2);
    const start = space + 1;
    space = spaced.indexOf(" ", start);
    return space > start && matchesWord(pattern, spaced.slice(start, space));
  });
}

/** How often the phrase stands in the text, counted up to `most`. */
export function countPhrase(phrase: Phrase, indexed: IndexedText, most = Infinity): number {
  // Cutting a text into words is the costly part, and few texts have the letters at all.
  const folded = (indexed.folded ??= fold(indexed.text));
  for (const { prefix } of phrase) {
    spend(1 + (folded.length >> 4));
    if (!folded.includes(prefix)) return 0;
  }
  if (phrase.length === 0) return 0;
  const spaced = spacedWords(indexed);
  const opening = ` ${phrase[0]?.prefix}`;
  let count = 0;
  for (let at = spaced.indexOf(opening); at >= 0 && count < most; at = spaced.indexOf(opening, at + 1)) {
    if (isPhraseAt(phrase, spaced, at)) count++;
  }
  return count;
}

export function hasPhrase(phrase: Phrase, texts: readonly IndexedText[]): boolean {
  for (const text of texts) if (countPhrase(phrase, text, 1) > 0) return true;
  return false;
}
