import { isList, isRecord } from "@orgworld/store";
import { withEmojiNames } from "./emoji.ts";

const MARKUP = /<(?:[@#][A-Z0-9]+|![a-z][^<>|\n]*|(?:[a-z][a-z+.-]{1,20}:\/\/|mailto:|tel:)[^\s<>|]+)(?:\|[^<>]*)?>/;
const BARE_URL = /\b(?:https?:\/\/|(?<![@./-])www\.)[^\s<>|`]*[^\s<>|`.,;:!?)\]'"*_~]/;
const ADDRESS = /(?<![\w.+-])[A-Za-z\d][\w.+-]{0,63}@(?:[A-Za-z\d-]{1,63}\.){1,8}[A-Za-z]{2,24}\b/;
const REWRITTEN = new RegExp(`(${MARKUP.source})|(${BARE_URL.source})|(${ADDRESS.source})|[<>]`, "g");
const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">" };

export function escapeSlackText(text: string): string {
  return text
    .replace(/&(?!amp;|lt;|gt;)/g, "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
}

export function unescapeSlackText(text: string): string {
  return text.replace(/&(?:amp|lt|gt);/g, (entity) => ENTITIES[entity] ?? entity);
}

/**
 * Text as Slack stores it: `&`, `<` and `>` escaped, URLs and addresses linked, emoji named, markup kept. Doing it
 * twice changes nothing.
 */
export function storedSlackText(text: string, autolink = true): string {
  // Most text has nothing to rewrite, and a large company has a million messages.
  if (!/[&<>@]|:\/\/|www\.|[^\p{ASCII}]/u.test(text)) return text;
  const rewrite = (found: string, markup?: string, url?: string, address?: string): string => {
    if (markup) return markup;
    if (!url && !address) return escapeSlackText(found);
    if (!autolink) return found;
    if (address) return `<mailto:${address}|${address}>`;
    return found.startsWith("www.") ? `<http://${found}|${found}>` : `<${found}>`;
  };
  return withEmojiNames(text.replace(/&(?!amp;|lt;|gt;)/g, "&amp;").replace(REWRITTEN, rewrite));
}

/**
 * Stored text without the escapes and the links that Slack added. Mentions and labelled links stay as markup, and
 * what only looks like a mention keeps its escape, because it reached nobody.
 */
export function readableSlackText(text: string): string {
  const unlink = (found: string, scheme: string, target: string, label?: string): string =>
    label === undefined ? scheme + target : label === target ? label : found;
  return withEmojiNames(text)
    .replace(/<(https?:\/\/|mailto:)([^\s<>|]+)(?:\|([^<>]*))?>/g, unlink)
    .replace(/&(?:amp;|gt;|lt;(?![@#!]))/g, unescapeSlackText);
}

const SHOWN_KEYS = new Set(
  "text url pretext title title_link title_url author_name author_link footer alt_text".split(" "),
);
const INLINE_CONTAINERS = new Set<unknown>(["rich_text_section", "rich_text_quote", "rich_text_preformatted"]);

/** An element of rich text, as the markup that stands for it in a message's text. */
function markupOf(element: unknown): string {
  if (!isRecord(element)) return "";
  const part = (key: string): string => (typeof element[key] === "string" ? element[key] : "");
  switch (element.type) {
    case "user":
      return `<@${part("user_id")}>`;
    case "channel":
      return `<#${part("channel_id")}>`;
    case "usergroup":
      return `<!subteam^${part("usergroup_id")}>`;
    case "broadcast":
      return `<!${part("range")}>`;
    case "emoji":
      return `:${part("name")}:`;
    case "link":
      return `<${[part("url"), part("text")].filter(Boolean).join("|")}>`;
    default:
      return escapeSlackText(part("text") || part("fallback"));
  }
}

/** Of the styles, only striking through changes what the words say. */
function styledMarkupOf(element: unknown): string {
  const markup = markupOf(element);
  const isStruck = isRecord(element) && isRecord(element.style) && element.style.strike === true;
  const words = markup.trim();
  return isStruck && words !== "" ? markup.replace(words, () => `~${words}~`) : markup;
}

/** The words and link targets in blocks or attachments. */
export function textOfBlocks(value: unknown): string[] {
  if (isList(value)) return value.flatMap(textOfBlocks);
  if (!isRecord(value)) return [];
  if (INLINE_CONTAINERS.has(value.type) && isList(value.elements)) return [value.elements.map(styledMarkupOf).join("")];
  if (value.type === "plain_text" && typeof value.text === "string") return [escapeSlackText(value.text)];
  // An attachment's field shows its value. A button or an option, which has a text, hides its own.
  const isShown = (key: string): boolean => SHOWN_KEYS.has(key) || (key === "value" && value.text === undefined);
  return Object.entries(value).flatMap(([key, item]) =>
    typeof item === "string" || typeof item === "number" ? (isShown(key) ? [String(item)] : []) : textOfBlocks(item),
  );
}
