import { isList, isRecord, jsonTextOf } from "@orgworld/store";

/** Lists stand no deeper in an answer than Slack's `messages.matches`. */
const DEEPEST_LIST = 2;

function holdsText(value: unknown, depth: number): boolean {
  if (isList(value)) return jsonTextOf(value[0]) !== undefined;
  if (depth === 0 || !isRecord(value) || "toJSON" in value) return false;
  for (const key in value) if (holdsText(value[key], depth - 1)) return true;
  return false;
}

function addParts(parts: string[], value: unknown, depth: number): void {
  if (isList(value)) {
    for (const [index, item] of value.entries())
      parts.push(index === 0 ? "[" : ",", jsonTextOf(item) ?? JSON.stringify(item) ?? "null");
    parts.push("]");
    return;
  }
  let separator = "{";
  for (const [key, item] of Object.entries(value as object)) {
    if (holdsText(item, depth - 1)) {
      parts.push(separator, JSON.stringify(key), ":");
      addParts(parts, item, depth - 1);
    } else {
      const text = JSON.stringify(item) as string | undefined;
      if (text === undefined) continue;
      parts.push(separator, JSON.stringify(key), ":", text);
    }
    separator = ",";
  }
  parts.push("}");
}

/** The same text as `JSON.stringify` gives, but a list's items that have their JSON are not written again. */
export function encodeJson(value: unknown): string {
  if (!holdsText(value, DEEPEST_LIST)) return JSON.stringify(value);
  const parts: string[] = [];
  addParts(parts, value, DEEPEST_LIST);
  return parts.join("");
}
