import { jiraUserIds } from "@orgworld/core";
import { badge, html, muted, pathTo, plainText, writtenLink } from "@orgworld/inspector";
import type { Html, Markup, PageContext } from "@orgworld/runtime";
import { type DocumentNode, type Json, textOfDocument } from "@orgworld/store";

type Wrap = (inner: Markup) => Html;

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

function asString(value: Json | undefined): string {
  return typeof value === "string" ? value : "";
}

function marked(context: PageContext, { text = "", marks = [] }: DocumentNode): Markup {
  const href = marks.find(({ type }) => type === "link")?.attrs?.href;
  const isBare = href === undefined && !marks.some(({ type }) => type === "code");
  const styled = marks.reduce<Markup>(
    (inner, { type }) => TAGS.get(type)?.(inner) ?? inner,
    isBare ? plainText(context, text) : text,
  );
  return href === undefined ? styled : writtenLink(context, asString(href), styled);
}

function mention(context: PageContext, node: DocumentNode): Html {
  const user = jiraUserIds.parse(context.db, asString(node.attrs?.id));
  if (user) return html`<a class="mention" href="${pathTo(context, user)}">@${user.name}</a>`;
  return html`<span class="mention">${textOfDocument(node) || "@unknown"}</span>`;
}

/** An Atlassian document. A node of an unknown type shows its words. */
export function richText(context: PageContext, node: DocumentNode): Markup {
  const inner = (): Markup => node.content?.map((child) => richText(context, child)) ?? textOfDocument(node);
  switch (node.type) {
    case "doc":
      return html`<div class="prose">${inner()}</div>`;
    case "text":
      return marked(context, node);
    case "hardBreak":
      return html`<br />`;
    case "rule":
      return html`<hr />`;
    case "codeBlock":
      return html`<pre>${textOfDocument(node)}</pre>`;
    case "mention":
      return mention(context, node);
    case "status":
    case "date":
      return badge(textOfDocument(node));
    case "inlineCard":
    case "blockCard":
    case "embedCard":
      return writtenLink(context, asString(node.attrs?.url));
    case "media":
    case "mediaInline":
      return muted(`[${asString(node.attrs?.alt) || "attachment"}]`);
    case "taskItem":
      return html`<li class="task">${node.attrs?.state === "DONE" ? "☑" : "☐"} ${inner()}</li>`;
    case "expand":
    case "nestedExpand":
      return html`<details open>
        <summary>${asString(node.attrs?.title) || "More"}</summary>
        ${inner()}
      </details>`;
    default: {
      const content = inner();
      return TAGS.get(node.type)?.(content) ?? content;
    }
  }
}
