import { readFileSync } from "node:fs";
import { createWorld } from "orgworld";
import { expect, test } from "vitest";
import { ROOT } from "../support/command.ts";
import digests from "./digests.json" with { type: "json" };
import { expectGolden } from "./golden.ts";

test.each(["startup", "saas"])("%s has the rows and tasks of this version", async (preset) => {
  expectGolden(preset, await createWorld({ preset }));
});

test("each change of the generator has a version of its own, whose changelog speaks of it", () => {
  const sections = readFileSync(`${ROOT}CHANGELOG.md`, "utf8").split(/^## /m).slice(1);
  const versions = digests.map(({ version }) => version);
  expect(new Set(versions).size).toBe(versions.length);
  for (const version of versions) expect(sections.find((text) => text.startsWith(`${version}\n`))).toMatch(/generat/);
  expect(sections[0].split("\n", 1)).toEqual([JSON.parse(readFileSync(`${ROOT}package.json`, "utf8")).version]);
});
