import { fold, memoize, memoizeWeak, type RichDocument, textOfDocument, words } from "@orgworld/store";
import { DEEPEST_NESTING, meaningless } from "./syntax.ts";

/** A field's text, cut into words once. */
export interface Indexed {
  /** Between spaces, so that a phrase or a prefix is a substring. */
  readonly words: string;
  readonly stems: ReadonlySet<string>;
}

/** Tests the texts of one field, such as all of an issue's comments. */
export type TextTest = (texts: readonly Indexed[]) => boolean;

const STOP_WORDS = new Set(
  "a and are as at be but by for if in into is it no not of on or s such t that the their then there these they this to was will with".split(
    " ",
  ),
);
const TERM = /[()]|[+!-](?=[^\s+!-])|"[^"]*"?(?:[~^][\d.]*)?|(?:\\.|[^\s()"])+/gs;

/** Enough of English stemming that plurals and tenses find each other. */
function stem(word: string): string {
  if (word.length < 4 || /\d/.test(word)) return word;
  const singular = word.replace(/ies$/, "y").replace(/(?<=[^su])s$/, "");
  const root = singular.replace(/ied$/, "y").replace(/(?:ing|(?<!e)ed)$/, "");
  const isRoot = root !== singular && root.length > 2 && /[aeiouy]/.test(root);
  return (isRoot ? root.replace(/([^aeioulsz])\1$/, "$1") : singular).replace(/(?<=...)e$/, "");
}

function indexOf(text: string): Indexed {
  const all = words(text);
  return { words: ` ${all.join(" ")} `, stems: new Set(all.map(stem)) };
}

const indexedText = memoize(100_000, indexOf);
const indexedDocument = memoizeWeak((document: RichDocument) => indexOf(textOfDocument(document)));

export function indexed(text: string | RichDocument): Indexed {
  return typeof text === "string" ? indexedText(text) : indexedDocument(text);
}

function holding(part: string): TextTest {
  return (texts) => texts.some((text) => text.words.includes(part));
}

/** Undefined for a term without a word that counts. */
function termTest(given: string): TextTest | undefined {
  const term = given.replace(/[~^][\d.]{0,9}$/, "");
  const all = words(term);
  if (all.length === 0) return undefined;
  if (term.startsWith('"')) return holding(` ${all.join(" ")} `);
  if (term.endsWith("*")) return holding(` ${all.join(" ")}`);
  if (all.length > 1) return holding(` ${all.join(" ")} `);
  const root = stem(all.join(""));
  return STOP_WORDS.has(fold(term)) ? undefined : (texts) => texts.some(({ stems }) => stems.has(root));
}

function group(terms: Iterator<RegExpExecArray>, depth: number): TextTest | undefined {
  if (depth > DEEPEST_NESTING) meaningless(`A text search may nest at most ${DEEPEST_NESTING} levels deep.`);
  const alternatives: TextTest[][] = [[]];
  let isNegated = false;
  for (let next = terms.next(); !next.done; next = terms.next()) {
    const [term] = next.value;
    if (term === ")" && depth > 0) break;
    if (term === "OR" || term === "||") alternatives.push([]);
    else if (["NOT", "-", "!"].includes(term)) isNegated = true;
    else {
      const test = term === "(" ? group(terms, depth + 1) : termTest(term);
      if (test) alternatives.at(-1)?.push(isNegated ? (texts) => !test(texts) : test);
      isNegated = false;
    }
  }
  const filled = alternatives.filter((tests) => tests.length > 0);
  return filled.length > 0 ? (texts) => filled.some((tests) => tests.every((test) => test(texts))) : undefined;
}

/** All words in any order, with phrases, a closing `*`, `OR`, `NOT`, `-` and brackets. */
export function textTest(query: string): TextTest {
  return (
    group(query.matchAll(TERM), 0) ?? (words(query).length > 0 ? holding(` ${words(query).join(" ")} `) : () => false)
  );
}
