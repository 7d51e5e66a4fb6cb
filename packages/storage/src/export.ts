import { existsSync } from "node:fs";
import { join } from "node:path";
import type { WorldState } from "@orgworld/runtime";
import { OrgworldError, type Row, type Table } from "@orgworld/store";
import { stringify } from "csv-stringify";
import { chunked, writeAtomically } from "./atomic-file.ts";
import { inTransaction, loadTables } from "./postgres/client.ts";
import { BEGIN } from "./postgres/settings.ts";
import {
  batchesOf,
  constraints,
  createTable,
  insertInto,
  type Placement,
  qualifiedName,
  quotedName,
  quotedText,
} from "./tables/statements.ts";
import { storable, withIsoTimes } from "./tables/values.ts";
import { rowsOfTable, withVendorIds } from "./tables/vendor-ids.ts";

export const EXPORT_FORMATS = ["csv", "jsonl", "sql", "postgres"] as const;

export interface ExportPlan {
  readonly format: (typeof EXPORT_FORMATS)[number];
  /** A folder, an SQL file or a database's URL. */
  readonly out: string;
  readonly tables: readonly Table[];
  /** Those whose ids go into `vendorIds`. */
  readonly systems: readonly string[];
  /** In Postgres. */
  readonly schema: string;
  readonly force: boolean;
  onProgress(share: number): void;
}

interface Source {
  readonly tables: readonly Table[];
  readonly rowsOf: (table: Table) => Iterable<Row>;
}

const ROWS_PER_REPORT = 2000;

function* mapped<Item>(rows: Iterable<Row>, change: (row: Row) => Item): Generator<Item> {
  for (const row of rows) yield change(row);
}

function existing(what: string): OrgworldError {
  return new OrgworldError("invalid-option", `${what} exists. Add --force to replace it.`);
}

async function toFolder({ format, out, force }: ExportPlan, { tables, rowsOf }: Source): Promise<void> {
  const pathOf = ({ name }: Table): string => join(out, `${name}.${format}`);
  const taken = tables.map(pathOf).find((path) => !force && existsSync(path));
  if (taken) throw existing(taken);
  for (const table of tables) {
    if (format === "jsonl") {
      await writeAtomically(
        pathOf(table),
        chunked(mapped(rowsOf(table), (row) => `${JSON.stringify(withIsoTimes(table, row))}\n`)),
      );
      continue;
    }
    const json = [...table.columns.values()].filter(({ kind }) => kind === "json" || kind === "document");
    const cellsOf = (row: Row): object => {
      const values = storable(table, row);
      for (const { name } of json) if (values[name] !== null) values[name] = JSON.stringify(values[name]);
      return values;
    };
    // Excel needs the byte order mark to read accents. Quoting every text keeps an empty one apart from null.
    const dialect = { header: true, bom: true, escape_formulas: true, quoted_string: true, cast: { boolean: String } };
    await writeAtomically(
      pathOf(table),
      mapped(rowsOf(table), cellsOf),
      stringify({ columns: ["id", ...table.columns.keys()], ...dialect }),
    );
  }
}

function* script(place: Placement, { tables, rowsOf }: Source): Generator<string> {
  yield `${BEGIN};\n`;
  if (place.schema !== "public") yield `CREATE SCHEMA IF NOT EXISTS ${quotedName(place.schema)};\n`;
  for (const table of tables) {
    yield `${createTable(place, table)};\n`;
    for (const batch of batchesOf(table, rowsOf(table))) yield `${insertInto(place, table, quotedText(batch))};\n`;
  }
  yield `${[...constraints(place, tables), "COMMIT"].join(";\n")};\n`;
}

function toPostgres({ out, force }: ExportPlan, place: Placement, { tables, rowsOf }: Source): Promise<void> {
  return inTransaction(out, async (client) => {
    const names = tables.map(({ name }) => name);
    const { rows } = await client.query<{ name: string }>(
      "SELECT tablename AS name FROM pg_tables WHERE schemaname = $1 AND tablename = ANY($2)",
      [place.schema, names],
    );
    const taken = rows.map(({ name }) => qualifiedName(place, name));
    if (taken[0] && !force) throw existing(`The table ${taken[0]}`);
    // Without CASCADE, so that a view or a key of the user's own stops it.
    if (taken[0]) await client.query(`DROP TABLE ${taken.join(", ")}`);
    // Even IF NOT EXISTS needs the right to create a schema.
    const { rowCount } = await client.query("SELECT FROM pg_namespace WHERE nspname = $1", [place.schema]);
    if (rowCount === 0) await client.query(`CREATE SCHEMA ${quotedName(place.schema)}`);
    await loadTables(client, place, tables, rowsOf);
  });
}

/** Writes a world's rows, and resolves to how many each table had. */
export async function exportRows({ store, schemes }: WorldState, plan: ExportPlan): Promise<Record<string, number>> {
  const chosen = schemes.filter(({ system }) => plan.systems.includes(system));
  const named = chosen.flatMap(({ formats }) => formats.map(({ table }) => table));
  const total = [...plan.tables, ...named].reduce((sum, table) => sum + store.all(table).length, 0);
  const counts: Record<string, number> = {};
  let done = 0;
  function* rowsOf(table: Table): Generator<Row> {
    const start = done;
    for (const row of rowsOfTable(store, chosen, table)) {
      if (++done % ROWS_PER_REPORT === 0) plan.onProgress(done / total);
      yield row;
    }
    counts[table.name] = done - start;
  }
  const source = { tables: withVendorIds(plan.tables), rowsOf };
  const place: Placement = { schema: plan.schema, json: "jsonb" };
  if (plan.format === "postgres") await toPostgres(plan, place, source);
  else if (plan.format !== "sql") await toFolder(plan, source);
  else if (existsSync(plan.out) && !plan.force) throw existing(plan.out);
  else await writeAtomically(plan.out, script(place, source));
  return counts;
}
