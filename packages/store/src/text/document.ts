import type { Json, JsonObject } from "../json.ts";
import { isoDate } from "../time/format.ts";
import { isInstant } from "../time/parse.ts";

/** Rich text is stored as an Atlassian document, the richest format that any of the systems uses. */
export interface DocumentNode {
  readonly type: string;
  readonly text?: string;
  readonly attrs?: JsonObject;
  readonly marks?: readonly { readonly type: string; readonly attrs?: JsonObject }[];
  readonly content?: readonly DocumentNode[];
}

/** Text in Atlassian's document format. */
export interface RichDocument extends DocumentNode {
  readonly type: "doc";
  readonly version: 1;
  readonly content: readonly DocumentNode[];
}

function paragraph(text: string): DocumentNode {
  if (!text.includes("\n")) return { type: "paragraph", content: [{ type: "text", text }] };
  const content = text
    .split("\n")
    .flatMap((line): DocumentNode[] => [{ type: "hardBreak" }, { type: "text", text: line }]);
  return { type: "paragraph", content: content.slice(1).filter((node) => node.text !== "") };
}

/** Plain text as a document: a blank line starts a paragraph, and no character is markup. */
export function documentFromText(text: string): RichDocument {
  const paragraphs = text.replaceAll("\r\n", "\n").split(/\n{2,}/);
  return { type: "doc", version: 1, content: paragraphs.filter((part) => part !== "").map(paragraph) };
}

const INLINE_PARENTS = new Set(["paragraph", "heading", "codeBlock", "taskItem", "decisionItem", "caption"]);

function asText(value: Json | undefined): string | undefined {
  return typeof value === "string" ? value : undefined;
}

function timestampToDate(timestamp: Json | undefined): string {
  const instant = typeof timestamp === "string" ? Number(timestamp) : timestamp;
  return isInstant(instant) ? isoDate(instant) : "";
}

/** The words that a reader of the document sees. */
export function textOfDocument(node: DocumentNode): string {
  if (node.type === "hardBreak") return "\n";
  if (node.type === "date") return timestampToDate(node.attrs?.timestamp);
  if (node.content) return node.content.map(textOfDocument).join(INLINE_PARENTS.has(node.type) ? "" : "\n\n");
  return node.text ?? asText(node.attrs?.text) ?? asText(node.attrs?.url) ?? asText(node.attrs?.shortName) ?? "";
}
