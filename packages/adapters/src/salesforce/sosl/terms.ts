import { hasPhrase, type IndexedText, Tokens, wordForms, type WordPattern } from "@orgworld/runtime";
import { fold } from "@orgworld/store";
import { badRequest } from "../errors.ts";
import { DEEPEST_NESTING } from "../soql/source.ts";
import { ANY_ONE, ANY_RUN, matchesWildcards } from "../soql/wildcards.ts";

const LONGEST_TERM = 10_000;
const MUST_BE_ESCAPED = "&|!{[]^~:'-";
const RESERVED = `${MUST_BE_ESCAPED}?}()*\\"+`;

/** A record's searchable text: one entry for each field. */
export type Document = readonly IndexedText[];
export type Matcher = (document: Document) => boolean;

function malformed(message: string): Error {
  return badRequest("MALFORMED_SEARCH", message);
}

/** `offset` is where the term starts in the statement. */
export function refuseUnescaped(term: string, offset: number): void {
  for (const { 0: piece, index } of term.matchAll(/\\?./gs)) {
    const character = piece.slice(-1);
    if (piece.length > 1 ? RESERVED.includes(character) : !MUST_BE_ESCAPED.includes(character)) continue;
    throw malformed(`line 1:${offset + index} mismatched character '${piece.charAt(0)}' expecting '}'`);
  }
}

/** Plain text as a term in which only wildcards and quotes keep their meaning. */
export function escapeTerm(text: string): string {
  return text.replace(/\\.|[()+\\]/gs, (piece) => (piece.length > 1 ? piece : `\\${piece}`));
}

function wordPattern(word: string): WordPattern {
  const firstWildcard = word.search(/[*?]/);
  if (firstWildcard < 0) return wordForms(word, "plurals");
  const pattern = Array.from(word, (each) => (each === "*" ? ANY_RUN : each === "?" ? ANY_ONE : each));
  return { prefix: word.slice(0, firstWildcard), accepts: (found) => matchesWildcards(pattern, found) };
}

/** Words that must follow each other in one field. Punctuation separates them, and a wildcard cannot lead one. */
function phraseMatcher(text: string): Matcher | undefined {
  const plain = fold(text).replace(/\\./gs, " ");
  if (plain.includes("+")) return () => false;
  const phrase = (plain.match(/[\p{L}\p{N}][\p{L}\p{N}*?]*/gu) ?? []).map(wordPattern);
  return phrase.length === 0 ? undefined : (document) => hasPhrase(phrase, document);
}

/** `AND` and `AND NOT` bind tighter than `OR`, and words side by side are all needed. */
class TermParser {
  readonly #tokens: Tokens<"piece">;

  constructor(term: string) {
    this.#tokens = new Tokens(term, { piece: /"(?:\\.|[^"\\])*"?|[()]|(?:\\.|[^\s()"\\])+/sy });
  }

  whole(): Matcher {
    const matcher = this.#either(0);
    if (this.#tokens.peek().kind !== "end") throw malformed("The search term has an unmatched ')'.");
    return matcher;
  }

  #either(depth: number): Matcher {
    if (depth > DEEPEST_NESTING) throw malformed(`A search term may nest at most ${DEEPEST_NESTING} levels deep.`);
    const options = this.#tokens.separated("or", () => this.#all(depth));
    return (document) => options.some((option) => option(document));
  }

  #all(depth: number): Matcher {
    const needed: Matcher[] = [];
    const barred: Matcher[] = [];
    while (this.#tokens.peek().kind !== "end" && !this.#tokens.sees("or") && !this.#tokens.sees(")")) {
      const isBarred = this.#tokens.accept("and") && this.#tokens.accept("not");
      const matcher = this.#single(depth);
      if (matcher) (isBarred ? barred : needed).push(matcher);
    }
    return (document) =>
      needed.length > 0 && needed.every((each) => each(document)) && !barred.some((each) => each(document));
  }

  #single(depth: number): Matcher | undefined {
    if (!this.#tokens.accept("(")) return phraseMatcher(this.#tokens.next().text);
    const inner = this.#either(depth + 1);
    if (!this.#tokens.accept(")")) throw malformed("The search term has an unmatched '('.");
    return inner;
  }
}

export function compileTerm(term: string): Matcher {
  if (term.length > LONGEST_TERM) throw malformed(`search term can not be longer than ${LONGEST_TERM} characters`);
  if (term.replace(/[\s*?"()\\]/g, "").length < 2) {
    throw badRequest("INVALID_SEARCH", `search term must be longer than one character: ${term}`);
  }
  return new TermParser(term).whole();
}
