import { type DocumentNode, sameValue, textOfDocument } from "@orgworld/store";
import { attribute } from "./adf.ts";
import { startsBlock } from "./from-wiki.ts";
import { BACKSLASH, DELIMITERS, type Mark, readInline } from "./wiki-inline.ts";

/** Markup is written plainly where that reads back as the same words, and with every escape where it does not. */
type Style = "plain" | "escaped";

function escapeWiki(text: string): string {
  return text.replace(/[*_\-+^~{}[\]|\\]|&(?=#92;)/g, (special) => (special === "\\" ? BACKSLASH : `\\${special}`));
}

function leaf(node: DocumentNode, style: Style): string {
  if (node.type === "mention") return `[~accountid:${attribute(node, "id")}]`;
  if (node.type.startsWith("media"))
    return `!${attribute(node, "alt") || attribute(node, "url") || attribute(node, "id")}!`;
  const url = node.type.endsWith("Card") ? attribute(node, "url") : "";
  if (url) return `[${url}|${url}|smart-link]`;
  const text = textOfDocument(node);
  if (node.marks?.some(({ type }) => type === "code")) return `{{${text}}}`;
  return style === "plain" ? text : escapeWiki(text);
}

function wrapInMark(inside: string, mark: Mark, style: Style): string {
  const href = attribute(mark, "href");
  if (mark.type === "link") return inside === href ? href : `[${inside}|${href}]`;
  if (mark.type === "textColor") return `{color:${attribute(mark, "color")}}${inside}{color}`;
  const isSame = (other: Mark): boolean =>
    other.type === mark.type && attribute(other, "type") === attribute(mark, "type");
  const [character] = [...DELIMITERS].find(([, other]) => isSame(other)) ?? [];
  const delimiter = character === undefined ? "" : style === "plain" ? character : `{${character}}`;
  return delimiter + inside + delimiter;
}

/** Neighbours that share a mark share its delimiters too. */
function writeMarks(nodes: readonly DocumentNode[], style: Style, depth = 0): string {
  let markup = "";
  for (let at = 0, end = 1; at < nodes.length; at = end++) {
    const node = nodes[at] as DocumentNode;
    const mark = node.marks?.[depth];
    while (mark && sameValue(nodes[end]?.marks?.[depth], mark)) end++;
    markup += mark ? wrapInMark(writeMarks(nodes.slice(at, end), style, depth + 1), mark, style) : leaf(node, style);
  }
  return markup;
}

function plainText(nodes: readonly DocumentNode[]): string {
  return nodes.map((node) => (node.type === "mention" ? "@" : textOfDocument(node))).join("");
}

function line(nodes: readonly DocumentNode[], isInCell: boolean): string {
  const plain = writeMarks(nodes, "plain");
  const words = plainText(nodes);
  const isSafe = !/\{(code|noformat|quote|panel)/.test(words) && !(isInCell && words.includes("|"));
  const markup = isSafe && plainText(readInline(plain)) === words ? plain : writeMarks(nodes, "escaped");
  return startsBlock(markup) ? markup.replace(/[*#|.-]/, "\\$&") : markup;
}

function inline({ content = [] }: DocumentNode, place: "paragraph" | "line" | "cell"): string {
  const lines: DocumentNode[][] = [[]];
  for (const node of content) {
    const pieces = node.type === "hardBreak" ? ["", ""] : node.text?.split("\n");
    if (!pieces) lines.at(-1)?.push(node);
    pieces?.forEach((text, index) => {
      if (index > 0) lines.push([]);
      if (text !== "") lines.at(-1)?.push({ ...node, text });
    });
  }
  return lines.map((nodes) => line(nodes, place === "cell")).join(place === "paragraph" ? "\n" : "\\\\");
}

function list(node: DocumentNode, outer: string): string {
  const markers = outer + (node.type === "orderedList" ? "#" : "*");
  const part = (child: DocumentNode): string => {
    if (child.type.endsWith("List")) return list(child, markers);
    if (child.type === "listItem") return (child.content ?? []).map(part).join("\n");
    return /^paragraph|Item$/.test(child.type) ? `${markers} ${inline(child, "line")}` : toWiki(child);
  };
  return (node.content ?? []).map(part).join("\n");
}

function tableRow({ content: cells = [] }: DocumentNode): string {
  const bar = (cell: DocumentNode | undefined): string => (cell?.type === "tableHeader" ? "||" : "|");
  const inside = ({ content = [] }: DocumentNode): string =>
    content.map((block) => (block.type === "paragraph" ? inline(block, "cell") : toWiki(block))).join("\\\\") || " ";
  return cells.map((cell) => bar(cell) + inside(cell)).join("") + bar(cells.at(-1));
}

export function toWiki(node: DocumentNode): string {
  const blocks = (): string => (node.content ?? []).map(toWiki).join("\n\n");
  switch (node.type) {
    case "paragraph":
    case "caption":
      return inline(node, "paragraph");
    case "heading":
      return `h${attribute(node, "level")}. ${inline(node, "line")}`;
    case "codeBlock": {
      const language = attribute(node, "language");
      const code = textOfDocument(node);
      return language ? `{code:${language}}\n${code}\n{code}` : `{noformat}\n${code}\n{noformat}`;
    }
    case "blockquote":
      return `{quote}${blocks()}{quote}`;
    case "panel":
      return `{panel}\n${blocks()}\n{panel}`;
    case "rule":
      return "----";
    case "table":
      return (node.content ?? []).map(tableRow).join("\n");
    default:
      return node.type.endsWith("List") ? list(node, "") : node.content ? blocks() : leaf(node, "plain");
  }
}
