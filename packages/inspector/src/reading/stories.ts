import { stories, type Story, storyOfRow } from "@orgworld/core";
import { type Db, type Id, isId, type Row, tableNameOf } from "@orgworld/store";
import { distinct } from "./rows.ts";

/** The tables in which a story shows to those who use each system. */
export const HEADLINES: Readonly<Record<string, readonly string[]>> = {
  slack: ["channels", "messages"],
  jira: ["tickets"],
  calendar: ["events"],
  salesforce: ["accounts", "opportunities", "cases", "activities"],
};

interface Shelf {
  readonly citing: ReadonlyMap<Id, readonly Story[]>;
  /** Those that reach the most systems first, and among them the newest. */
  readonly widest: readonly Story[];
}

/** By a company's first story, since only generation writes them. */
const shelves = new WeakMap<Row, Shelf>();

export function citedBy({ facts }: Story): Id[] {
  return Object.values(facts).flat().filter(isId);
}

export function systemsIn({ rows }: Story): string[] {
  const tables = new Set(rows.map(tableNameOf));
  return Object.entries(HEADLINES).flatMap(([system, own]) => (own.some((name) => tables.has(name)) ? [system] : []));
}

function shelfOf(db: Db): Shelf {
  const first = db.row("stories:1");
  const known = first && shelves.get(first);
  if (known) return known;
  const [all, citing] = [db.all(stories), new Map<Id, Story[]>()];
  for (const story of all) {
    for (const id of new Set(citedBy(story))) if (!citing.get(id)?.push(story)) citing.set(id, [story]);
  }
  const ranked = all.map((story) => ({ story, reach: systemsIn(story).length }));
  ranked.sort((left, right) => right.reach - left.reach || right.story.startedAt - left.story.startedAt);
  const shelf = { citing, widest: ranked.map(({ story }) => story) };
  if (first) shelves.set(first, shelf);
  return shelf;
}

export function widestStories(db: Db): readonly Story[] {
  return shelfOf(db).widest;
}

/** The story that made a row, and then those that name it, newest first. */
export function storiesAbout(db: Db, id: Id): Story[] {
  const maker = storyOfRow(db, id);
  return distinct([...(maker ? [maker] : []), ...(shelfOf(db).citing.get(id) ?? []).toReversed()]) as Story[];
}

/** What a story names and what it made itself, without the stories that it set off. */
export function rowsAbout(db: Db, story: Story): Row[] {
  return distinct([...citedBy(story), ...story.rows].flatMap((id) => db.row(id) ?? []));
}
