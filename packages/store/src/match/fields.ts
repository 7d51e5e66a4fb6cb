import { choices, OrgworldError, show } from "../errors.ts";
import { isRecord } from "../json.ts";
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

/** Splits "customFields.Severity" into its column and its key. A plain name has no key. */
export function splitFieldName(name: string): [column: string, key?: string] {
  const dot = name.indexOf(".");
  return dot < 0 ? [name] : [name.slice(0, dot), name.slice(dot + 1)];
}

function keyField(name: string, column: string, key: string): Field {
  return {
    name,
    kind: "key",
    column: undefined,
    read(_db, row) {
      const values = row[column];
      return isRecord(values) && Object.hasOwn(values, key) ? values[key] : null;
    },
  };
}

export function findField(table: Table, name: string): Field {
  const { views = {}, sets = {} } = table.options;
  const view = Object.hasOwn(views, name) ? views[name] : undefined;
  if (view) return { name, kind: "view", column: undefined, read: (db, row) => view(row, db) };
  const set = Object.hasOwn(sets, name) ? sets[name] : undefined;
  if (set) return setField(name, set);
  const column = name === "id" ? idColumn(table) : table.columns.get(name);
  if (column) return { name, kind: column.kind, column, read: (_db, row) => row[name] };
  const [owner, key] = splitFieldName(name);
  if (key && table.columns.get(owner)?.kind === "json") return keyField(name, owner, key);
  throw new OrgworldError(
    "invalid-value",
    `${table.name} has no field ${show(name)}. ${choices(name, fieldNames(table))}`,
  );
}
