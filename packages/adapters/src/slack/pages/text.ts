import {
  emojiCharacters,
  type Message,
  slackChannelIds,
  slackUserIds,
  textOfBlocks,
  unescapeSlackText,
  userGroupIds,
} from "@orgworld/core";
import { html, joined, pathTo, replacing, withKeyLinks, writtenLink } from "@orgworld/inspector";
import type { Markup, PageContext } from "@orgworld/runtime";
import { type JsonObject, labelOfRow } from "@orgworld/store";

const FENCE = /```\n?([^]+?)```/g;
const QUOTED = /^&gt; ?/;
const INLINE = new RegExp(
  [
    "`(?<code>[^`]+)`",
    "<(?<angled>[^<>]+)>",
    String.raw`:(?<emoji>[a-z\d_+-]{1,60}):(?::skin-tone-\d:)?`,
    String.raw`(?<![\p{L}\d])(?<mark>[*_~])(?!\s)(?<marked>(?:<[^<>]*>|(?!\k<mark>)[^<])+)(?<!\s)\k<mark>(?![\p{L}\d])`,
  ].join("|"),
  "gu",
);

export function emoji(name: string): string {
  return emojiCharacters(name.replace(/::.*/, "")) ?? `:${name}:`;
}

/** What is between angle brackets: a mention or a link. */
function angled(context: PageContext, inside: string): Markup {
  const { db } = context;
  const [target = "", ...rest] = unescapeSlackText(inside).split("|");
  const sign = target.charAt(0);
  const id = target.slice(1);
  const label = rest.join("|");
  if (!"@#!".includes(sign)) return writtenLink(context, target, label);
  const format = sign === "@" ? slackUserIds : sign === "#" ? slackChannelIds : userGroupIds;
  const row = format.parse(db, id.replace("subteam^", ""));
  if (!row) return html`<span class="mention">${label || (sign === "!" ? `@${id}` : target)}</span>`;
  return html`<a class="mention" href="${pathTo(context, row)}">${sign === "@" && "@"}${labelOfRow(db, row)}</a>`;
}

function inline(context: PageContext, text: string, isPlain: boolean): Markup {
  const token = ({ 0: whole, groups = {} }: RegExpExecArray): Markup => {
    if (groups.angled) return angled(context, groups.angled);
    if (groups.emoji) return emojiCharacters(groups.emoji) ?? whole;
    const inner = groups.code && !isPlain ? verbatim(groups.code) : inline(context, whole.slice(1, -1), isPlain);
    if (isPlain) return [whole.charAt(0), inner, whole.charAt(0)];
    if (groups.code) return html`<code>${inner}</code>`;
    if (groups.mark === "*") return html`<strong>${inner}</strong>`;
    return groups.mark === "_" ? html`<em>${inner}</em>` : html`<s>${inner}</s>`;
  };
  return replacing(text, INLINE, token, (rest) => withKeyLinks(context, unescapeSlackText(rest)));
}

function verbatim(code: string): string {
  return unescapeSlackText(
    code.replace(/<((?:https?|mailto):[^<>|]*)(?:\|([^<>]*))?>/g, (_link, url: string, label?: string) => label ?? url),
  );
}

/** Slack's `mrkdwn`, as it is stored. */
export function slackText(context: PageContext, text: string, isPlain = false): Markup {
  const line = (each: string): Markup =>
    QUOTED.test(each) && !isPlain
      ? html`<span class="quote">${inline(context, each.replace(QUOTED, ""), false)}</span>`
      : inline(context, each, isPlain);
  const lines = (part: string): Markup =>
    joined(
      part
        .replace(/^\n|\n$/g, "")
        .split("\n")
        .map(line),
      html`<br />`,
    );
  return isPlain ? lines(text) : replacing(text, FENCE, ([, code = ""]) => html`<pre>${verbatim(code)}</pre>`, lines);
}

function block(context: PageContext, given: JsonObject): Markup {
  if (given.type === "divider") return html`<hr />`;
  const kind = ["header", "context", "actions"].find((name) => name === given.type) ?? "section";
  const parts = textOfBlocks(given).map((text) => html`<div>${slackText(context, text)}</div>`);
  return html`<div class="block-${kind}">${parts}</div>`;
}

/** Beside blocks, a message's text is only for notifications. */
export function messageBody(context: PageContext, { text, blocks, attachments, details }: Message): Markup {
  return [
    blocks?.length ? blocks.map((each) => block(context, each)) : slackText(context, text, details?.plain),
    attachments?.map((each) => html`<blockquote>${block(context, each)}</blockquote>`),
  ];
}
