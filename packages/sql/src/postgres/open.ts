import type { KeeperLimits, Kept } from "@orgworld/kit";
import { loadPg } from "../optional.ts";
import type { PostgresKeeper, Revival } from "./keeper.ts";

/** The keeper imports pg through Drizzle, so it is loaded only once pg is known to be there. */
export async function openKeeper<World extends Kept>(
  url: string,
  limits: KeeperLimits,
  revival: Revival<World>,
): Promise<PostgresKeeper<World>> {
  await loadPg();
  return (await import("./keeper.ts")).PostgresKeeper.open(url, limits, revival);
}
