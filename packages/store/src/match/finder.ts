import { OrgworldError, requireSync, show } from "../errors.ts";
import { type IdScheme, personBehind, recordsWithId } from "../id-scheme.ts";
import { type Entity, idIn, isId, type Row, tableNameOf } from "../schema/row.ts";
import type { Db, RowOf, Table } from "../schema/schema.ts";
import { type Condition, isExpected, parsePattern } from "./compare.ts";
import type { Pattern, Scope } from "./pattern.ts";

export type Filter<Of extends Table> = Pattern<Of> | ((row: RowOf<Of>) => boolean);

/** Reads one table. Rows come in order of creation, and include those that a system keeps after deletion. */
export interface Finder<Of extends Table> {
  /** The current version of a row, from the row, its id, or its id in a system such as `"OPS-12"`. Throws if none. */
  get(ref: Entity | string): RowOf<Of>;
  find(filter: Filter<Of>): RowOf<Of> | undefined;
  where(filter: Filter<Of>): RowOf<Of>[];
  all(): RowOf<Of>[];
}

/** The conditions that are plain stored values, which an index can answer. */
function storedValues(conditions: readonly Condition[]): Record<string, unknown> {
  const values: Record<string, unknown> = {};
  for (const { field, expected } of conditions) {
    const id = idIn(expected);
    if (field.kind === "text" && typeof expected === "string") values[field.name] = expected;
    else if (id && tableNameOf(id) === field.column?.target) values[field.name] = id;
  }
  return values;
}

export function finderOf(
  db: Db,
  table: Table,
  schemes: readonly IdScheme[],
  time: { readonly now: number },
): Finder<Table> {
  const search = (filter: Filter<Table>): [Row[], (row: Row) => boolean] => {
    if (typeof filter === "function") return [db.all(table), (row) => requireSync(filter(row))];
    const conditions = parsePattern(db, table, filter, time.now);
    const scope: Scope = { db, now: time.now, schemes, resolve: (value) => value, whenWritten: () => db };
    const isMatch = (row: Row): boolean =>
      conditions.every(({ field, expected }) => isExpected(expected, field.read(db, row), { field, row, ...scope }));
    return [db.where(table, storedValues(conditions)), isMatch];
  };
  return {
    get(ref) {
      const id = idIn(ref) ?? ref;
      const named = typeof id !== "string" ? [] : isId(id) ? [db.row(id) ?? []].flat() : recordsWithId(db, schemes, id);
      const row = named
        .flatMap((record) => [record, personBehind(db, record)])
        .find((candidate) => candidate && tableNameOf(candidate.id) === table.name);
      if (row) return row;
      throw new OrgworldError("not-found", `${table.name}.get: this world has no such row as ${show(id)}.`);
    },
    find(filter) {
      const [rows, isMatch] = search(filter);
      return rows.find(isMatch);
    },
    where(filter) {
      const [rows, isMatch] = search(filter);
      return rows.filter(isMatch);
    },
    all: () => db.all(table),
  };
}
