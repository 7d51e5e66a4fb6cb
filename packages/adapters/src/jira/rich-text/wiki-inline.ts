import { type DocumentNode, spend } from "@orgworld/store";

export type Mark = NonNullable<DocumentNode["marks"]>[number];

export const DELIMITERS = new Map<string, Mark>([
  ["*", { type: "strong" }],
  ["_", { type: "em" }],
  ["-", { type: "strike" }],
  ["+", { type: "underline" }],
  ["^", { type: "subsup", attrs: { type: "sup" } }],
  ["~", { type: "subsup", attrs: { type: "sub" } }],
]);

/** Two backslashes break a line, so a literal one is an entity. */
export const BACKSLASH = "&#92;";

const WORK_PER_PIECE = 80;
const ESCAPABLE = /[*_\-+^~?{}[\]!|#.&]/;
const WORD = /[\p{L}\p{N}]/u;
const ADDRESS = /^(?:https?:\/\/|mailto:)\S+$/;
const BARE_ADDRESS = /https?:\/\/[^\s\]|<>"\\{}]*[^\s\]|<>"\\{}.,;:!?)*_'+~^-]/y;
const COLOUR = /\{color:(#?\w{1,20})\}/y;

/** What one piece of markup stands for, and where the text goes on. */
type Piece = readonly [nodes: DocumentNode[], next: number];

function textNode(text: string, marks: readonly Mark[]): DocumentNode {
  return marks.length > 0 ? { type: "text", text, marks } : { type: "text", text };
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

class InlineReader {
  readonly #text: string;
  readonly #marks: readonly Mark[];
  /** The last answer for each closer. Without it, many openers would make reading quadratic. */
  readonly #closers = new Map<string, number>();

  constructor(text: string, marks: readonly Mark[]) {
    this.#text = text;
    this.#marks = marks;
  }

  read(): DocumentNode[] {
    const text = this.#text;
    const parts: DocumentNode[][] = [];
    // A string that grows by single characters takes thirty times the memory.
    let plain: string[] = [];
    const flush = (): void => {
      if (plain.length > 0) parts.push([textNode(plain.join(""), this.#marks)]);
      plain = [];
    };
    for (let at = 0; at < text.length;) {
      const piece = this.#pieceAt(at);
      if (piece) {
        flush();
        parts.push(piece[0]);
        at = piece[1];
      } else if (text.startsWith(BACKSLASH, at)) {
        plain.push("\\");
        at += BACKSLASH.length;
      } else {
        if (text[at] === "\\" && ESCAPABLE.test(text.charAt(at + 1))) at++;
        plain.push(text.charAt(at++));
      }
    }
    flush();
    return parts.flat();
  }

  #closer(closer: string, from: number): number {
    const text = this.#text;
    let at = this.#closers.get(closer) ?? -2;
    if (at === -1 || at >= from) return at;
    const isInside = (place: number): boolean =>
      DELIMITERS.has(closer) && (/\s/.test(text.charAt(place - 1)) || WORD.test(text.charAt(place + 1)));
    at = text.indexOf(closer, from);
    while (at >= 0 && (text[at - 1] === "\\" || isInside(at))) at = text.indexOf(closer, at + 1);
    this.#closers.set(closer, at);
    return at;
  }

  #span(start: number, closer: string, mark: Mark): Piece | undefined {
    const end = this.#marks.some(({ type }) => type === mark.type) ? -1 : this.#closer(closer, start + 1);
    if (end < 0) return undefined;
    return [readInline(this.#text.slice(start, end), [...this.#marks, mark]), end + closer.length];
  }

  #pieceAt(at: number): Piece | undefined {
    const text = this.#text;
    const character = text.charAt(at);
    if (character === "{") return this.#bracedAt(at);
    if (character === "[") return this.#linkAt(at);
    if (text.startsWith("\\\\", at)) return [[{ type: "hardBreak" }], at + 2];
    const mark = DELIMITERS.get(character);
    if ((!mark && character !== "h") || WORD.test(text.charAt(at - 1))) return undefined;
    if (mark) {
      const isOpener = /\S/.test(text.charAt(at + 1)) && text[at + 1] !== character && text[at - 1] !== character;
      return isOpener ? this.#span(at + 1, character, mark) : undefined;
    }
    const href = this.#marks.some(({ type }) => type === "link") ? undefined : matchAt(BARE_ADDRESS, text, at)?.[0];
    if (href === undefined) return undefined;
    return [[textNode(href, [...this.#marks, { type: "link", attrs: { href } }])], at + href.length];
  }

  #bracedAt(at: number): Piece | undefined {
    const text = this.#text;
    const mark = text[at + 2] === "}" ? DELIMITERS.get(text.charAt(at + 1)) : undefined;
    if (mark) return this.#span(at + 3, text.slice(at, at + 3), mark);
    const [opener, color] = matchAt(COLOUR, text, at) ?? [];
    if (opener) return this.#span(at + opener.length, "{color}", { type: "textColor", attrs: { color } });
    const end = text[at + 1] === "{" ? this.#closer("}}", at + 3) : -1;
    if (end < 0) return undefined;
    const links = this.#marks.filter(({ type }) => type === "link");
    return [[textNode(text.slice(at + 2, end), [...links, { type: "code" }])], end + 2];
  }

  #linkAt(at: number): Piece | undefined {
    const end = this.#closer("]", at + 1);
    const inner = this.#closer("[", at + 1);
    if (end < 0 || (inner >= 0 && inner < end)) return undefined;
    const inside = this.#text.slice(at + 1, end);
    const id = /^~accountid:(\S+)$/i.exec(inside)?.[1];
    if (id !== undefined) return [[{ type: "mention", attrs: { id } }], end + 1];
    const [label = "", href = label, look] = inside.split(/(?<!\\)\|/);
    if (!ADDRESS.test(href)) return undefined;
    if (look?.startsWith("smart-")) return [[{ type: "inlineCard", attrs: { url: href } }], end + 1];
    const marks = [...this.#marks, { type: "link", attrs: { href } }];
    return [label === href || label === "" ? [textNode(href, marks)] : readInline(label, marks), end + 1];
  }
}

/** One line of wiki markup. What is not well-formed markup stays text. */
export function readInline(text: string, marks: readonly Mark[] = []): DocumentNode[] {
  spend(WORK_PER_PIECE + 2 * text.length);
  return new InlineReader(text, marks).read();
}
