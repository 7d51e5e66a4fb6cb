import {
  countPhrase,
  exactWord,
  type IndexedText,
  indexedWords,
  matchesWord,
  type Phrase,
  wordForms,
} from "@orgworld/runtime";
import { fold, words } from "@orgworld/store";
import type { Searchable } from "./items.ts";

/** Quotes ask for the exact words, and a closing star lets the last word go on. */
export function parsePhrase(term: string): Phrase {
  return words(term).map((word, index, all) => {
    if (term.endsWith("*") && index === all.length - 1) return { prefix: word };
    return term.startsWith('"') ? exactWord(word) : wordForms(word);
  });
}

/** Slack stores three characters as entities, whose names are no words of the text. */
export function indexItem(item: Searchable): IndexedText {
  const { text } = item;
  return (item.index ??= { text: text.includes("&") ? text.replace(/&(?:amp|lt|gt);/g, " ") : text });
}

/** More hits in fewer words score higher. */
export function relevance(phrases: readonly Phrase[], text: IndexedText): number {
  if (phrases.length === 0) return 0;
  const hits = phrases.reduce((sum, phrase) => sum + countPhrase(phrase, text) * phrase.length, 0);
  return Math.round((1000 * hits) / Math.sqrt(indexedWords(text).length + 1)) / 1000;
}

/** Puts Slack's two private-use markers around each word that the query asked for, outside markup. */
export function highlighted(phrases: readonly Phrase[], text: string): string {
  const patterns = phrases.flat();
  return text.replace(/<[^<>]*>|&(?:amp|lt|gt);|([\p{L}\p{M}\p{N}]+)/gu, (found, word?: string) =>
    word && patterns.some((pattern) => matchesWord(pattern, fold(word))) ? `\uE000${found}\uE001` : found,
  );
}
