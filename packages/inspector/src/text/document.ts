import { jiraUserIds } from "@orgworld/core";
import { type DocumentNode, type Json, textOfDocument } from "@orgworld/store";
import { type Content, type Html, html } from "../html/html.ts";
import { badge, muted } from "../html/parts.ts";
import type { PageContext } from "../page-context.ts";
import { pathTo } from "../views/names.ts";
import { plainText, writtenLink } from "./links.ts";

type Wrap = (inner: Content) => Html;

/** The element of each node and mark that needs no attribute. */
const TAGS = new Map(
  Object.entries({
    paragraph: "p",
    heading: "h3",
    bulletList: "ul",
    orderedList: "ol",
    listItem: "li",
    taskList: "ul",
    decisionList: "ul",
    decisionItem: "li",
    blockquote: "blockquote",
    panel: "aside",
    table: "table",
    tableRow: "tr",
    tableHeader: "th",
    tableCell: "td",
    strong: "strong",
    em: "em",
    strike: "s",
    underline: "u",
    code: "code",
  }).map(([type, tag]): [string, Wrap] => [type, (inner) => html`<${tag}>${inner}</${tag}>`]),
);

function textIn(value: Json | undefined): string {
  return typeof value === "string" ? value : "";
}

function marked(pageContext: PageContext, { text = "", marks = [] }: DocumentNode): Content {
  const href = marks.find(({ type }) => type === "link")?.attrs?.href;
  const isBare = href === undefined && !marks.some(({ type }) => type === "code");
  const styled = marks.reduce<Content>(
    (inner, { type }) => TAGS.get(type)?.(inner) ?? inner,
    isBare ? plainText(pageContext, text) : text,
  );
  return href === undefined ? styled : writtenLink(pageContext, textIn(href), styled);
}

function mention(pageContext: PageContext, node: DocumentNode): Html {
  const user = jiraUserIds.parse(pageContext.db, textIn(node.attrs?.id));
  if (user) return html`<a class="mention" href="${pathTo(pageContext, user)}">@${user.name}</a>`;
  return html`<span class="mention">${textOfDocument(node) || "@unknown"}</span>`;
}

/** An Atlassian document. A node of an unknown type shows its words. */
export function richText(pageContext: PageContext, node: DocumentNode): Content {
  const inner = (): Content => node.content?.map((child) => richText(pageContext, child)) ?? textOfDocument(node);
  switch (node.type) {
    case "doc":
      return html`<div class="prose">${inner()}</div>`;
    case "text":
      return marked(pageContext, node);
    case "hardBreak":
      return html`<br />`;
    case "rule":
      return html`<hr />`;
    case "codeBlock":
      return html`<pre>${textOfDocument(node)}</pre>`;
    case "mention":
      return mention(pageContext, node);
    case "status":
    case "date":
      return badge(textOfDocument(node));
    case "inlineCard":
    case "blockCard":
    case "embedCard":
      return writtenLink(pageContext, textIn(node.attrs?.url));
    case "media":
    case "mediaInline":
      return muted(`[${textIn(node.attrs?.alt) || "attachment"}]`);
    case "taskItem":
      return html`<li class="task">${node.attrs?.state === "DONE" ? "☑" : "☐"} ${inner()}</li>`;
    case "expand":
    case "nestedExpand":
      return html`<details open>
        <summary>${textIn(node.attrs?.title) || "More"}</summary>
        ${inner()}
      </details>`;
    default: {
      const content = inner();
      return TAGS.get(node.type)?.(content) ?? content;
    }
  }
}
