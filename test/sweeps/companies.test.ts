import { NOISE_KINDS } from "@orgworld/core";
import { expect, test } from "vitest";
import { AWKWARD_NOWS, faultsIn } from "../company/invariants.ts";
import { smallWorld } from "../support/apis.ts";

const kindsIn = (world) => new Set(world.noise.all().map(({ kind }) => kind));

test.each(NOISE_KINDS)("the dial for %s makes that kind and no other", async (kind) => {
  expect(kindsIn(await smallWorld({ scale: 2, noise: { all: 0, [kind]: 5 } }))).toEqual(new Set([kind]));
});

test.each(AWKWARD_NOWS)("a small company is coherent on %s", async (now) => {
  expect(faultsIn(await smallWorld({ seed: now, now }))).toEqual([]);
});

test.each([
  ["the least that can be asked for", { scale: 0.1, sizes: { days: 60, incidents: 0 } }],
  ["all the noise there is", { noise: 5 }],
  ["a long past", { sizes: { days: 730 } }],
  ["a head office far to the east", { company: { timeZone: "Pacific/Auckland" } }],
])("a company with %s is coherent", async (_, options) => {
  expect(faultsIn(await smallWorld(options))).toEqual([]);
});
