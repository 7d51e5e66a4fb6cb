import { accessTo, type BaseConnection, type Fetch } from "@orgworld/runtime";
import { OrgworldError } from "@orgworld/store";
import type { Vendor } from "./spec.ts";
import { createTarget } from "./targets.ts";
import { runTour, type Tour } from "./tour.ts";

/** Our own calls cost nothing, and the more records they see, the surer it is which fields are optional. */
const BREADTH = 100;

/** orgworld's side of a comparison: the same probes, without a socket. */
export async function tourWorld(vendor: Vendor, connection: BaseConnection & { readonly fetch: Fetch }): Promise<Tour> {
  const target = createTarget(vendor, accessTo(connection, vendor));
  const tour = await runTour(target, { fetch: connection.fetch, breadth: BREADTH });
  if (tour.stopped === null) return tour;
  throw new OrgworldError("misuse", `This world's own ${vendor.name} did not answer ${tour.stopped}.`);
}
