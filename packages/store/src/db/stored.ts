import { OrgworldError } from "../errors.ts";
import { frozenJson, type JsonObject, sameValue } from "../json.ts";
import { type Id, type Row, tableNameOf } from "../schema/row.ts";
import type { Schema, Table } from "../schema/schema.ts";

export type Counters = Readonly<Record<string, number>>;

/** How a store differs from its base at the checkpoint. Plain JSON. */
export interface Setup {
  /** An id alone stands for a deleted row. */
  readonly rows: readonly (Row | Id)[];
  readonly counters: Counters;
  readonly sequence: number;
}

/** Brings a stored row to the columns that its table has now. */
export type Migration = (table: Table, row: JsonObject) => JsonObject;

/** Turns stored rows back into a store's own. */
export class RowMigrator {
  readonly #schema: Schema;
  readonly #migrate: Migration;

  constructor(schema: Schema, migrate: Migration) {
    this.#schema = schema;
    this.#migrate = migrate;
  }

  /** A column that is newer than the stored row keeps its current value, or else gets its default. */
  row(stored: Row, current?: Row): Row {
    const table = this.#tableOf(stored.id);
    const row: Record<string, unknown> = { ...(current ?? table.blank) };
    const values = this.#migrate(table, stored as JsonObject);
    for (const name in values) {
      const value = values[name];
      if (!(name in row)) throw misfit(`${table.name} has no column "${name}" now`);
      if (value !== undefined) row[name] = typeof value === "object" ? frozenJson(value) : value;
    }
    row.id = stored.id;
    for (const { name, notNull } of table.columns.values())
      if (notNull && row[name] === null) throw misfit(`${table.name}.${name} needs a value now`);
    return Object.freeze(row) as Row;
  }

  /** Refuses to write over another row than the one that the stored write replaced. */
  requireSame(id: Id, stored: Row | null, current: Row | undefined): void {
    const values = stored && Object.entries(this.#migrate(this.#tableOf(id), stored as JsonObject));
    if (values ? current && values.every(([name, value]) => sameValue(current[name], value)) : !current) return;
    throw new OrgworldError(
      "invalid-file",
      `It was saved from another company: ${id} is not the row that it was there.`,
    );
  }

  #tableOf(id: string): Table {
    const table = this.#schema.find(tableNameOf(id));
    if (table) return table;
    throw misfit(`there is no table "${tableNameOf(id)}" now`);
  }
}

function misfit(problem: string): OrgworldError {
  return new OrgworldError(
    "invalid-file",
    `The stored rows do not fit: ${problem}. Raise the system's version, and give it a migrate function.`,
  );
}
