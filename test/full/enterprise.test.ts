import { createWorld } from "orgworld";
import { expect, test } from "vitest";
import { expectGolden } from "../company/golden.ts";
import { faultsIn } from "../company/invariants.ts";

const AN_HOUR = 3_600_000;

test("enterprise has a million rows, and is coherent", { timeout: AN_HOUR }, async () => {
  const world = await createWorld({ preset: "enterprise" });
  expect(Object.values(world.state()).flat().length).toBeGreaterThanOrEqual(1_000_000);
  expect(faultsIn(world)).toEqual([]);
});

test("enterprise has the rows and tasks of this version", { timeout: AN_HOUR }, async () => {
  expectGolden("enterprise", await createWorld({ preset: "enterprise" }));
});
