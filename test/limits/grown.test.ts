import { test } from "vitest";
import { expectBounded, grownRequests, TOURS } from "./grown-requests.ts";

/** The sweeps send them all. */
const ONE_IN = 50;

test.for(Object.keys(TOURS))("a sample of grown requests to %s is answered or refused within bounds", async (system) => {
  const all = await grownRequests(system, { seed: 1, rounds: 1 });
  for (const request of all.filter((_, index) => index % ONE_IN === 0)) await expectBounded(request);
});
