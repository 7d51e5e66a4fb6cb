import { loadPg } from "../optional.ts";
import { connect, databaseError, insertRows } from "../postgres/client.ts";
import { createTable, nameIn, type Placement } from "../tables/statements.ts";
import type { Backend } from "./backend.ts";

/** Temporary tables hide any of the same name, and are gone with the connection. */
const PLACE: Placement = { schema: "pg_temp", json: "jsonb" };

export async function inPostgres(url: string): Promise<Backend> {
  const client = await connect(url);
  const { INT8, NUMERIC, DATE } = (await loadPg()).types.builtins;
  // As pg-mem gives them.
  for (const type of [INT8, NUMERIC]) client.setTypeParser(type, Number);
  client.setTypeParser(DATE, String);
  await client.query("SET timezone = 'UTC'");
  return {
    async create(table) {
      await client.query(createTable(PLACE, table));
    },
    async replace(table, ids, rows) {
      await client.query(`DELETE FROM ${nameIn(PLACE, table.name)} WHERE id = ANY($1)`, [ids]);
      await insertRows(client, PLACE, table, rows);
      await client.query(`ANALYZE ${nameIn(PLACE, table.name)}`);
    },
    async query(text, parameters) {
      try {
        await client.query("BEGIN READ ONLY");
        const { fields, rows } = await client.query<unknown[]>({ text, values: [...parameters], rowMode: "array" });
        return { names: fields.map(({ name }) => name), rows };
      } catch (error) {
        throw databaseError(error);
      } finally {
        await client.query("ROLLBACK").catch(() => undefined);
      }
    },
    close: () => client.end(),
  };
}
