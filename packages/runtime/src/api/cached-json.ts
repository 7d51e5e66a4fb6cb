import { type Company, companyOf } from "@orgworld/core";
import {
  type Db,
  findsTheSame,
  jsonTextOf,
  memoizeWeak,
  type Read,
  Recorder,
  sizeOfJson,
  spend,
  unmetered,
  withJsonText,
} from "@orgworld/store";

/** For one company and all its forks. The cache is emptied when it is full. */
const MOST_SIZE = 6_000_000;
/** A noted read takes about as much memory as so many characters of an item. */
const SIZE_OF_READ = 40;

/** The versions of the tables that a view's entries have read. It is replaced when one of them changes. */
type Versions = Map<string, object>;

interface Entry {
  readonly value: object;
  readonly size: number;
  readonly reads: readonly Read[];
  /** What making it costs. A request pays that either way, so that no earlier one decides whether it is refused. */
  readonly steps: number;
  /** The entry is known to hold for these. */
  checkedFor: Versions;
}

interface View {
  readonly entries: Map<string, Entry>;
  versions: Versions;
}

interface Cache {
  readonly views: Map<string, View>;
  size: number;
}

type Wire = (db: Db) => object;

const cacheOf = memoizeWeak((_company: Company): Cache => ({ views: new Map(), size: 0 }));

function openView(db: Db, cache: Cache, name: string): View {
  if (cache.size > MOST_SIZE) {
    cache.views.clear();
    cache.size = 0;
  }
  const view: View = cache.views.get(name) ?? {
    entries: new Map<string, Entry>(),
    versions: new Map<string, object>(),
  };
  if (!cache.views.has(name)) cache.size += name.length;
  cache.views.set(name, view);
  const tables = [...view.versions.keys()];
  if (tables.some((table) => db.versionOf(table) !== view.versions.get(table)))
    view.versions = new Map(tables.map((table) => [table, db.versionOf(table)]));
  return view;
}

function makeEntry(db: Db, wire: Wire, versions: Versions): Entry {
  const recorder = new Recorder(db);
  const value = wire(recorder);
  const valueSteps = sizeOfJson(value, Infinity, () => 2);
  const characters = jsonTextOf(withJsonText(value))?.length ?? 0;
  const { reads } = recorder;
  for (const { table, version } of reads) versions.set(table, version);
  const rows = reads.reduce((sum, { found }) => sum + found.length, 0);
  const size = characters + reads.length * SIZE_OF_READ + rows;
  const steps = valueSteps + (characters >> 4) + reads.length * 10 + rows;
  return { value, size, reads, steps, checkedFor: versions };
}

/**
 * Makes the items of one list, each with its JSON, and keeps an item for as long as the rows that it read stay the
 * same. `wire` must read every row through the `db` that it is given. All else that it depends on, such as who is
 * looking, must be in `view` or in `key`. Other answers share an item, so it is frozen.
 */
export function cachedJson(db: Db, view: string): (key: string, wire: Wire) => object {
  const cache = cacheOf(companyOf(db));
  const { entries, versions } = openView(db, cache, view);
  const refresh = (key: string, wire: Wire, known: Entry | undefined): Entry => {
    if (known?.reads.every((read) => findsTheSame(db, read))) {
      known.checkedFor = versions;
      return known;
    }
    const entry = makeEntry(db, wire, versions);
    cache.size += entry.size - (known?.size ?? 0);
    if (cache.size <= MOST_SIZE) entries.set(key, entry);
    return entry;
  };
  return (key, wire) => {
    const known = entries.get(key);
    const { value, steps } = known?.checkedFor === versions ? known : unmetered(() => refresh(key, wire, known));
    spend(steps);
    return value;
  };
}
