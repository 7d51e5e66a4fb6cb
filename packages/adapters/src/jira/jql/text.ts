import {
  allQueries,
  anyQuery,
  exactWord,
  type IndexedText,
  negatedQuery,
  type Phrase,
  phraseQuery,
  type TextQuery,
  withOpenEnd,
  wordForms,
} from "@orgworld/runtime";
import { fold, memoize, memoizeWeak, type RichDocument, type Row, textOfDocument, words } from "@orgworld/store";
import { DEEPEST_NESTING, invalidQuery } from "./syntax.ts";

const STOP_WORDS = new Set(
  "a and are as at be but by for if in into is it no not of on or s such t that the their then there these they this to was will with".split(
    " ",
  ),
);
const TERM = /[()]|[+!-](?=[^\s+!-])|"[^"]*"?(?:[~^][\d.]*)?|(?:\\.|[^\s()"])+/gs;

const indexedTextsOf = memoizeWeak((_row: Row) => memoize(Infinity, (text: string): IndexedText => ({ text })));
const indexedDocument = memoizeWeak((document: RichDocument): IndexedText => ({ text: textOfDocument(document) }));

/** Keeps a text's index from one query to the next, for as long as its row lives. */
export function indexed(row: Row, text: string | RichDocument): IndexedText {
  return typeof text === "string" ? indexedTextsOf(row)(text) : indexedDocument(text);
}

/** Undefined for a term without a word that counts. */
function termQuery(given: string): TextQuery | undefined {
  const term = given.replace(/[~^][\d.]{0,9}$/, "");
  const all = words(term);
  const [first] = all;
  if (first === undefined || STOP_WORDS.has(fold(term))) return undefined;
  const isQuoted = term.startsWith('"');
  let phrase: Phrase = all.map(exactWord);
  if (!isQuoted && term.endsWith("*")) phrase = withOpenEnd(phrase);
  else if (!isQuoted && all.length === 1) phrase = [wordForms(first)];
  return phraseQuery(phrase);
}

function parseGroup(terms: Iterator<RegExpExecArray>, depth: number): TextQuery | undefined {
  if (depth > DEEPEST_NESTING) invalidQuery(`A text search may nest at most ${DEEPEST_NESTING} levels deep.`);
  const alternatives: TextQuery[][] = [[]];
  let isNegated = false;
  for (let next = terms.next(); !next.done; next = terms.next()) {
    const [term] = next.value;
    if (term === ")" && depth > 0) break;
    if (term === "OR" || term === "||") alternatives.push([]);
    else if (["NOT", "-", "!"].includes(term)) isNegated = true;
    else {
      const query = term === "(" ? parseGroup(terms, depth + 1) : termQuery(term);
      if (query) alternatives.at(-1)?.push(isNegated ? negatedQuery(query) : query);
      isNegated = false;
    }
  }
  const filled = alternatives.filter((parts) => parts.length > 0);
  return filled.length > 0 ? anyQuery(filled.map(allQueries)) : undefined;
}

/**
 * All words in any order, with phrases, a closing `*`, `OR`, `NOT`, `-` and brackets. It tests the texts of one
 * field, such as all of an issue's comments.
 */
export function parseTextQuery(query: string): TextQuery {
  return parseGroup(query.matchAll(TERM), 0) ?? phraseQuery(words(query).map(exactWord));
}
