import { positionIn } from "@orgworld/runtime";
import { JqlSyntaxError } from "./syntax.ts";

export interface Token {
  readonly kind: "word" | "string" | "symbol" | "end";
  /** With quotes and escapes resolved. */
  readonly text: string;
  readonly at: number;
}

const SYMBOL = /!=|!~|<=|>=|&&|\|\||[=<>~!(),[\]&|]/y;
const ENDS_WORD = /[\s"'=<>~!(),[\]&|]/;
const RESERVED_CHARACTER = /[{}*/%+^$#@?;]/;
const ESCAPES = new Map(Object.entries({ t: "\t", n: "\n", r: "\r", '"': '"', "'": "'", "\\": "\\", " ": " " }));

export function syntaxError(source: string, at: number | undefined, problem: string): JqlSyntaxError {
  const position = at === undefined ? undefined : positionIn(source, at);
  const place = position ? ` (line ${position.line}, character ${position.column})` : "";
  return new JqlSyntaxError(`Error in the JQL Query: ${problem}${place}`);
}

function readEscape(source: string, at: number): [character: string, length: number] {
  const simple = ESCAPES.get(source.charAt(at + 1));
  if (simple !== undefined) return [simple, 2];
  const code = /^u([\da-f]{4})/i.exec(source.slice(at + 1, at + 6))?.[1];
  if (code !== undefined) return [String.fromCharCode(Number.parseInt(code, 16)), 6];
  const valid = String.raw`The valid escape sequences are \', \", \t, \n, \r, \\, '\ ' and \uXXXX.`;
  throw syntaxError(source, at, `'${source.slice(at, at + 2)}' is an illegal JQL escape sequence. ${valid}`);
}

function reservedCharacter(source: string, at: number): JqlSyntaxError {
  const escape = `\\u${source.charCodeAt(at).toString(16).padStart(4, "0")}`;
  const advice = `You must enclose it in a string or use the escape '${escape}' instead.`;
  return syntaxError(source, at, `The character '${source.charAt(at)}' is a reserved JQL character. ${advice}`);
}

/** Reads a word, or a string if it starts at a quote. */
function readText(source: string, start: number): [token: Token, next: number] {
  const quote = /["']/.exec(source.charAt(start))?.[0];
  const isEnd = (character: string): boolean =>
    quote ? /[\r\n]/.test(character) || character === quote : ENDS_WORD.test(character);
  let text = "";
  let at = quote ? start + 1 : start;
  while (at < source.length && !isEnd(source.charAt(at))) {
    if (!quote && RESERVED_CHARACTER.test(source.charAt(at))) throw reservedCharacter(source, at);
    const [character, length] = source[at] === "\\" ? readEscape(source, at) : [source.charAt(at), 1];
    text += character;
    at += length;
  }
  if (!quote) return [{ kind: "word", text, at: start }, at];
  if (source[at] === quote) return [{ kind: "string", text, at: start }, at + 1];
  throw syntaxError(source, start, `The quoted string '${text}' has not been completed.`);
}

/** Lazy, so that the first error in the text is the one reported. After the last token it gives `end` for ever. */
export function* tokenize(source: string): Generator<Token, never> {
  for (let at = 0; ;) {
    while (/\s/.test(source.charAt(at))) at++;
    SYMBOL.lastIndex = at;
    const symbol = SYMBOL.exec(source)?.[0];
    if (at >= source.length) yield { kind: "end", text: "", at };
    else {
      const [token, next]: [Token, number] = symbol
        ? [{ kind: "symbol", text: symbol, at }, at + symbol.length]
        : readText(source, at);
      at = next;
      yield token;
    }
  }
}
