import { exactWord, hasPhrase, type IndexedText, type Phrase, withOpenEnd, wordForms } from "@orgworld/runtime";
import { fold, memoize, memoizeWeak, type RichDocument, textOfDocument, words } from "@orgworld/store";
import { DEEPEST_NESTING, invalidQuery } from "./syntax.ts";

/** Tests the texts of one field, such as all of an issue's comments. */
export type TextTest = (texts: readonly IndexedText[]) => boolean;

const STOP_WORDS = new Set(
  "a and are as at be but by for if in into is it no not of on or s such t that the their then there these they this to was will with".split(
    " ",
  ),
);
const TERM = /[()]|[+!-](?=[^\s+!-])|"[^"]*"?(?:[~^][\d.]*)?|(?:\\.|[^\s()"])+/gs;

const indexedText = memoize(100_000, (text: string): IndexedText => ({ text }));
const indexedDocument = memoizeWeak((document: RichDocument): IndexedText => ({ text: textOfDocument(document) }));

/** Keeps a text's index from one query to the next. */
export function indexed(text: string | RichDocument): IndexedText {
  return typeof text === "string" ? indexedText(text) : indexedDocument(text);
}

/** Undefined for a term without a word that counts. */
function termTest(given: string): TextTest | undefined {
  const term = given.replace(/[~^][\d.]{0,9}$/, "");
  const all = words(term);
  const [first] = all;
  if (first === undefined || STOP_WORDS.has(fold(term))) return undefined;
  const isQuoted = term.startsWith('"');
  let phrase: Phrase = all.map(exactWord);
  if (!isQuoted && term.endsWith("*")) phrase = withOpenEnd(phrase);
  else if (!isQuoted && all.length === 1) phrase = [wordForms(first)];
  return (texts) => hasPhrase(phrase, texts);
}

function parseGroup(terms: Iterator<RegExpExecArray>, depth: number): TextTest | undefined {
  if (depth > DEEPEST_NESTING) invalidQuery(`A text search may nest at most ${DEEPEST_NESTING} levels deep.`);
  const alternatives: TextTest[][] = [[]];
  let isNegated = false;
  for (let next = terms.next(); !next.done; next = terms.next()) {
    const [term] = next.value;
    if (term === ")" && depth > 0) break;
    if (term === "OR" || term === "||") alternatives.push([]);
    else if (["NOT", "-", "!"].includes(term)) isNegated = true;
    else {
      const test = term === "(" ? parseGroup(terms, depth + 1) : termTest(term);
      if (test) alternatives.at(-1)?.push(isNegated ? (texts) => !test(texts) : test);
      isNegated = false;
    }
  }
  const filled = alternatives.filter((tests) => tests.length > 0);
  return filled.length > 0 ? (texts) => filled.some((tests) => tests.every((test) => test(texts))) : undefined;
}

/** All words in any order, with phrases, a closing `*`, `OR`, `NOT`, `-` and brackets. */
export function textTest(query: string): TextTest {
  const wholeQuery = words(query).map(exactWord);
  return parseGroup(query.matchAll(TERM), 0) ?? ((texts) => hasPhrase(wholeQuery, texts));
}
