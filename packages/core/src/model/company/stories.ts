import { type Db, type Id, type Row, tableNameOf } from "@orgworld/store";
import { stories, type Story } from "./tables.ts";

/** The rows that a story and its child stories made, in order, without any that were deleted. */
export function rowsOfStory(db: Db, story: Story, table?: string): Row[] {
  const own = story.rows.flatMap((id) => (table === undefined || tableNameOf(id) === table ? (db.row(id) ?? []) : []));
  return [...own, ...db.where(stories, { parent: story.id }).flatMap((child) => rowsOfStory(db, child, table))];
}

/** Which story made each row. Stories never change after generation, so the first one serves as the cache's key. */
const makers = new WeakMap<Row, ReadonlyMap<Id, Story>>();

export function storyOfRow(db: Db, id: Id): Story | undefined {
  const first = db.row("stories:1");
  if (!first) return undefined;
  let known = makers.get(first);
  if (!known) {
    known = new Map(db.all(stories).flatMap((story) => story.rows.map((row) => [row, story])));
    makers.set(first, known);
  }
  return known.get(id);
}
