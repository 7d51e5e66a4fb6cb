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
  const { Pool } = await loadPg();
  const { prepareDatabase } = await import("./prepare.ts");
  const { POOL_SIZE, TIMEOUT } = await import("./pool.ts");
  const { PostgresRepository } = await import("./repository.ts");
  const secret = await prepareDatabase(url);
  const pool = new Pool({ ...clientConfig(url), max: POOL_SIZE, query_timeout: TIMEOUT, allowExitOnIdle: true });
  // A lost connection also fails its next query, which is where it is reported.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
  return new PostgresRepository(url, pool, secret, limits, restorer);
}
