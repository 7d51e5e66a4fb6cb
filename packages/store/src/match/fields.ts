import { choices, OrgworldError, show } from "../errors.ts";
import type { ColumnInfo, Members, SetField, Table } from "../schema/schema.ts";
import type { Field } from "./pattern.ts";

export function fieldNames(table: Table): string[] {
  const { views = {}, sets = {} } = table.options;
  return [...new Set(["id", ...table.columns.keys(), ...Object.keys(views), ...Object.keys(sets)])];
}

function setField(name: string, set: SetField): Field {
  return {
    name,
    kind: "set",
    column: undefined,
    read: (db, row): Members => ({
      listed: db
        .where(db.schema.table(set.table), { [set.by]: row.id })
        .filter((link) => !db.schema.table(set.table).options.gone?.(link))
        .map((link) => set.member.map((column) => link[column]).find((value) => value !== null) as string),
      implied: set.implied?.(row, db) ?? null,
    }),
  };
}

function idColumn(table: Table): ColumnInfo {
  return { name: "id", kind: "ref", notNull: true, values: undefined, target: table.name, onDelete: undefined };
}

export function findField(table: Table, name: string): Field {
  const { views = {}, sets = {} } = table.options;
  const view = Object.hasOwn(views, name) ? views[name] : undefined;
  if (view) return { name, kind: "view", column: undefined, read: (db, row) => view(row, db) };
  const set = Object.hasOwn(sets, name) ? sets[name] : undefined;
  if (set) return setField(name, set);
  const column = name === "id" ? idColumn(table) : table.columns.get(name);
  if (column) return { name, kind: column.kind, column, read: (_db, row) => row[name] };
  throw new OrgworldError(
    "invalid-value",
    `${table.name} has no field ${show(name)}. ${choices(name, fieldNames(table))}`,
  );
}
