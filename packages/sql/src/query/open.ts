import { OrgworldError, type Row, sameValue, type Table } from "@orgworld/core";
import type { Stage } from "@orgworld/kit";
import { drizzle, type PgRemoteDatabase } from "drizzle-orm/pg-proxy";
import { escaped, unescaped } from "../tables/values.ts";
import { rowsOfTable, vendorIds } from "../tables/vendor-ids.ts";
import type { Backend } from "./backend.ts";
import { inMemory } from "./in-memory.ts";
import { inPostgres } from "./in-postgres.ts";
import { requireReading } from "./statement.ts";
import type { SqlDatabase, SqlSchema } from "./types.ts";

export function sqlSchemaOf<Tables extends Table>(tables: readonly Tables[]): SqlSchema<Tables> {
  return Object.fromEntries(
    [...tables, vendorIds].map(({ name, drizzle: table }) => [name, table]),
  ) as SqlSchema<Tables>;
}

/** Keeps a backend's copies of the tables that queries name up to date with a world. */
class Mirror {
  readonly #stage: Stage;
  readonly #backend: Backend;
  readonly #copies = new Map<Table, ReadonlyMap<string, Row>>();
  #queue: Promise<unknown> = Promise.resolve();

  constructor(stage: Stage, backend: Backend) {
    this.#stage = stage;
    this.#backend = backend;
  }

  /** It sees the world as it is at the call. */
  async query(statement: string, parameters: readonly unknown[]): ReturnType<Backend["query"]> {
    requireReading(statement);
    const { store, schemes } = this.#stage;
    const words = new Set(statement.toLowerCase().match(/\w+/g));
    const named = [...store.schema.tables, vendorIds].filter(({ name }) => words.has(name.toLowerCase()));
    const current = named.map((table) => [table, [...rowsOfTable(store, schemes, table)]] as const);
    const turn = this.#queue.then(async () => {
      for (const [table, rows] of current) await this.#update(table, rows);
      return this.#backend.query(statement, escaped(parameters) as unknown[]);
    });
    this.#queue = turn.catch(() => undefined);
    return turn;
  }

  async #update(table: Table, rows: readonly Row[]): Promise<void> {
    if (!this.#copies.has(table)) await this.#backend.create(table);
    const [before, after] = [
      this.#copies.get(table) ?? new Map<string, Row>(),
      new Map(rows.map((row) => [row.id as string, row])),
    ];
    const stale = [...before.keys()].filter((id) => !sameValue(before.get(id), after.get(id)));
    const fresh = rows.filter((row) => !sameValue(before.get(row.id), row));
    if (stale.length + fresh.length > 0) await this.#backend.replace(table, stale, fresh);
    this.#copies.set(table, after);
  }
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

export async function sqlOver(stage: Stage, url: string | undefined): Promise<SqlDatabase<Table>> {
  const backend = await (url === undefined ? inMemory() : inPostgres(url));
  const mirror = new Mirror(stage, backend);
  const tables = sqlSchemaOf(stage.store.schema.tables);
  const db = drizzle(
    async (statement, parameters: unknown[], method) => {
      const { names, rows } = await mirror.query(statement, parameters);
      const plain = unescaped(rows) as unknown[][];
      return {
        rows:
          method === "all"
            ? plain
            : plain.map((row) => Object.fromEntries(names.map((name, place) => [name, row[place]]))),
      };
    },
    { schema: tables as Record<string, unknown> },
  );
  showOwnErrors(db);
  const close = (): Promise<void> => backend.close();
  return Object.assign(db, { tables, close, [Symbol.asyncDispose]: close }) as unknown as SqlDatabase<Table>;
}
