import type { WorldState } from "@orgworld/runtime";
import { OrgworldError, show, type Table } from "@orgworld/store";
import { drizzle, type PgRemoteDatabase } from "drizzle-orm/pg-proxy";
import { connect } from "../postgres/client.ts";
import { withVendorIds } from "../tables/vendor-ids.ts";
import { inPglite, inPostgres } from "./backend.ts";
import { toDrizzleTable } from "./drizzle-table.ts";
import { Mirror } from "./mirror.ts";
import { requireReading, requireShortNames } from "./statement.ts";
import type { SqlDatabase, SqlSchema } from "./types.ts";
import { parameterText, parseRows } from "./wire.ts";

export function createSqlSchema<Tables extends Table>(tables: readonly Tables[]): SqlSchema<Tables> {
  return Object.fromEntries(
    withVendorIds(tables).map((table) => [table.name, toDrizzleTable(table)]),
  ) as SqlSchema<Tables>;
}

/** PGlite takes seconds to start, so all worlds of a process share one. */
let embedded: Promise<Mirror> | undefined;

async function mirrorAt(url: string | undefined): Promise<{ mirror: Mirror; close: () => Promise<void> }> {
  if (url === undefined) {
    embedded ??= Mirror.over(inPglite(() => (embedded = undefined)));
    return { mirror: await embedded, close: async () => undefined };
  }
  const client = await connect(url);
  try {
    return { mirror: await Mirror.over(inPostgres(client)), close: () => client.end() };
  } catch (error) {
    await client.end();
    throw error;
  }
}

function asObjects(names: readonly string[], rows: readonly unknown[][]): object[] {
  const repeated = names.find((name, place) => names.indexOf(name) < place);
  if (repeated === undefined)
    return rows.map((row) => Object.fromEntries(names.map((name, place) => [name, row[place]])));
  throw new OrgworldError(
    "misuse",
    `Two columns of the result are called ${show(repeated)}, and a row can hold only one. Give each a name of its own with AS.`,
  );
}

/** Drizzle hides every error behind "Failed query", and ours say what to do. */
function showOwnErrors({ _: { session } }: PgRemoteDatabase<Record<string, unknown>>): void {
  const prepare = session.prepareQuery.bind(session);
  session.prepareQuery = ((...given: Parameters<typeof prepare>) => {
    const query = prepare(...given);
    const execute = query.execute.bind(query) as (values: unknown) => Promise<unknown>;
    query.execute = (values) =>
      execute(values).catch((error: Error) =>
        Promise.reject(error.cause instanceof OrgworldError ? error.cause : error),
      );
    return query;
  }) as typeof prepare;
}

export async function openDatabase(state: WorldState, url: string | undefined): Promise<SqlDatabase<Table>> {
  const { mirror, close } = await mirrorAt(url);
  const tables = createSqlSchema(state.store.schema.tables);
  const db = drizzle(
    async (statement, parameters: unknown[], method) => {
      requireReading(statement);
      requireShortNames(statement);
      const result = await mirror.query(state, statement, parameters.map(parameterText));
      const names = result.fields.map(({ name }) => name);
      const rows = parseRows(result);
      return { rows: method === "all" ? rows : asObjects(names, rows) };
    },
    { schema: tables as Record<string, unknown> },
  );
  showOwnErrors(db);
  return Object.assign(db, { tables, close, [Symbol.asyncDispose]: close }) as unknown as SqlDatabase<Table>;
}
