/** `Map.groupBy`, which Node 20 lacks. */
export function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** The items of all the lists, each once, in the order in which they first come. */
export function distinct<Item>(lists: readonly (readonly Item[])[]): readonly Item[] {
  const items = new Set<Item>();
  for (const list of lists) for (const item of list) items.add(item);
  return [...items];
}
