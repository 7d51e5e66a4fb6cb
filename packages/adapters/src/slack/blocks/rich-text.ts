import { emojiCharacters, unescapeSlackText } from "@orgworld/core";
import type { JsonObject } from "@orgworld/store";

type Style = Readonly<Record<string, true>>;

const STYLES: Readonly<Record<string, string>> = { "*": "bold", _: "italic", "~": "strike", "`": "code" };
const MARKUP = /<([^<>|]+)(?:\|([^<>]*))?>/;
const EMOJI = /:([a-z\d_+'-]{1,100}):(?::skin-tone-([2-6]):)?/;
const STYLED = /(?<![\p{L}\p{N}])(?<mark>[*_~`])((?:(?!\k<mark>)[^\n]){1,4000})\k<mark>(?![\p{L}\p{N}])/u;
const SPAN = new RegExp([MARKUP, EMOJI, STYLED].map(({ source }) => source).join("|"), "gu");
const LINKS = new RegExp(MARKUP.source, "g");
const QUOTE = /((?:^&gt;.*\n?)+)/m;

function referenceTo(target: string, label: string | undefined): JsonObject {
  const [, sigil, name = "", detail = "", format = ""] = /^([@#!])([^^]*)\^?([^^]*)\^?([^^]*)/.exec(target) ?? [];
  if (sigil === undefined)
    return { type: "link", url: unescapeSlackText(target), text: label && unescapeSlackText(label) };
  if (sigil === "@") return { type: "user", user_id: name };
  if (sigil === "#") return { type: "channel", channel_id: name };
  if (name === "subteam") return { type: "usergroup", usergroup_id: detail };
  if (name === "date") return { type: "date", timestamp: Number(detail) || 0, format, fallback: label };
  if (["here", "channel", "everyone"].includes(name)) return { type: "broadcast", range: name };
  return { type: "text", text: `<${label ?? name}>` };
}

/** Such as `1f389`. */
export function codePointsOf(characters: string): string {
  return Array.from(characters, (each) => (each.codePointAt(0) ?? 0).toString(16).padStart(4, "0")).join("-");
}

function parseSpans(text: string, isEmoji: (name: string) => boolean, pattern = SPAN, style?: Style): JsonObject[] {
  const spans: JsonObject[] = [];
  let done = 0;
  const addTextUpTo = (end: number): void => {
    if (end > done) spans.push({ type: "text", text: unescapeSlackText(text.slice(done, end)), style });
  };
  for (const match of text.matchAll(pattern)) {
    const [found, target, label, emoji, tone, mark = "", inner = ""] = match;
    if (emoji !== undefined && !isEmoji(emoji)) continue;
    addTextUpTo(match.index);
    done = match.index + found.length;
    if (target !== undefined) spans.push({ ...referenceTo(target, label), style });
    else if (emoji === undefined) {
      spans.push(...parseSpans(inner, isEmoji, mark === "`" ? LINKS : SPAN, { ...style, [STYLES[mark] ?? ""]: true }));
    } else {
      const characters = emojiCharacters(emoji);
      spans.push({
        type: "emoji",
        name: emoji,
        unicode: characters && codePointsOf(characters),
        skin_tone: tone && Number(tone),
      });
    }
  }
  addTextUpTo(text.length);
  return spans;
}

/** Slack gives a message that has only text the same content again, as a `rich_text` block. */
export function toRichText(text: string, isPlain: boolean, isEmoji: (name: string) => boolean): JsonObject {
  const part = (kind: string, content: string, pattern?: RegExp): JsonObject[] =>
    content === "" ? [] : [{ type: `rich_text_${kind}`, elements: parseSpans(content, isEmoji, pattern) }];
  const prose = (content: string): JsonObject[] =>
    content
      .split(QUOTE)
      .flatMap((piece, index) =>
        index % 2 === 0 ? part("section", piece) : part("quote", piece.replace(/^&gt; ?/gm, "").trimEnd()),
      );
  const elements = isPlain
    ? part("section", text, LINKS)
    : text
        .split(/```(.+?)```/s)
        .flatMap((piece, index) => (index % 2 === 0 ? prose(piece) : part("preformatted", piece, LINKS)));
  return { type: "rich_text", elements };
}
