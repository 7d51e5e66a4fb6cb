import { spend } from "../budget.ts";
import { OrgworldError, show } from "../errors.ts";
import { distinct } from "../groups.ts";
import { sameValue } from "../json.ts";
import { byCreation, idIn, type Ref, type Row, tableNameOf } from "../schema/row.ts";
import type { Db, DerivedIndex, IndexInfo, Range, RowOf, Schema, Table } from "../schema/schema.ts";
import { compareValues, type WordPattern } from "../text/words.ts";
import { compareByIndex, firstWhere, type Layer, NO_ROWS } from "./layer.ts";
import { Layers } from "./layers.ts";

type Values = Readonly<Record<string, unknown>>;

/** The index that narrows these values most: one that covers two of them beats one that covers one. */
function bestIndex(table: Table, values: Values): IndexInfo | undefined {
  let best: IndexInfo | undefined;
  for (const index of table.indexes) {
    const { 0: first, 1: second } = index.columns;
    if (values[first] == null) continue;
    if (second === undefined ? index.unique : values[second] != null) return index;
    best ??= index;
  }
  return best;
}

function findBounds(bucket: readonly Row[], column: string | undefined, { from, to }: Range): [number, number] {
  if (column === undefined) return [0, bucket.length];
  return [
    from === undefined ? 0 : firstWhere(bucket, (row) => compareValues(row[column], from) >= 0),
    to === undefined ? bucket.length : firstWhere(bucket, (row) => compareValues(row[column], to) > 0),
  ];
}

/** The part of a bucket with this value in the index's second column. */
function withSecondKey(bucket: readonly Row[], column: string | undefined, value: Range["from"]): readonly Row[] {
  const last = bucket.at(-1);
  if (column === undefined || value === undefined || !last) return bucket;
  // Each insert checks its unique keys, and a new key is mostly the highest.
  if (compareValues(last[column], value) < 0) return NO_ROWS;
  return bucket.slice(...findBounds(bucket, column, { from: value, to: value }));
}

function hasValues(row: Row, wanted: Values): boolean {
  for (const column in wanted) if (!sameValue(row[column], wanted[column])) return false;
  return true;
}

/** Reads the overlay and the base as one. */
export class Reader implements Db {
  readonly schema: Schema;
  readonly timeZone: string;
  protected layers: Layers;

  constructor(schema: Schema, timeZone: string, layers: Layers) {
    this.schema = schema;
    this.timeZone = timeZone;
    this.layers = layers;
  }

  protected rowIn(table: string, id: string): Row | undefined {
    spend(1);
    const changed = this.layers.overlay.get(table)?.rows.get(id);
    return (changed === undefined ? this.layers.base.tables.get(table)?.rows.get(id) : changed) ?? undefined;
  }

  row(id: string): Row | undefined {
    return this.rowIn(tableNameOf(id), id);
  }

  get<Of extends Table>(table: Of, ref: Ref<Of["name"]>): RowOf<Of> {
    const row = this.rowIn(table.name, typeof ref === "string" ? ref : (idIn(ref) ?? ""));
    if (row) return row;
    throw new OrgworldError("not-found", `${table.name} has no row ${show(idIn(ref) ?? ref)} in this world.`);
  }

  all<Of extends Table>(table: Of): RowOf<Of>[] {
    const base = this.layers.base.tables.get(table.name);
    const overlay = this.layers.overlay.get(table.name)?.rows;
    spend(1 + (base?.rows.size ?? 0) + (overlay?.size ?? 0));
    if (!overlay) return base?.list().slice() ?? [];
    const rows: Row[] = [];
    for (const [id, original] of base?.rows ?? []) {
      const changed = overlay.get(id);
      const row = changed === undefined ? original : changed;
      if (row) rows.push(row);
    }
    for (const [id, row] of overlay) if (row && !base?.rows.has(id)) rows.push(row);
    return rows;
  }

  where<Of extends Table>(table: Of, values: Partial<RowOf<Of>>): RowOf<Of>[] {
    const wanted: Values = values;
    const index = bestIndex(table, wanted);
    if (!index) return this.all(table).filter((row) => hasValues(row, wanted));
    const { 0: first, 1: second } = index.columns;
    const bound = second === undefined ? undefined : ((wanted[second] ?? undefined) as Range["from"]);
    const overlay = this.layers.overlay.get(table.name);
    const base = this.layers.base.tables.get(table.name);
    const old = withSecondKey(base?.bucket(index, wanted[first]) ?? NO_ROWS, second, bound);
    const fresh = withSecondKey(overlay?.bucket(index, wanted[first]) ?? NO_ROWS, second, bound);
    spend(3 + old.length + fresh.length);
    const wantsWholeBucket = Object.keys(wanted).length === 1;
    if (wantsWholeBucket && !overlay && second === undefined) return old.slice();
    const rows: Row[] = [];
    for (const row of old)
      if ((wantsWholeBucket || hasValues(row, wanted)) && !overlay?.rows.has(row.id)) rows.push(row);
    const fromBase = rows.length;
    for (const row of fresh) if (hasValues(row, wanted)) rows.push(row);
    const isInOrder = rows.length < 2 || (second === undefined && (fromBase === 0 || fromBase === rows.length));
    return isInOrder ? rows : rows.sort(byCreation);
  }

