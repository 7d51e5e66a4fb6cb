import { byCreation, type Row } from "../schema/row.ts";
import type { Db, DerivedIndex, IndexInfo } from "../schema/schema.ts";
import { compareValues } from "../text/words.ts";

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

/** One table's rows in the base or in an overlay. Each index is built when it is first read. */
export class Layer {
  /** In an overlay, null marks a deleted row. It keeps the row's place, so undoing the delete keeps the order. */
  readonly rows: Map<string, Row | null>;
  readonly #indexes = new Map<IndexInfo, Buckets>();
  #derived: Map<DerivedIndex, Buckets> | undefined;

  constructor(source?: Layer) {
    this.rows = new Map(source?.rows);
  }

  bucket(index: IndexInfo, key: unknown): readonly Row[] {
    return (this.#indexes.get(index) ?? this.#build(index)).get(key) ?? NO_ROWS;
  }

  derivedBucket(index: DerivedIndex, key: unknown, open: () => Db): readonly Row[] {
    return (this.#derived?.get(index) ?? this.#derive(index, open())).get(key) ?? NO_ROWS;
  }

  /** `undefined` removes the entry, so that reads get the base's row again. */
  set(id: string, row: Row | null | undefined): void {
    const previous = this.rows.get(id);
    this.#derived = undefined;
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

  #derive(index: DerivedIndex, db: Db): Buckets {
    const buckets: Buckets = new Map();
    for (const row of this.rows.values()) {
      if (!row) continue;
      for (const key of new Set(index.keysOf(row, db))) {
        const bucket = buckets.get(key);
        if (bucket) bucket.push(row);
        else buckets.set(key, [row]);
      }
    }
    (this.#derived ??= new Map()).set(index, buckets);
    return buckets;
  }

  #build(index: IndexInfo): Buckets {
    const [column] = index.columns;
    const buckets: Buckets = new Map();
    for (const row of this.rows.values()) {
      if (!row || row[column] === null) continue;
      const bucket = buckets.get(row[column]);
      if (bucket) bucket.push(row);
      else buckets.set(row[column], [row]);
    }
    for (const bucket of buckets.values()) bucket.sort((left, right) => compareByIndex(index, left, right));
    this.#indexes.set(index, buckets);
    return buckets;
  }
}

function positionInBucket(row: Row, index: IndexInfo, bucket: readonly Row[]): number {
  return firstWhere(bucket, (other) => compareByIndex(index, other, row) >= 0);
}
