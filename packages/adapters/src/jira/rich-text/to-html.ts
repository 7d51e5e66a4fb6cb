import { type DocumentNode, textOfDocument } from "@orgworld/store";
import { attribute } from "./adf.ts";
import type { Mark } from "./wiki-inline.ts";

const TAGS = new Map(
  Object.entries({
    paragraph: "p",
    blockquote: "blockquote",
    codeBlock: "pre",
    panel: "div",
    bulletList: "ul",
    orderedList: "ol",
    taskList: "ul",
    decisionList: "ul",
    listItem: "li",
    taskItem: "li",
    decisionItem: "li",
    table: "table",
    tableRow: "tr",
    tableHeader: "th",
    tableCell: "td",
    strong: "b",
    em: "em",
    strike: "del",
    underline: "ins",
    code: "tt",
  }),
);

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (special) => ENTITIES[special] ?? "");
}

function tagged(tag: string | undefined, inside: string): string {
  return tag === undefined ? inside : `<${tag}>${inside}</${tag}>`;
}

function withMark(inside: string, mark: Mark): string {
  const href = attribute(mark, "href");
  if (/^(https?|mailto):/i.test(href)) return `<a href="${escapeHtml(href)}" class="external-link">${inside}</a>`;
  if (mark.type === "subsup") return tagged(attribute(mark, "type") === "sub" ? "sub" : "sup", inside);
  return tagged(TAGS.get(mark.type), inside);
}

/** What `renderedFields` and `renderedBody` show. */
export function toHtml(node: DocumentNode): string {
  if (node.type === "hardBreak") return "<br/>\n";
  if (node.type === "rule") return "<hr />";
  if (!node.content) return (node.marks ?? []).reduceRight(withMark, escapeHtml(textOfDocument(node)));
  const tag = node.type === "heading" ? `h${Number(attribute(node, "level"))}` : TAGS.get(node.type);
  return tagged(tag, node.content.map(toHtml).join(node.type === "doc" ? "\n\n" : ""));
}
