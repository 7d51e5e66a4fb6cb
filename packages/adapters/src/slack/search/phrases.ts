import {
  countPhrase,
  countWords,
  exactWord,
  type IndexedText,
  matchesWord,
  type Phrase,
  wordForms,
} from "@orgworld/runtime";
import { fold, spend, words } from "@orgworld/store";

/** Quotes ask for the exact words, and a closing star lets the last word go on. */
export function parsePhrase(term: string): Phrase {
  return words(term).map((word, index, all) => {
    if (term.endsWith("*") && index === all.length - 1) return { prefix: word };
    return term.startsWith('"') ? exactWord(word) : wordForms(word);
  });
}

/** More hits in fewer words score higher. */
export function relevance(phrases: readonly Phrase[], text: IndexedText): number {
  const hits = phrases.reduce((sum, phrase) => sum + countPhrase(phrase, text) * phrase.length, 0);
  return Math.round((1000 * hits) / Math.sqrt(countWords(text) + 1)) / 1000;
}

/** Puts Slack's two private-use markers around each word that the query asked for, outside markup. */
export function highlight(phrases: readonly Phrase[], text: string): string {
  const patterns = phrases.flat();
  return text.replace(/<[^<>]*>|&(?:amp|lt|gt);|([\p{L}\p{M}\p{N}]+)/gu, (found, word?: string) => {
    if (!word) return found;
    spend(3 + (patterns.length >> 1));
    const folded = fold(word);
    return patterns.some((pattern) => matchesWord(pattern, folded)) ? `\uE000${found}\uE001` : found;
  });
}
