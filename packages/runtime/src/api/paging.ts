import { type Json, spend } from "@orgworld/store";
import TinyQueue from "tinyqueue";
import type { z } from "zod";

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** An opaque token for a position in one listing. `listing` names it, so that another listing refuses the token. */
export function encodeCursor(listing: string, payload: Json, encoding: "base64" | "base64url" = "base64url"): string {
  const text = typeof payload === "string" ? payload : JSON.stringify(payload);
  return Buffer.from(`${listing}:${text}`).toString(encoding);
}

/** Undefined if the cursor is another listing's, or its payload does not fit. The schema gets a list, or else text. */
export function decodeCursor<Payload>(
  listing: string,
  cursor: string,
  schema: z.ZodType<Payload>,
): Payload | undefined {
  const text = Buffer.from(cursor, "base64").toString();
  if (!text.startsWith(`${listing}:`)) return undefined;
  const payload = text.slice(listing.length + 1);
  try {
    return schema.safeParse(payload.startsWith("[") ? JSON.parse(payload) : payload).data;
  } catch {
    return undefined;
  }
}

export interface Page<Item> {
  readonly items: Item[];
  /** The first item of the next page, if there is one. */
  readonly next: Item | undefined;
}

/** Takes one page, and reads no further than the item after it. */
export function takePage<Item>(
  source: Iterable<Item>,
  size: number,
  isWanted: (item: Item) => boolean = () => true,
): Page<Item> {
  const items: Item[] = [];
  for (const item of source) {
    if (!isWanted(item)) continue;
    if (items.length === size) return { items, next: item };
    items.push(item);
  }
  return { items, next: undefined };
}

/** The first `count` items in an order that has no ties. It takes the list apart. */
export function firstInOrder<Item>(items: Item[], count: number, compare: (left: Item, right: Item) => number): Item[] {
  spend(2 * items.length + Math.min(count, items.length) * Math.ceil(Math.log2(items.length + 1)));
  if (count * 2 >= items.length) return items.sort(compare).slice(0, count);
  const queue = new TinyQueue(items, compare);
  return Array.from({ length: count }, () => queue.pop() as Item);
}
