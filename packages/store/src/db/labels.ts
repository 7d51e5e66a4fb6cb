import { shorten } from "../errors.ts";
import { type Row, tableNameOf } from "../schema/row.ts";
import type { Db, Table } from "../schema/schema.ts";

const LONGEST_LABEL = 60;

export function nounOf(table: Table): string {
  return table.options.noun ?? `${table.name} row`;
}

/** A text on one line, short enough for a label. */
export function excerpt(text: string): string {
  return `"${shorten(text.replace(/\s+/g, " ").trim(), LONGEST_LABEL)}"`;
}

/** What people would call the row. */
export function labelOfRow(db: Db, row: Row): string {
  const table = db.schema.table(tableNameOf(row.id));
  if (table.options.label) return table.options.label(row, db);
  const named = [...table.columns.values()].find(({ kind, name }) => kind === "text" && row[name] !== null);
  return named ? excerpt(String(row[named.name])) : row.id;
}

export function labelOf(db: Db, id: string): string {
  const row = db.row(id);
  return row ? labelOfRow(db, row) : `a deleted ${nounOf(db.schema.table(tableNameOf(id)))}`;
}
