/** A linked list, newest item first. Appending shares the old list, so keeping an earlier state costs nothing. */
export interface AppendOnlyList<Item> {
  readonly item: Item;
  readonly earlier: AppendOnlyList<Item> | undefined;
}

/** The items, oldest first. With `since`, an earlier state of the same list, only those that came after it. */
export function itemsOf<Item>(list: AppendOnlyList<Item> | undefined, since?: AppendOnlyList<Item>): Item[] {
  const items: Item[] = [];
  for (let link = list; link && link !== since; link = link.earlier) items.push(link.item);
  return items.reverse();
}
