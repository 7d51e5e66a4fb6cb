import { hash } from "node:crypto";
import { storedSlackText, textOfBlocks, withEmojiNames } from "@orgworld/core";
import { isList, isRecord, type JsonObject } from "@orgworld/store";

const NAMED_COLOURS = new Map([
  ["good", "2eb886"],
  ["warning", "daa038"],
  ["danger", "a30200"],
]);
const ACTIONABLE = /^(?:button|overflow|checkboxes|radio_buttons|\w+(?:_select|picker|_input))$/;

/** What Slack makes up where a `block_id` or an `action_id` is missing. */
export function generatedId(place: string): string {
  return hash("sha256", place, "base64").slice(0, 5);
}

/** Slack fills in defaults, and rewrites the text in blocks as it does a message's own. */
function withDefaults(value: unknown, place: string): unknown {
  if (isList(value)) return value.map((item, index) => withDefaults(item, `${place}/${index}`));
  if (!isRecord(value)) return value;
  const { type, text } = value;
  if (type === "mrkdwn" && typeof text === "string") {
    return { verbatim: false, ...value, text: storedSlackText(text, value.verbatim !== true) };
  }
  if (type === "plain_text" && typeof text === "string") return { emoji: true, ...value, text: withEmojiNames(text) };
  const fields = Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withDefaults(item, `${place}/${key}`)]),
  );
  return typeof type === "string" && ACTIONABLE.test(type)
    ? { ...fields, action_id: value.action_id || generatedId(place) }
    : fields;
}

/** `place` tells one message's made-up ids from another's. */
export function wireBlocks(blocks: readonly unknown[], place: string): object[] {
  return blocks.filter(isRecord).map((block, index) => ({
    ...(withDefaults(block, `${place}/${index}`) as object),
    block_id: block.block_id || generatedId(`${place}/${index}`),
  }));
}

export function wireAttachments(attachments: readonly JsonObject[], place: string): object[] {
  const stored = (text: unknown): unknown => (typeof text === "string" ? storedSlackText(text) : undefined);
  return attachments.map(({ color, blocks, ...attachment }, index) => ({
    ...attachment,
    id: index + 1,
    color:
      typeof color === "string" ? (NAMED_COLOURS.get(color) ?? (blocks ? color : color.replace(/^#/, ""))) : undefined,
    fallback: stored(attachment.fallback ?? attachment.title ?? attachment.text) ?? "[no preview available]",
    pretext: stored(attachment.pretext),
    text: stored(attachment.text),
    blocks: isList(blocks) ? wireBlocks(blocks, `${place}/attachments/${index}`) : undefined,
  }));
}

/** The `text` that Slack gives a message which was sent with blocks alone. */
export function fallbackText(blocks: readonly JsonObject[]): string {
  return storedSlackText(textOfBlocks(blocks).join(" "));
}
