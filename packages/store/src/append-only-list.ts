/** A linked list, newest item first. Appending shares the old list, so keeping an earlier state costs nothing. */
export interface AppendOnlyList<Item> {
  readonly item: Item;
  readonly earlier: AppendOnlyList<Item> | undefined;
}

/** The items, oldest first. */
export function itemsOf<Item>(list: AppendOnlyList<Item> | undefined): Item[] {
  return itemsSince(list, undefined);
}

/** The items that came after an earlier state of the same list, oldest first. */
export function itemsSince<Item>(
  list: AppendOnlyList<Item> | undefined,
  since: AppendOnlyList<Item> | undefined,
): Item[] {
  const items: Item[] = [];
  for (let link = list; link && link !== since; link = link.earlier) items.push(link.item);
  return items.reverse();
}