  find<Of extends Table>(table: Of, values: Partial<RowOf<Of>>): RowOf<Of> | undefined {
    return this.where(table, values)[0];
  }

  lookUp<Of extends Table>(index: DerivedIndex<Of>, key: unknown): RowOf<Of>[] {
    const overlay = this.layers.overlay.get(index.table.name);
    const old = this.layers.base.tables.get(index.table.name)?.derivedBucket(index, key, () => this.#base()) ?? NO_ROWS;
    const fresh = overlay?.derivedBucket(index, key, () => this) ?? NO_ROWS;
    spend(2 + old.length + fresh.length);
    return [...old.filter(({ id }) => !overlay?.rows.has(id)), ...fresh];
  }

  candidates<Of extends Table>(index: DerivedIndex<Of>, pattern: WordPattern): readonly RowOf<Of>[] {
    const overlay = this.layers.overlay.get(index.table.name);
    const base = this.layers.base.tables.get(index.table.name);
    const buckets = base?.matchingBuckets(index, pattern, () => this.#base()) ?? [];
    spend(buckets.reduce((sum, { length }) => sum + 2 * length, overlay?.rows.size ?? 0));
    const old = buckets.length === 1 ? (buckets[0] ?? NO_ROWS) : distinct(buckets);
    return overlay ? old.filter(({ id }) => !overlay.rows.has(id)).concat(overlay.list()) : old;
  }

  /** Forks share the base's indexes, so no fork's changes may reach them. */
  #base(): Db {
    return new Reader(this.schema, this.timeZone, new Layers(this.layers.base));
  }

  versionOf(table: string): object {
    return this.layers.overlay.get(table)?.version ?? this.layers.base;
  }

  scan<Of extends Table>(
    table: Of,
    [first, second]: readonly [keyof RowOf<Of>, keyof RowOf<Of>],
    key: unknown,
    range: Range = {},
  ): Iterable<RowOf<Of>> {
    const index = table.indexes.find(({ columns }) => columns[0] === first && columns[1] === second);
    if (index) return this.#walk(table, index, key, range);
    throw new OrgworldError("misuse", `${table.name} has no index on ${String(first)} and ${String(second)}.`);
  }

  #walk(table: Table, index: IndexInfo, key: unknown, range: Range): Iterable<Row> {
    const overlay = this.layers.overlay.get(table.name);
    const old = this.layers.base.tables.get(table.name)?.bucket(index, key) ?? NO_ROWS;
    const fresh = overlay?.bucket(index, key) ?? NO_ROWS;
    spend(2);
    // Most scans find nothing, such as a message's replies, and a generator costs more than the look-up.
    return old.length + fresh.length === 0 ? NO_ROWS : mergeBuckets(index, old, fresh, overlay, range);
  }
}

/** Merges the base's bucket with the overlay's, skipping base rows that the overlay replaces. */
function* mergeBuckets(
  index: IndexInfo,
  old: readonly Row[],
  fresh: readonly Row[],
  overlay: Layer | undefined,
  range: Range,
): Generator<Row> {
  const [oldStart, oldEnd] = findBounds(old, index.columns[1], range);
  const [freshStart, freshEnd] = findBounds(fresh, index.columns[1], range);
  const step = range.reverse ? -1 : 1;
  let oldAt = range.reverse ? oldEnd - 1 : oldStart;
  let freshAt = range.reverse ? freshEnd - 1 : freshStart;
  for (;;) {
    spend(1);
    const oldRow = oldAt >= oldStart && oldAt < oldEnd ? old[oldAt] : undefined;
    const freshRow = freshAt >= freshStart && freshAt < freshEnd ? fresh[freshAt] : undefined;
    if (oldRow && (!freshRow || compareByIndex(index, oldRow, freshRow) * step < 0)) {
      oldAt += step;
      if (!overlay?.rows.has(oldRow.id)) yield oldRow;
    } else if (freshRow) {
      freshAt += step;
      yield freshRow;
    } else {
      return;
    }
  }
}
