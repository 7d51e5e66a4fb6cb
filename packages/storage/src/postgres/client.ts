import { OrgworldError, type Row, type Table } from "@orgworld/store";
import type { Client, ClientBase, ClientConfig } from "pg";
import { loadPg } from "../optional.ts";
import { batchesOf, constraints, createTable, insertInto, type Placement } from "../tables/statements.ts";
import { BEGIN } from "./settings.ts";

export function isPostgresUrl(text: unknown): text is string {
  return typeof text === "string" && /^postgres(ql)?:\/\//.test(text);
}

/** An error never shows the URL, which may hold a password. */
export function clientConfig(url: unknown): ClientConfig {
  if (!isPostgresUrl(url))
    throw new OrgworldError("invalid-option", "A database's URL must be such as postgres://user@host:5432/name.");
  return { connectionString: url, connectionTimeoutMillis: 5000, keepAlive: true, application_name: "orgworld" };
}

/** Drizzle's own message quotes every parameter. */
export function describeCause(error: unknown): string {
  const { message, code, cause } = error as NodeJS.ErrnoException;
  return cause instanceof Error ? describeCause(cause) : message || (code ?? "unknown");
}

export function databaseError(error: unknown): OrgworldError {
  return error instanceof OrgworldError ? error : new OrgworldError("database", `Postgres: ${describeCause(error)}`);
}

export function requireUtf8(encoding: string | undefined): void {
  if (encoding !== "UTF8") throw new OrgworldError("database", "The database's encoding must be UTF8.");
}

export async function connect(url: unknown): Promise<Client> {
  const settings = clientConfig(url);
  const pg = await loadPg();
  try {
    // A lost connection also fails the next query, which is where it is reported.
    const client = new pg.Client(settings).on("error", () => undefined);
    await client.connect();
    return client;
  } catch (error) {
    throw databaseError(error);
  }
}

/** One transaction on a connection of its own, for work that may take long. */
export async function inTransaction<Result>(url: unknown, work: (client: Client) => Promise<Result>): Promise<Result> {
  const client = await connect(url);
  try {
    await client.query(BEGIN);
    const result = await work(client);
    await client.query("COMMIT");
    return result;
  } catch (error) {
    throw databaseError(error);
  } finally {
    await client.end();
  }
}

export async function loadTables(
  client: ClientBase,
  place: Placement,
  tables: readonly Table[],
  rowsOf: (table: Table) => Iterable<Row>,
): Promise<void> {
  await client.query(tables.map((table) => createTable(place, table)).join(";"));
  for (const table of tables)
    for (const batch of batchesOf(table, rowsOf(table))) await client.query(insertInto(place, table, "$1"), [batch]);
  await client.query(constraints(place, tables).join(";"));
}
