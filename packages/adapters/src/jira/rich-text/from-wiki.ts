import type { DocumentNode, RichDocument } from "@orgworld/store";
import { readInline } from "./wiki-inline.ts";

const HEADING = /^h([1-6])\. /;
const LIST_ITEM = /^([*#]{1,8}|-) (?=.)/s;
const MACRO = /(?<!\\)\{(code|noformat|quote|panel)(?::([^{}\n]{0,200}))?\}/g;

/** Whether a line would be read as something other than part of a paragraph. */
export function startsBlock(line: string): boolean {
  const start = line.trimStart();
  return HEADING.test(start) || LIST_ITEM.test(start) || /^(bq\. |\|.|-{4,}\s*$)/s.test(start);
}

function paragraph(lines: readonly string[]): DocumentNode {
  const content = lines.flatMap((line) => [{ type: "hardBreak" }, ...readInline(line)]);
  return { type: "paragraph", content: content.slice(1) };
}

interface Item {
  readonly markers: string;
  readonly text: string;
}

function lists(items: readonly Item[], depth: number): DocumentNode[] {
  const found: { type: string; content: DocumentNode[] }[] = [];
  for (let at = 0, end = 1; at < items.length; at = end++) {
    const { markers, text } = items[at] as Item;
    while ((items[end]?.markers.length ?? 0) > Math.max(depth + 1, markers.length)) end++;
    const type = markers.endsWith("#") ? "orderedList" : "bulletList";
    if (found.at(-1)?.type !== type) found.push({ type, content: [] });
    const content = [paragraph([text]), ...lists(items.slice(at + 1, end), depth + 1)];
    found.at(-1)?.content.push({ type: "listItem", content });
  }
  return found;
}

function tableRow(line: string): DocumentNode {
  const cells = line.trim().matchAll(/(\|\|?)((?:\\.|\[[^[\]]*\]|[^|])+)/g);
  const content = Array.from(cells, ([, bar, text = ""]) => ({
    type: bar === "||" ? "tableHeader" : "tableCell",
    content: [paragraph([text.trim()])],
  }));
  return {
    type: "tableRow",
    content: content.length > 0 ? content : [{ type: "tableCell", content: [paragraph([])] }],
  };
}

function listItem(line: string): Item {
  const [prefix = "", markers = ""] = LIST_ITEM.exec(line.trimStart()) ?? [];
  return { markers, text: line.trimStart().slice(prefix.length) };
}

function parseLines(text: string): DocumentNode[] {
  const lines = text.split("\n");
  const blocks: DocumentNode[] = [];
  let at = 0;
  const takeWhile = (isPart: (line: string) => boolean): string[] => {
    const start = at - 1;
    while (at < lines.length && isPart(lines[at] ?? "")) at++;
    return lines.slice(start, at);
  };
  while (at < lines.length) {
    const line = (lines[at++] ?? "").trimStart();
    const level = HEADING.exec(line)?.[1];
    if (line === "") continue;
    if (!startsBlock(line)) blocks.push(paragraph(takeWhile((next) => next.trim() !== "" && !startsBlock(next))));
    else if (level)
      blocks.push({ type: "heading", attrs: { level: Number(level) }, content: readInline(line.slice(4)) });
    else if (line.startsWith("bq. ")) blocks.push({ type: "blockquote", content: [paragraph([line.slice(4)])] });
    else if (line.startsWith("----")) blocks.push({ type: "rule" });
    else if (line.startsWith("|"))
      blocks.push({ type: "table", content: takeWhile((next) => next.trimStart().startsWith("|")).map(tableRow) });
    else blocks.push(...lists(takeWhile((next) => LIST_ITEM.test(next.trimStart())).map(listItem), 0));
  }
  return blocks;
}

/** A document allows less inside a quote or a panel than markup does, so other blocks are replaced by their content. */
function unwrapped(node: DocumentNode, isQuote: boolean): DocumentNode[] {
  if (isQuote && node.type === "heading") return [{ type: "paragraph", content: node.content }];
  if (isQuote && node.type === "rule") return [];
  if (!/^(table|blockquote|panel)/.test(node.type)) return [node];
  return (node.content ?? []).flatMap((child) => unwrapped(child, isQuote));
}

function macro(name: string, options: string, inside: string): DocumentNode {
  if (name === "code" || name === "noformat") {
    const language = /(?:^|\|)(?:language=)?([\w+#-]+)(?=\||$)/.exec(options)?.[1];
    const text = inside.replace(/^\n/, "").replace(/\n$/, "");
    return { type: "codeBlock", attrs: language ? { language } : {}, content: text ? [{ type: "text", text }] : [] };
  }
  const title = /(?:^|\|)title=([^|]+)/.exec(options)?.[1];
  const inner = parseBlocks(title ? `*${title}*\n\n${inside}` : inside).flatMap((node) =>
    unwrapped(node, name === "quote"),
  );
  const content = inner.length > 0 ? inner : [paragraph([])];
  return name === "quote" ? { type: "blockquote", content } : { type: "panel", attrs: { panelType: "info" }, content };
}

function parseBlocks(text: string): DocumentNode[] {
  const parts: DocumentNode[][] = [];
  const unclosed = new Set<string>();
  let done = 0;
  for (const { 0: opener, 1: name = "", 2: options = "", index } of text.matchAll(MACRO)) {
    if (index < done || unclosed.has(name)) continue;
    const end = text.indexOf(`{${name}}`, index + opener.length);
    if (end < 0) {
      unclosed.add(name);
      continue;
    }
    parts.push(parseLines(text.slice(done, index)), [macro(name, options, text.slice(index + opener.length, end))]);
    done = end + name.length + 2;
  }
  return [...parts, parseLines(text.slice(done))].flat();
}

export function documentFromWiki(markup: string): RichDocument {
  return { type: "doc", version: 1, content: parseBlocks(markup.replaceAll("\r\n", "\n")) };
}
