import { accessTo, type BaseConnection, type Fetch, matchRoute, type Probe, type Sample } from "@orgworld/runtime";
import { OrgworldError } from "@orgworld/store";
import { type ClientOptions, read } from "./client.ts";
import { createSample, valuesAt, type Vendor } from "./spec.ts";
import { createTarget, type Target } from "./targets.ts";

export interface Skip {
  readonly operation: string;
  readonly reason: string;
}

/** The answers of one service. */
export interface Tour {
  readonly vendor: Vendor;
  readonly samples: readonly Sample[];
  readonly skipped: readonly Skip[];
  /** Why the calls ended early, if they did. */
  readonly stopped: string | null;
}

export interface TourOptions extends ClientOptions {
  /** How many records of a list are read one by one. */
  readonly breadth?: number;
}

/** An id comes from the service, so it must not be able to change the path or the query that it is put in. */
const ID = /^\w[\w-]{0,255}$/;

function expandPaths({ paths, ids }: Probe, samples: readonly Sample[], breadth: number): readonly string[] {
  if (!ids) return paths;
  const [source, ...keys] = ids;
  const found = samples.flatMap(({ operation, answer }) => (operation === source ? valuesAt(answer, keys) : []));
  const usable = found.flatMap((id) =>
    (typeof id === "string" || typeof id === "number") && ID.test(String(id)) ? String(id) : [],
  );
  // From all over the list, because its first records are often alike.
  const step = Math.max(1, Math.floor(usable.length / breadth));
  const chosen = usable.filter((_id, place) => place % step === 0).slice(0, breadth);
  return chosen.flatMap((id) => paths.map((path) => path.replace("{}", id)));
}

/** Calls a vendor's probes one after another, and nothing else. */
export async function runTour(target: Target, { breadth = 3, ...client }: TourOptions): Promise<Tour> {
  const { vendor } = target;
  const samples: Sample[] = [];
  const skipped: Skip[] = [];
  for (const probe of vendor.drift.probes) {
    const { operation } = probe;
    const earlier = samples.length;
    let reason = "there is no record to ask about";
    for (const each of expandPaths(probe, samples, breadth)) {
      const [path = "", query] = each.split("?");
      // An id such as "createmeta" would lead to another operation.
      if (matchRoute(vendor, "GET", path).endpoint?.name !== operation) continue;
      const result = await read(target, each, client);
      if ("answer" in result)
        samples.push(createSample(vendor, operation, path, new URLSearchParams(query), result.answer));
      else if (result.isFinal || samples.length === 0)
        return { vendor, samples, skipped, stopped: `${operation}: ${result.failure}` };
      else reason = result.failure;
    }
    if (samples.length === earlier) skipped.push({ operation, reason });
  }
  return { vendor, samples, skipped, stopped: null };
}

/** Our own calls cost nothing, and the more records they see, the surer it is which fields are optional. */
const BREADTH = 100;

/** orgworld's side of a comparison: the same probes, without a socket. */
export async function tourWorld(vendor: Vendor, connection: BaseConnection & { readonly fetch: Fetch }): Promise<Tour> {
  const target = createTarget(vendor, accessTo(connection, vendor));
  const tour = await runTour(target, { fetch: connection.fetch, breadth: BREADTH });
  if (tour.stopped === null) return tour;
  throw new OrgworldError("misuse", `This world's own ${vendor.name} did not answer ${tour.stopped}.`);
}
