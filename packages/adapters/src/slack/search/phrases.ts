import { fold, words } from "@orgworld/store";

/** Words that must stand in a row. */
export interface Phrase {
  readonly words: readonly string[];
  /** In quotes, so other forms of its words do not count. */
  readonly isExact: boolean;
  /** It ends in `*`, so its last word may go on. */
  readonly isPrefix: boolean;
}

/** Brings English word forms together, as in "renew", "renews" and "renewed". A stem is always a prefix of its word. */
function stem(word: string): string {
  if (word.length <= 3 || /\d/.test(word)) return word;
  const cut = word.replace(/(?<=.{3})(?:ies|ied|ings?|ed|es|(?<!s)s|e|y)$/, "");
  return cut.length > 3 ? cut.replace(/([^aeiou])\1$/, "$1").replace(/[ey]$/, "") : cut;
}

export function phraseOf(term: string): Phrase {
  return { words: words(term), isExact: term.startsWith('"'), isPrefix: term.endsWith("*") };
}

function fits({ words: wanted, isExact, isPrefix }: Phrase, position: number, word: string | undefined): boolean {
  const expected = wanted[position] ?? "";
  if (word === undefined) return false;
  if (isPrefix && position === wanted.length - 1) return word.startsWith(expected);
  return word === expected || (!isExact && word.startsWith(expected.slice(0, 3)) && stem(word) === stem(expected));
}

/** Where the phrase starts in a list of words. */
function placesIn(phrase: Phrase, all: readonly string[]): number[] {
  const starts = phrase.words.length === 0 ? [] : [...all.keys()];
  return starts.filter((start) =>
    phrase.words.every((_word, position) => fits(phrase, position, all[start + position])),
  );
}

/** A text that is folded, and cut into words, only once and only if a query gets that far. */
export interface Prose {
  readonly text: string;
  folded?: string;
  words?: readonly string[];
}

function wordsIn(prose: Prose): readonly string[] {
  return (prose.words ??= words(prose.text.replace(/&(?:amp|lt|gt);/g, " ")));
}

export function phraseTest(phrase: Phrase): (prose: Prose) => boolean {
  const stems = phrase.words.map(stem);
  return (prose) => {
    // Cutting a text into words is the costly part, and few texts have the letters at all.
    const folded = (prose.folded ??= /[^\p{ASCII}]/u.test(prose.text) ? fold(prose.text) : prose.text.toLowerCase());
    return stems.every((each) => folded.includes(each)) && placesIn(phrase, wordsIn(prose)).length > 0;
  };
}

/** More hits in fewer words score higher. */
export function scoreOf(phrases: readonly Phrase[], prose: Prose): number {
  if (phrases.length === 0) return 0;
  const all = wordsIn(prose);
  const hits = phrases.reduce((sum, phrase) => sum + placesIn(phrase, all).length * phrase.words.length, 0);
  return Math.round((1000 * hits) / Math.sqrt(all.length + 1)) / 1000;
}

/** Puts Slack's two private-use markers around each word that the query asked for, outside markup. */
export function highlighted(phrases: readonly Phrase[], text: string): string {
  return text.replace(/<[^<>]*>|&(?:amp|lt|gt);|([\p{L}\p{M}\p{N}]+)/gu, (found, word?: string) =>
    word && phrases.some((phrase) => phrase.words.some((_wanted, position) => fits(phrase, position, fold(word))))
      ? `\uE000${found}\uE001`
      : found,
  );
}
