import { spend, unmetered } from "../budget.ts";
import { memoizeWeak } from "../memoize.ts";
import { byCreation, type Row } from "../schema/row.ts";
import type { Db, DerivedIndex, IndexInfo, Schema, Table } from "../schema/schema.ts";
import { runAtOnce } from "../slices.ts";
import { compareValues, type WordPattern } from "../text/words.ts";

export const NO_ROWS: readonly Row[] = [];

export function compareByIndex({ columns }: IndexInfo, left: Row, right: Row): number {
  for (let position = 1; position < columns.length; position++) {
    const column = columns[position] as string;
    const order = compareValues(left[column], right[column]);
    if (order !== 0) return order;
  }
  return byCreation(left, right);
}

/** Binary search for the first item that passes the test. All later items must pass it too. */
export function firstWhere<Item>(rows: readonly Item[], isReached: (row: Item) => boolean): number {
  let low = 0;
  let high = rows.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isReached(rows[middle] as Item)) high = middle;
    else low = middle + 1;
  }
  return low;
}

type Buckets = Map<unknown, Row[]>;

interface Derived {
  readonly buckets: Buckets;
  /** The keys that are text, sorted when they are first searched by their start. */
  words?: readonly string[];
}

/** The indexes that this process has needed so far, in any company. */
const usedIndexes = new WeakSet<IndexInfo>();
const usedDerivedIndexes = memoizeWeak((_schema: Schema) => new Set<DerivedIndex>());

/** One table's rows in the base or in an overlay. Each index is built when it is first read. */
export class Layer {
  readonly #rows: Map<string, Row | null>;
  readonly #indexes = new Map<IndexInfo, Buckets>();
  #derived: Map<DerivedIndex, Derived> | undefined;
  #list: readonly Row[] | undefined;
  #version: object | undefined;

  constructor(source?: Layer) {
    this.#rows = new Map(source?.rows);
  }

  /** In an overlay, null marks a deleted row. It keeps the row's place, so undoing the delete keeps the order. */
  get rows(): Map<string, Row | null> {
    return this.#rows;
  }

  get size(): number {
    return this.#rows.size;
  }

  /** The same object until the next write. */
  get version(): object {
    return (this.#version ??= {});
  }

  bucket(index: IndexInfo, key: unknown): readonly Row[] {
    return (this.#indexes.get(index) ?? runAtOnce(this.#build(index))).get(key) ?? NO_ROWS;
  }

  derivedBucket(index: DerivedIndex, key: unknown, open: () => Db): readonly Row[] {
    return this.#derivedOf(index, open).buckets.get(key) ?? NO_ROWS;
  }

  /** The buckets of the keys that fit the pattern. */
  matchingBuckets(index: DerivedIndex, { prefix, accepts }: WordPattern, open: () => Db): (readonly Row[])[] {
    const derived = this.#derivedOf(index, open);
    const words = (derived.words ??= [...derived.buckets.keys()].filter((key) => typeof key === "string").sort());
    const start = firstWhere(words, (word) => word >= prefix);
    const end = firstWhere(words, (word) => word > prefix && !word.startsWith(prefix));
    spend(2 * (end - start));
    return words
      .slice(start, end)
      .filter((word) => accepts?.(word) ?? true)
      .map((word) => derived.buckets.get(word) ?? NO_ROWS);
  }

  /** The rows that are not deleted, in the order in which they were first set. */
  list(): readonly Row[] {
    return (this.#list ??= [...this.rows.values()].filter((row) => row !== null));
  }

  /** `undefined` removes the entry, so that reads get the base's row again. */
  set(id: string, row: Row | null | undefined): void {
    const previous = this.rows.get(id);
    this.#derived = undefined;
    this.#list = undefined;
    this.#version = undefined;
    if (row === undefined) this.rows.delete(id);
    else this.rows.set(id, row);
    for (const [index, buckets] of this.#indexes) {
      const [column] = index.columns;
      if (previous) {
        const bucket = buckets.get(previous[column]);
        bucket?.splice(positionInBucket(previous, index, bucket), 1);
      }
      if (row && row[column] !== null) {
        const bucket = buckets.get(row[column]);
        const last = bucket?.at(-1);
        if (!bucket || !last) buckets.set(row[column], [row]);
        else if (compareByIndex(index, last, row) < 0) bucket.push(row);
        else bucket.splice(positionInBucket(row, index, bucket), 0, row);
      }
    }
  }

  /** Builds the indexes that other companies have needed. It may pause, so it is only for a base, which `db` reads. */
  *buildUsualIndexes(table: Table, db: Db): Generator<void, void> {
    for (const index of table.indexes)
      if (usedIndexes.has(index) && !this.#indexes.has(index)) yield* this.#build(index);
    for (const index of usedDerivedIndexes(db.schema))
      if (index.table === table && !this.#derived?.has(index)) yield* this.#derive(index, db);
  }

  #derivedOf(index: DerivedIndex, open: () => Db): Derived {
    return this.#derived?.get(index) ?? unmetered(() => runAtOnce(this.#derive(index, open())));
  }

  *#derive(index: DerivedIndex, db: Db): Generator<void, Derived> {
    usedDerivedIndexes(db.schema).add(index);
    const buckets: Buckets = new Map();
    for (const row of this.list()) {
      for (const key of index.keysOf(row, db)) {
        const bucket = buckets.get(key);
        if (!bucket) buckets.set(key, [row]);
        else if (bucket[bucket.length - 1] !== row) bucket.push(row);
      }
      yield;
    }
    const derived = { buckets };
    (this.#derived ??= new Map()).set(index, derived);
    return derived;
  }

  *#build(index: IndexInfo): Generator<void, Buckets> {
    usedIndexes.add(index);
    const [column] = index.columns;
    const buckets: Buckets = new Map();
    for (const row of this.rows.values()) {
      if (!row || row[column] === null) continue;
      const bucket = buckets.get(row[column]);
      if (bucket) bucket.push(row);
      else buckets.set(row[column], [row]);
      yield;
    }
    for (const bucket of buckets.values()) {
      bucket.sort((left, right) => compareByIndex(index, left, right));
      yield;
    }
    this.#indexes.set(index, buckets);
    return buckets;
  }
}

function positionInBucket(row: Row, index: IndexInfo, bucket: readonly Row[]): number {
  return firstWhere(bucket, (other) => compareByIndex(index, other, row) >= 0);
}
