import type { WorldState } from "@orgworld/runtime";
import { type Row, sameValue, type Table } from "@orgworld/store";
import { databaseError, requireUtf8 } from "../postgres/client.ts";
import { BEGIN } from "../postgres/settings.ts";
import { batchesOf, createTable, insertInto, type Placement, qualifiedName } from "../tables/statements.ts";
import { rowsOfTable, withVendorIds } from "../tables/vendor-ids.ts";
import type { Backend, TextResult } from "./backend.ts";

/** The first three sort by code point and know the case of every letter. Servers before Postgres 17 lack the first. */
const LOCALE = `SELECT current_setting('server_encoding'), collname FROM pg_collation,
  array_position('{pg_c_utf8,C.utf8,C.UTF-8,C}'::name[], collname) AS place WHERE place > 0 ORDER BY place LIMIT 1`;

/** Copies the tables that a query names into a backend. Any number of worlds can take turns with one. */
export class Mirror {
  readonly #backend: Backend;
  readonly #place: Placement;
  #copies: ReadonlyMap<Table, readonly Row[]> = new Map();
  #queue: Promise<unknown> = Promise.resolve();

  static async over(backend: Backend): Promise<Mirror> {
    const { rows } = await backend.query(LOCALE, []).catch((error: unknown) => Promise.reject(databaseError(error)));
    const [[encoding, collation]] = rows as [[string, string]];
    requireUtf8(encoding);
    // Temporary tables hide any of the same name, and are gone with the connection.
    return new Mirror(backend, { schema: "pg_temp", json: "jsonb", collation });
  }

  private constructor(backend: Backend, place: Placement) {
    this.#backend = backend;
    this.#place = place;
  }

  /** It sees the world as it is at the call. */
  query(
    { store, schemes }: WorldState,
    statement: string,
    parameters: readonly (string | null)[],
  ): Promise<TextResult> {
    const tables = withVendorIds(store.schema.tables);
    const words = new Set(statement.toLowerCase().match(/\w+/g));
    const named = tables.filter(({ name }) => words.has(name.toLowerCase()));
    const current = new Map(named.map((table) => [table, [...rowsOfTable(store, schemes, table)]]));
    const turn = this.#queue.then(async () => {
      try {
        await this.#update(tables, current);
        await this.#backend.run(`${BEGIN}; SET TRANSACTION READ ONLY`);
        return await this.#backend.query(statement, parameters);
      } catch (error) {
        throw databaseError(error);
      } finally {
        await this.#backend.run("ROLLBACK").catch(() => undefined);
      }
    });
    this.#queue = turn.catch(() => undefined);
    return turn;
  }

  /** A copy only ever grows or is made anew, so the order of its rows does not depend on earlier queries. */
  async #update(tables: readonly Table[], current: ReadonlyMap<Table, readonly Row[]>): Promise<void> {
    const backend = this.#backend;
    const place = this.#place;
    const copies = new Map(this.#copies);
    await backend.run(BEGIN);
    for (const [table, copied] of this.#copies) {
      const rows = current.get(table) ?? copied;
      if (tables.includes(table) && copied.every((row, index) => sameValue(row, rows[index]))) continue;
      await backend.run(`DROP TABLE ${qualifiedName(place, table.name)}`);
      copies.delete(table);
    }
    for (const [table, rows] of current) {
      const done = copies.get(table)?.length;
      if (done === rows.length) continue;
      if (done === undefined) await backend.run(createTable(place, table));
      for (const batch of batchesOf(table, rows.slice(done)))
        await backend.query(insertInto(place, table, "$1"), [batch]);
      await backend.run(`ANALYZE ${qualifiedName(place, table.name)}`);
      copies.set(table, rows);
    }
    await backend.run("COMMIT");
    this.#copies = copies;
  }
}
