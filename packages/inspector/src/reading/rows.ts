import type { PageContext, TableView } from "@orgworld/runtime";
import { type Db, type Id, isId, memoizeWeak, type Row, type Store, type Table, tableNameOf } from "@orgworld/store";
import { ICONS } from "../html/icons.ts";
import type { ShownSystem } from "../page-context.ts";

/** What no API shows: people, teams and storylines. */
export const COMPANY: ShownSystem = {
  name: "",
  title: "Company",
  icon: ICONS.people,
  color: "grey",
  tables: [],
  ids: [],
  pages: {},
};

export function tableOf(db: Db, { id }: Pick<Row, "id">): Table {
  return db.schema.table(tableNameOf(id));
}

export function isIn(names: readonly string[], { id }: Row): boolean {
  return names.includes(tableNameOf(id));
}

export function systemOf({ systems }: PageContext, table: Table): ShownSystem {
  return systems.find(({ tables }) => tables.includes(table)) ?? COMPANY;
}

/** A system's entry in the navigation, and the path of its pages. */
export function systemSection({ name }: ShownSystem): string {
  return name === COMPANY.name ? "tables" : `systems/${name}`;
}

export function tableView({ views }: PageContext, { id }: Row): TableView {
  return views.get(tableNameOf(id)) ?? {};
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

/** Counts the rows of a table without walking it. */
export function rowCounter(store: Store): (table: string) => number {
  const growth = new Map<string, number>();
  for (const { table, before, after } of store.changesFromBase())
    growth.set(table, (growth.get(table) ?? 0) + Number(after !== null) - Number(before !== null));
  return (table) => (store.base.tables.get(table)?.size ?? 0) + (growth.get(table) ?? 0);
}

/** The rows of these tables that refer to one, other than as its last editor. Every foreign key has an index. */
export function referringTo(db: Db, id: Id, tables: readonly string[]): Row[] {
  return db.schema
    .referrersOf(tableOf(db, { id }))
    .filter(({ table, column }) => tables.includes(table.name) && !table.options.bookkeeping?.includes(column.name))
    .flatMap(({ table, column }) => db.where(table, { [column.name]: id }));
}

const instantColumns = memoizeWeak((table: Table) => {
  const all = [...table.columns.values()].flatMap(({ kind, name }) => (kind === "instant" ? [name] : []));
  return [...["start", "createdAt"].filter((name) => all.includes(name)), ...all.slice(0, 1)];
});

/** When a row takes place, or else when it was made. */
export function rowTime(db: Db, row: Row): number | undefined {
  const instants = instantColumns(tableOf(db, row));
  return instants.map((name) => row[name]).find((value) => typeof value === "number");
}
