import type { KeeperLimits, Kept } from "@orgworld/runtime";
import { loadPg } from "../optional.ts";
import type { PostgresKeeper, Revival } from "./repository.ts";

/** The keeper imports pg through Drizzle, so it is loaded only once pg is known to be there. */
export async function openKeeper<World extends Kept>(
  url: string,
  limits: KeeperLimits,
  revival: Revival<World>,
): Promise<PostgresKeeper<World>> {
  await loadPg();
  return (await import("./repository.ts")).PostgresKeeper.open(url, limits, revival);
}
