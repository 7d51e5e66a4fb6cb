import { positionIn, WORK_PER_CHARACTER, type Token, Tokens } from "@orgworld/runtime";
import { shorten, spend } from "@orgworld/store";
import { badRequest, type SalesforceError } from "../errors.ts";
import type { Word } from "./syntax.ts";

const LONGEST_QUERY = 100_000;
export const DEEPEST_NESTING = 100;
const CONTEXT = 30;
const LONGEST_WORD = 80;

const PATTERNS = {
  string: /'[^'\\]*(?:\\.[^'\\]*)*'/sy,
  braces: /\{[^}\\]*(?:\\.[^}\\]*)*\}/sy,
  datetime: /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)/iy,
  date: /\d{4}-\d\d-\d\d/y,
  number: /[+-]?\d+(?:\.\d+)?/y,
  word: /[A-Za-z_]\w*(?:\.\w+)*/y,
  symbol: /!=|<>|<=|>=|[=<>(),:]/y,
};
export type Kind = keyof typeof PATTERNS;

const RESERVED = new Set(
  `and asc desc excludes first from group having in includes last like limit not null nulls or
  select where with`.split(/\s+/),
);

/** A query's text and tokens. SOQL and SOSL share a grammar, and differ in their errors' code. */
export class Source extends Tokens<Kind> {
  readonly #text: string;
  readonly #malformed: string;
  #depth = 0;

  constructor(text: string, language: "SOQL" | "SOSL") {
    const malformed = language === "SOQL" ? "MALFORMED_QUERY" : "MALFORMED_SEARCH";
    if (text.length > LONGEST_QUERY) {
      throw badRequest(malformed, `${language} statements can not be longer than ${LONGEST_QUERY} characters.`);
    }
    spend(WORK_PER_CHARACTER * text.length);
    super(text, PATTERNS);
    this.#text = text;
    this.#malformed = malformed;
  }

  /** Salesforce quotes the whole words around the offender and points at it. */
  error({ offset }: Pick<Word, "offset">, errorCode: string, message: string): SalesforceError {
    const { line, column } = positionIn(this.#text, offset);
    const text = this.#text.split("\n")[line - 1] ?? "";
    const at = column - 1;
    const cut = Math.max(0, at - CONTEXT);
    const start = cut - (/[^ ,]*$/.exec(text.slice(Math.max(0, cut - LONGEST_WORD), cut))?.[0].length ?? 0);
    const rest = /^[^ ,]*/.exec(text.slice(at + CONTEXT, at + CONTEXT + LONGEST_WORD))?.[0] ?? "";
    const piece = (text.slice(start, at + CONTEXT) + rest).trimEnd();
    const place = `${" ".repeat(at - start)}^\nERROR at Row:${line}:Column:${column}`;
    return badRequest(errorCode, `\n${piece}\n${place}\n${message}`);
  }

  malformed(at: Pick<Word, "offset"> | undefined, message: string): SalesforceError {
    return at ? this.error(at, this.#malformed, message) : badRequest(this.#malformed, message);
  }

  unexpected(token: Word & Partial<Token<Kind>> = this.peek()): SalesforceError {
    if (token.kind === "end") return this.malformed(token, "unexpected token: '<EOF>'");
    if (token.text === "'") return this.malformed(token, "mismatched character '<EOF>' expecting '''");
    if (token.text === ":") return this.malformed(token, "Bind variables only allowed in Apex code");
    return this.malformed(token, `unexpected token: '${shorten(token.text)}'`);
  }

  expect(...texts: readonly string[]): void {
    for (const text of texts) if (!this.accept(text)) throw this.unexpected();
  }

  take(kind: Kind): Word {
    if (this.peek().kind !== kind) throw this.unexpected();
    return this.next();
  }

  /** Whether a word that is not reserved comes next. */
  seesName(): boolean {
    const { kind, text } = this.peek();
    return kind === "word" && !RESERVED.has(text.toLowerCase());
  }

  name(): Word {
    if (!this.seesName()) throw this.unexpected();
    return this.next();
  }

  /** Moves past one of these keywords, if one comes next, and says which. */
  oneOf<Keyword extends string>(...keywords: readonly Keyword[]): Keyword | undefined {
    return keywords.find((keyword) => this.accept(...keyword.split(" ")));
  }

  /** The number after a keyword such as `LIMIT`, if that comes next. */
  count(keyword: string): number | undefined {
    if (!this.accept(keyword)) return undefined;
    const token = this.take("number");
    if (token.text.includes(".")) throw this.unexpected(token);
    const number = Number(token.text);
    if (number >= 0 && number < 2 ** 31) return number;
    const problem = number < 0 ? "must be a non-negative value" : "is too large";
    throw this.error(token, "NUMBER_OUTSIDE_VALID_RANGE", `${keyword.toUpperCase()} ${problem}`);
  }

  /** Whatever can hold itself is read through this, so that recursion stays shallow. */
  nested<Result>(read: () => Result): Result {
    if (++this.#depth > DEEPEST_NESTING) {
      throw badRequest("QUERY_TOO_COMPLICATED", `A query may nest at most ${DEEPEST_NESTING} levels deep.`);
    }
    const result = read();
    this.#depth--;
    return result;
  }

  bracketed<Result>(read: () => Result): Result {
    this.expect("(");
    const result = this.nested(read);
    this.expect(")");
    return result;
  }

  finish(): void {
    if (this.peek().kind !== "end") throw this.unexpected();
  }
}
