import type { BaseConnection, Fetch, System } from "@orgworld/runtime";
import { OrgworldError } from "@orgworld/store";
import { type Given, targetOf } from "./targets.ts";
import { type Tour, tourOf } from "./tour.ts";
import type { Vendor } from "./vendor.ts";

/** Our own calls cost nothing, and the more records they see, the surer it is which fields are optional. */
const BREADTH = 100;

/** orgworld's side of a comparison: the same probes, without a socket. */
export async function tourOfWorld(
  vendor: Vendor,
  connection: BaseConnection & { readonly fetch: Fetch },
  systems: readonly System[],
): Promise<Tour> {
  const target = targetOf(vendor, connection[vendor.name as keyof BaseConnection] as Given);
  const tour = await tourOf(target, { fetch: connection.fetch, systems, breadth: BREADTH });
  if (tour.stopped === null) return tour;
  throw new OrgworldError("misuse", `This world's own ${vendor.name} did not answer ${tour.stopped}.`);
}
