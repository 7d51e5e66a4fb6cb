import { stories, type Story, storyOfRow } from "@orgworld/core";
import type { PageContext } from "@orgworld/runtime";
import { type Db, type Id, isId, type Row, tableNameOf } from "@orgworld/store";
import type { ShownSystem } from "../page-context.ts";
import { distinct } from "./rows.ts";

interface StoryIndex {
  /** The stories whose facts name each row. */
  readonly citing: ReadonlyMap<Id, readonly Story[]>;
  /** Those that reach the most systems first, and among them the newest. */
  readonly widest: readonly Story[];
}

/** Keyed by a company's first story, since only generation writes them. */
const indexes = new WeakMap<Row, StoryIndex>();

function citedBy({ facts }: Story): Id[] {
  return Object.values(facts).flat().filter(isId);
}

/** The systems in which a story shows. */
export function systemsReached({ systems }: PageContext, { rows }: Story): ShownSystem[] {
  const tables = new Set(rows.map(tableNameOf));
  return systems.filter(({ pages }) => pages.headlines?.some((name) => tables.has(name)));
}

function indexStories(context: PageContext): StoryIndex {
  const { db } = context;
  const first = db.row("stories:1");
  const known = first && indexes.get(first);
  if (known) return known;
  const all = db.all(stories);
  const citing = new Map<Id, Story[]>();
  for (const story of all) {
    for (const id of new Set(citedBy(story))) if (!citing.get(id)?.push(story)) citing.set(id, [story]);
  }
  const ranked = all.map((story) => ({ story, reach: systemsReached(context, story).length }));
  ranked.sort((left, right) => right.reach - left.reach || right.story.startedAt - left.story.startedAt);
  const index = { citing, widest: ranked.map(({ story }) => story) };
  if (first) indexes.set(first, index);
  return index;
}

export function widestStories(context: PageContext): readonly Story[] {
  return indexStories(context).widest;
}

/** The story that made a row, and then those that name it, newest first. */
export function storiesAbout(context: PageContext, id: Id): Story[] {
  const maker = storyOfRow(context.db, id);
  return distinct([...(maker ? [maker] : []), ...(indexStories(context).citing.get(id) ?? []).toReversed()]) as Story[];
}

/** What a story names and what it made itself, without the stories that it set off. */
export function rowsAbout(db: Db, story: Story): Row[] {
  return distinct([...citedBy(story), ...story.rows].flatMap((id) => db.row(id) ?? []));
}
