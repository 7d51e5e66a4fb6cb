export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** An opaque token for a place in one listing. `listing` names it, so that another listing refuses the token. */
export function encodeCursor(
  listing: string,
  place: string | number,
  encoding: "base64" | "base64url" = "base64url",
): string {
  return Buffer.from(`${listing}:${place}`).toString(encoding);
}

export function decodeCursor(listing: string, cursor: string): string | undefined {
  const text = Buffer.from(cursor, "base64").toString();
  return text.startsWith(`${listing}:`) ? text.slice(listing.length + 1) : undefined;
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
