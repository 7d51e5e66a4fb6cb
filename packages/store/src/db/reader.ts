import { OrgworldError, show } from "../errors.ts";
import { sameValue } from "../json.ts";
import { byCreation, idIn, type Ref, type Row, tableNameOf } from "../schema/row.ts";
import type { Db, DerivedIndex, IndexInfo, Range, RowOf, Schema, Table } from "../schema/schema.ts";
import { compareValues } from "../text/words.ts";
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
  return value === undefined || bucket.length === 0
    ? bucket
    : bucket.slice(...findBounds(bucket, column, { from: value, to: value }));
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
    const base = this.layers.base.tables.get(table.name)?.rows;
    const overlay = this.layers.overlay.get(table.name)?.rows;
    const rows: Row[] = [];
    for (const [id, original] of base ?? []) {
      const row = overlay?.has(id) ? overlay.get(id) : original;
      if (row) rows.push(row);
    }
    for (const [id, row] of overlay ?? []) if (row && !base?.has(id)) rows.push(row);
    return rows;
  }

  where<Of extends Table>(table: Of, values: Partial<RowOf<Of>>): RowOf<Of>[] {
    const wanted: Values = values;
    const index = bestIndex(table, wanted);
    if (!index) return this.all(table).filter((row) => hasValues(row, wanted));
    const { 0: first, 1: second } = index.columns;
    const bound = second === undefined ? undefined : ((wanted[second] ?? undefined) as Range["from"]);
    const overlay = this.layers.overlay.get(table.name);
    const old = this.layers.base.tables.get(table.name)?.bucket(index, wanted[first]) ?? NO_ROWS;
    const rows: Row[] = [];
    const wantsWholeBucket = Object.keys(wanted).length === 1;
    for (const row of withSecondKey(old, second, bound))
      if ((wantsWholeBucket || hasValues(row, wanted)) && !overlay?.rows.has(row.id)) rows.push(row);
    const fromBase = rows.length;
    for (const row of withSecondKey(overlay?.bucket(index, wanted[first]) ?? NO_ROWS, second, bound))
      if (hasValues(row, wanted)) rows.push(row);
    const isInOrder = rows.length < 2 || (second === undefined && (fromBase === 0 || fromBase === rows.length));
    return isInOrder ? rows : rows.sort(byCreation);
  }

  find<Of extends Table>(table: Of, values: Partial<RowOf<Of>>): RowOf<Of> | undefined {
    return this.where(table, values)[0];
  }

  lookUp<Of extends Table>(index: DerivedIndex<Of>, key: unknown): RowOf<Of>[] {
    const overlay = this.layers.overlay.get(index.table.name);
    // Forks share the base's index, so no fork's changes may reach it.
    const openBase = (): Db => new Reader(this.schema, this.timeZone, new Layers(this.layers.base));
    const old = this.layers.base.tables.get(index.table.name)?.derivedBucket(index, key, openBase) ?? NO_ROWS;
    const fresh = overlay?.derivedBucket(index, key, () => this) ?? NO_ROWS;
    return [...old.filter(({ id }) => !overlay?.rows.has(id)), ...fresh];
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
