import { setTimeout as sleep } from "node:timers/promises";
import { SECOND } from "@orgworld/store";
import type { Client } from "pg";
import { connect, inTransaction } from "./client.ts";

// Servers tell each other which world they started on by advisory locks, which end with their process.

/** Runs `work` while no other server does. It may ask whether a running server started on a world. */
export function whileStartingAlone<Result>(
  url: string,
  work: (isServed: (world: string) => Promise<boolean>) => Promise<Result>,
): Promise<Result> {
  return inTransaction(url, async (client) => {
    await client.query("SELECT pg_advisory_xact_lock(hashtext('orgworld start'))");
    return work(async (world) => {
      const { rows } = await client.query<{ free: boolean }>(
        "SELECT CASE WHEN pg_try_advisory_lock(hashtext($1)) THEN pg_advisory_unlock(hashtext($1)) END AS free",
        [world],
      );
      return !rows[0]?.free;
    });
  });
}

/** Marks a world as served until `signal` aborts, and again whenever the database has been away. */
export async function markServed(url: string, world: string, signal: AbortSignal): Promise<void> {
  const client: Client = await connect(url);
  const end = (): void => void client.end();
  try {
    // Postgres would otherwise take hours to notice that a server's machine is gone.
    await client.query("SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5");
    await client.query("SELECT pg_advisory_lock_shared(hashtext($1))", [world]);
    signal.throwIfAborted();
  } catch (error) {
    end();
    throw error;
  }
  const markAgain = async (): Promise<void> => {
    signal.removeEventListener("abort", end);
    while (!signal.aborted) {
      try {
        return await markServed(url, world, signal);
      } catch {
        await sleep(SECOND, undefined, { ref: false });
      }
    }
  };
  signal.addEventListener("abort", end);
  client.once("end", () => void markAgain());
}
