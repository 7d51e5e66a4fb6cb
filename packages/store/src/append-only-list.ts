/** A list that only grows. Appending makes a new one and shares the old, so a copy is free. */
export interface AppendOnlyList<Item> {
  readonly item: Item;
  readonly earlier: AppendOnlyList<Item> | undefined;
}

/** The items, oldest first. */
export function itemsOf<Item>(trail: AppendOnlyList<Item> | undefined): Item[] {
  return itemsSince(trail, undefined);
}

/** The items that came after an earlier state of the same trail, oldest first. */
export function itemsSince<Item>(
  trail: AppendOnlyList<Item> | undefined,
  mark: AppendOnlyList<Item> | undefined,
): Item[] {
  const items: Item[] = [];
  for (let link = trail; link && link !== mark; link = link.earlier) items.push(link.item);
  return items.reverse();
}
