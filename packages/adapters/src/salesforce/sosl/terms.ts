import { allQueries, anyQuery, negatedQuery, phraseQuery, type TextQuery, Tokens, wordForms } from "@orgworld/runtime";
import { fold, type WordPattern } from "@orgworld/store";
import { badRequest } from "../errors.ts";
import { DEEPEST_NESTING } from "../soql/source.ts";
import { ANY_ONE, ANY_RUN, matchesWildcards } from "../soql/wildcards.ts";

const LONGEST_TERM = 10_000;
const MUST_BE_ESCAPED = "&|!{[]^~:'-";
const RESERVED = `${MUST_BE_ESCAPED}?}()*\\"+`;

const NOTHING: TextQuery = anyQuery([]);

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
function parsePhrase(text: string): TextQuery | undefined {
  const plain = fold(text).replace(/\\./gs, " ");
  if (plain.includes("+")) return NOTHING;
  const phrase = (plain.match(/[\p{L}\p{N}][\p{L}\p{N}*?]*/gu) ?? []).map(wordPattern);
  return phrase.length === 0 ? undefined : phraseQuery(phrase);
}

/** `AND` and `AND NOT` bind tighter than `OR`, and words side by side are all needed. */
class TermParser {
  readonly #tokens: Tokens<"piece">;

  constructor(term: string) {
    this.#tokens = new Tokens(term, { piece: /"(?:\\.|[^"\\])*"?|[()]|(?:\\.|[^\s()"\\])+/sy });
  }

  whole(): TextQuery {
    const query = this.#either(0);
    if (this.#tokens.peek().kind !== "end") throw malformed("The search term has an unmatched ')'.");
    return query;
  }

  #either(depth: number): TextQuery {
    if (depth > DEEPEST_NESTING) throw malformed(`A search term may nest at most ${DEEPEST_NESTING} levels deep.`);
    return anyQuery(this.#tokens.separated("or", () => this.#all(depth)));
  }

  #all(depth: number): TextQuery {
    const needed: TextQuery[] = [];
    const barred: TextQuery[] = [];
    while (this.#tokens.peek().kind !== "end" && !this.#tokens.sees("or") && !this.#tokens.sees(")")) {
      const isBarred = this.#tokens.accept("and") && this.#tokens.accept("not");
      const query = this.#single(depth);
      if (query) (isBarred ? barred : needed).push(query);
    }
    return needed.length > 0 ? allQueries([...needed, ...barred.map(negatedQuery)]) : NOTHING;
  }

  #single(depth: number): TextQuery | undefined {
    if (!this.#tokens.accept("(")) return parsePhrase(this.#tokens.next().text);
    const inner = this.#either(depth + 1);
    if (!this.#tokens.accept(")")) throw malformed("The search term has an unmatched '('.");
    return inner;
  }
}

export function compileTerm(term: string): TextQuery {
  if (term.length > LONGEST_TERM) throw malformed(`search term can not be longer than ${LONGEST_TERM} characters`);
  if (term.replace(/[\s*?"()\\]/g, "").length < 2) {
    throw badRequest("INVALID_SEARCH", `search term must be longer than one character: ${term}`);
  }
  return new TermParser(term).whole();
}
