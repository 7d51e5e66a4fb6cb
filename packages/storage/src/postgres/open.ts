import type { RepositoryLimits, StoredWorld } from "@orgworld/runtime";
import { loadPg } from "../optional.ts";
import type { PostgresRepository, WorldRestorer } from "./repository.ts";

/** The repository imports pg through Drizzle, so it is loaded only once pg is known to be there. */
export async function openRepository<World extends StoredWorld>(
  url: string,
  limits: RepositoryLimits,
  restorer: WorldRestorer<World>,
): Promise<PostgresRepository<World>> {
  await loadPg();
  return (await import("./repository.ts")).PostgresRepository.open(url, limits, restorer);
}
