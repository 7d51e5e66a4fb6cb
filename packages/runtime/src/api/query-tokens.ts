/** One piece of a query, with its place, because the vendors' errors point at the offender. */
export interface Token<Kind extends string> {
  readonly kind: Kind | "end" | "stray";
  readonly text: string;
  readonly offset: number;
}

/** What it costs a request's budget to read and check one character of a query. */
export const WORK_PER_CHARACTER = 10;

/** What each ordering operator asks of the result of a comparison. */
export const ORDER_TESTS: Partial<Record<string, (order: number) => boolean>> = {
  "<": (order) => order < 0,
  "<=": (order) => order <= 0,
  ">": (order) => order > 0,
  ">=": (order) => order >= 0,
};

/** Counted from 1. */
export function positionIn(source: string, offset: number): { line: number; column: number } {
  const lines = source.slice(0, offset).split("\n");
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

/** A query's tokens for a recursive-descent parser. A character that no pattern takes is a `stray` token. */
export class Tokens<Kind extends string> {
  readonly #tokens: Token<Kind>[] = [];
  readonly #end: Token<Kind>;
  #position = 0;

  /** The patterns are sticky and are tried in order. White space is skipped. */
  constructor(source: string, patterns: Readonly<Record<Kind, RegExp>>) {
    const rules = Object.entries(patterns) as [Kind, RegExp][];
    for (let offset = 0; offset < source.length;) {
      let token: Token<Kind> = { kind: "stray", text: source.charAt(offset), offset };
      const isSpace = /\s/.test(token.text);
      for (const [kind, pattern] of isSpace ? [] : rules) {
        pattern.lastIndex = offset;
        const text = pattern.exec(source)?.[0];
        if (!text) continue;
        token = { kind, text, offset };
        break;
      }
      if (!isSpace) this.#tokens.push(token);
      // No grammar gets past a stray token, and going on could scan an unclosed string once for each quote in it.
      if (!isSpace && token.kind === "stray") break;
      offset += token.text.length;
    }
    this.#end = { kind: "end", text: "", offset: source.length };
  }

  peek(ahead = 0): Token<Kind> {
    return this.#tokens[this.#position + ahead] ?? this.#end;
  }

  next(): Token<Kind> {
    const token = this.peek();
    this.#position++;
    return token;
  }

  /** Whether these keywords or symbols come next, in any case. Give them in lower case. */
  sees(...texts: readonly string[]): boolean {
    return texts.every((text, ahead) => this.peek(ahead).text.toLowerCase() === text);
  }

  /** Like `sees`, and moves past them if they do. */
  accept(...texts: readonly string[]): boolean {
    const isThere = this.sees(...texts);
    if (isThere) this.#position += texts.length;
    return isThere;
  }

  /** One or more items with a separator between them. */
  separated<Item>(separator: string, item: () => Item): Item[] {
    const items = [item()];
    while (this.accept(separator)) items.push(item());
    return items;
  }
}
