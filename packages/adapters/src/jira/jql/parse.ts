import { WORK_PER_CHARACTER, unsupported } from "@orgworld/runtime";
import { spend } from "@orgworld/store";
import { RESERVED_WORDS } from "./reserved-words.ts";
import {
  type Clause,
  DEEPEST_NESTING,
  JqlSyntaxError,
  LONGEST_QUERY,
  type Operand,
  type Operator,
  type Predicate,
  PREDICATES,
  type Query,
  type Sort,
} from "./syntax.ts";
import { syntaxError, type Token, tokenize } from "./tokens.ts";

const SYMBOLS = ["=", "!=", "<", "<=", ">", ">=", "~", "!~"] as const;
const VALID_OPERATORS =
  "The valid operators are '=', '!=', '<', '>', '<=', '>=', '~', '!~', 'IN', 'NOT IN', 'IS' and 'IS NOT'.";

class Parser {
  readonly #source: string;
  readonly #tokens: Generator<Token, never>;
  #token: Token;
  #depth = 0;

  constructor(source: string) {
    this.#source = source;
    this.#tokens = tokenize(source);
    this.#token = this.#tokens.next().value;
  }

  query(): Query {
    const where = this.#isAtEnd() || this.#is("order") ? undefined : this.#either();
    if (!this.#take("order")) {
      if (this.#isAtEnd()) return { where, orderBy: [] };
      throw this.#expected("either 'OR' or 'AND'");
    }
    this.#require("by");
    const orderBy = this.#separated((): Sort => ({ field: this.#field(), direction: this.#take("asc", "desc") }));
    if (this.#isAtEnd()) return { where, orderBy };
    throw this.#expected(orderBy.at(-1)?.direction ? "','" : "either 'ASC' or 'DESC'");
  }

  #isAtEnd(): boolean {
    return this.#token.kind === "end";
  }

  #is(text: string): boolean {
    const { kind, text: own } = this.#token;
    return kind !== "string" && own.length === text.length && own.toLowerCase() === text;
  }

  #advance(): Token {
    const token = this.#token;
    this.#token = this.#tokens.next().value;
    return token;
  }

  #take<const Text extends string>(...texts: readonly Text[]): Text | undefined {
    const taken = texts.find((text) => this.#is(text));
    if (taken) this.#advance();
    return taken;
  }

  #require(text: string): void {
    if (!this.#take(text)) throw this.#expected(`'${text}'`);
  }

  #expected(what: string, advice = ""): JqlSyntaxError {
    const { text, at } = this.#token;
    const got = this.#isAtEnd() ? "before the end of the query." : `but got '${text}'.`;
    return syntaxError(this.#source, this.#isAtEnd() ? undefined : at, `Expecting ${what} ${got} ${advice}`.trimEnd());
  }

  #separated<Item>(read: () => Item, ...separators: string[]): Item[] {
    const items = [read()];
    while (this.#take(...(separators.length > 0 ? separators : [","]))) items.push(read());
    return items;
  }

  #nested<Item>(read: () => Item): Item {
    if (++this.#depth > DEEPEST_NESTING)
      throw syntaxError(this.#source, this.#token.at, `A query may nest at most ${DEEPEST_NESTING} levels deep.`);
    const item = read();
    this.#depth--;
    return item;
  }

  #joined(kind: "and" | "or", symbol: string, read: () => Clause): Clause {
    const clauses = this.#separated(read, kind, symbol, symbol + symbol);
    return clauses.length === 1 ? (clauses[0] as Clause) : { kind, clauses };
  }

  #either(): Clause {
    return this.#joined("or", "|", () => this.#joined("and", "&", () => this.#clause()));
  }

  #clause(): Clause {
    if (this.#take("not", "!")) return { kind: "not", clause: this.#nested(() => this.#clause()) };
    if (this.#take("(")) {
      const inner = this.#nested(() => this.#either());
      this.#require(")");
      return inner;
    }
    const field = this.#field();
    const operator = this.#operator();
    const operand = operator === "changed" ? undefined : this.#operand();
    const predicates = operator === "changed" || operator.startsWith("was") ? this.#predicates() : [];
    return { kind: "test", field, operator, operand, predicates };
  }

  /** A word or a string. */
  #text(what: string): Token {
    const { kind, text, at } = this.#token;
    if (kind === "symbol" || kind === "end") throw this.#expected(what);
    if (kind === "string" || !RESERVED_WORDS.has(text.toLowerCase())) return this.#advance();
    if (/^(and|or|not|in|is|order|by|asc|desc|empty|null)$/i.test(text))
      throw this.#expected(what, `You must surround '${text}' in quotation marks to use it here.`);
    const advice = "You must surround it in quotation marks to use it in a query.";
    throw syntaxError(this.#source, at, `'${text}' is a reserved JQL word. ${advice}`);
  }

  #field(): string {
    const name = this.#take("cf") ?? this.#text("a field name").text;
    if (name !== "cf" && !this.#is("[")) return name;
    this.#require("[");
    if (name.endsWith(".property")) throw unsupported("Searching entity properties in JQL");
    const inside = this.#text("a custom field id (e.g. 54321)").text;
    this.#require("]");
    return `${name}[${inside}]`;
  }

  #operator(): Operator {
    const simple = this.#take(...SYMBOLS, "in", "changed");
    if (simple) return simple;
    if (this.#take("is")) return this.#take("not") ? "is not" : "is";
    if (this.#take("was")) return `was${this.#take("not") ? " not" : ""}${this.#take("in") ? " in" : ""}`;
    if (!this.#take("not")) throw this.#expected("operator", VALID_OPERATORS);
    if (this.#take("in")) return "not in";
    throw this.#expected("'IN'");
  }

  #predicates(): Predicate[] {
    const predicates: Predicate[] = [];
    for (let name = this.#take(...PREDICATES); name; name = this.#take(...PREDICATES)) {
      predicates.push({ name, operand: this.#operand() });
    }
    return predicates;
  }

  #operand(): Operand {
    if (this.#take("empty", "null")) return { kind: "empty" };
    if (this.#take("(")) {
      const items = this.#nested(() => this.#separated(() => this.#operand()));
      this.#require(")");
      return { kind: "list", items };
    }
    const { kind, text } = this.#text("either a value, list or function");
    if (!this.#take("(")) return { kind: "value", text, isQuoted: kind === "string" };
    const args = this.#is(")") ? [] : this.#separated(() => this.#text("a function argument").text);
    this.#require(")");
    return { kind: "function", name: text, args };
  }
}

export function parseJql(source: string): Query {
  if (source.length > LONGEST_QUERY)
    throw new JqlSyntaxError(`Error in the JQL Query: A query may be at most ${LONGEST_QUERY} characters long.`);
  spend(WORK_PER_CHARACTER * source.length);
  return new Parser(source).query();
}
