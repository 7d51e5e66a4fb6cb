import { Outage } from "@orgworld/runtime";
import { OrgworldError, SECOND } from "@orgworld/store";
import { drizzle, type NodePgDatabase } from "drizzle-orm/node-postgres";
import type { Pool, PoolClient } from "pg";
import { describeCause } from "./client.ts";
import { BEGIN } from "./settings.ts";

export const POOL_SIZE = 10;
/** A server that hangs with a world's lock loses it after this long. Waits for a lock or an answer end then too. */
export const TIMEOUT = 60 * SECOND;
const BEGIN_STEP = `${BEGIN}; SET LOCAL synchronous_commit = on; SET LOCAL lock_timeout = ${TIMEOUT};
  SET LOCAL idle_in_transaction_session_timeout = ${TIMEOUT}`;

/** One short transaction. All worlds share the pool's connections, so `work` must not wait long for anything. */
export async function inPooledTransaction<Result>(
  pool: Pool,
  work: (db: NodePgDatabase, client: PoolClient) => Promise<Result>,
): Promise<Result> {
  let client: PoolClient | undefined;
  try {
    client = await pool.connect();
    await client.query(BEGIN_STEP);
    const result = await work(drizzle(client), client);
    await client.query("COMMIT");
    client.release();
    return result;
  } catch (error) {
    // Closing the connection rolls back, even if the database no longer answers.
    client?.release(true);
    throw outageFor(error);
  }
}

/** An error that is not the database's stays as it is. */
export function outageFor(error: unknown): Error {
  if (error instanceof OrgworldError && error.code !== "database") return error;
  return new Outage(`The database is away: ${describeCause(error)}`);
}
