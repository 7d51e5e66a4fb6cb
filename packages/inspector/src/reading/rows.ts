import type { System } from "@orgworld/runtime";
import { type Db, type Id, isId, type Row, type Store, type Table, tableNameOf } from "@orgworld/store";
import { isBuiltIn, type SystemName } from "../html/parts.ts";
import type { PageContext } from "../page-context.ts";

/** What no API shows: people, teams and storylines. */
export const COMPANY: SystemName = { name: "", title: "Company" };

export function tableOf(db: Db, { id }: Pick<Row, "id">): Table {
  return db.schema.table(tableNameOf(id));
}

export function isIn(names: readonly string[], { id }: Row): boolean {
  return names.includes(tableNameOf(id));
}

export function systemOf({ world }: PageContext, table: Table): SystemName {
  return world.state.config.systems.find(({ tables }) => tables.includes(table)) ?? COMPANY;
}

export function ownSystems({ world }: PageContext): System[] {
  return world.state.config.systems.filter(({ name }) => !isBuiltIn(name));
}

export function ownTables(pageContext: PageContext): Table[] {
  return ownSystems(pageContext).flatMap(({ tables }) => tables);
}

export function isGone(db: Db, row: Row): boolean {
  return tableOf(db, row).options.gone?.(row) ?? false;
}

export function rowAt(db: Db, id: unknown): Row | undefined {
  return isId(id) ? db.row(id) : undefined;
}

export function distinct(rows: readonly Row[]): Row[] {
  return [...new Map(rows.map((row) => [row.id, row])).values()];
}

/** Without walking the table. */
export function countsOf(store: Store): (table: string) => number {
  const growth = new Map<string, number>();
  for (const { table, before, after } of store.changesFromBase())
    growth.set(table, (growth.get(table) ?? 0) + Number(after !== null) - Number(before !== null));
  return (table) => (store.base.tables.get(table)?.rows.size ?? 0) + (growth.get(table) ?? 0);
}

/** The rows of these tables that refer to one, other than as its last editor. Every foreign key has an index. */
export function referringTo(db: Db, id: Id, tables: readonly string[]): Row[] {
  return db.schema
    .referrersOf(tableOf(db, { id }))
    .filter(({ table, column }) => tables.includes(table.name) && !table.options.bookkeeping?.includes(column.name))
    .flatMap(({ table, column }) => db.where(table, { [column.name]: id }));
}

const instantColumns = new WeakMap<Table, readonly string[]>();

function instantsOf(table: Table): readonly string[] {
  let names = instantColumns.get(table);
  if (!names) {
    const all = [...table.columns.values()].flatMap(({ kind, name }) => (kind === "instant" ? [name] : []));
    names = [...["start", "createdAt"].filter((name) => all.includes(name)), ...all.slice(0, 1)];
    instantColumns.set(table, names);
  }
  return names;
}

/** When it takes place, or else when it was made. */
export function timeOf(db: Db, row: Row): number | undefined {
  const instants = instantsOf(tableOf(db, row));
  return instants.map((name) => row[name]).find((value) => typeof value === "number");
}
