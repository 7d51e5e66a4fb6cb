import type { RepositoryLimits, StoredWorld } from "@orgworld/runtime";
import { loadPg } from "../optional.ts";
import { clientConfig } from "./client.ts";
import type { PostgresRepository, WorldRestorer } from "./repository.ts";

/** The repository imports pg through Drizzle, so it is loaded only once pg is known to be there. */
export async function openRepository<World extends StoredWorld>(
  url: string,
  limits: RepositoryLimits,
  restorer: WorldRestorer<World>,
): Promise<PostgresRepository<World>> {
  const { Client, Pool } = await loadPg();
  const { prepareDatabase } = await import("./prepare.ts");
  const { POOL_SIZE, TIMEOUT } = await import("./pool.ts");
  const { PostgresRepository } = await import("./repository.ts");
  const secret = await prepareDatabase(url);
  // Connecting keeps its short limit. The pool's own also covers the wait for a free connection, which is no outage.
  class PooledClient extends Client {
    constructor() {
      super({ ...clientConfig(url), query_timeout: TIMEOUT });
    }
  }
  const pool = new Pool({
    Client: PooledClient,
    max: POOL_SIZE,
    connectionTimeoutMillis: TIMEOUT,
    allowExitOnIdle: true,
  });
  // A lost connection also fails its next query, which is where it is reported.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
  return new PostgresRepository(url, pool, secret, limits, restorer);
}
