import { createHash } from "node:crypto";
import { listTasks } from "orgworld";
import { expect } from "vitest";
import { digest } from "../storage/digests.ts";
import digests from "./digests.json" with { type: "json" };

const ALARM = `The same options now give another company, or other tasks. If that is meant, raise the package's version,
say in its changelog that the generator changed, and add an entry for it to digests.json. Never edit a released entry`;

function digestValues(values) {
  const hash = createHash("sha256");
  for (const value of values) hash.update(`${JSON.stringify(value)}\n`);
  return hash.digest("hex").slice(0, 16);
}

function digestWorld(world) {
  const columns = Object.entries(world.state()).flatMap(([table, rows]) =>
    Object.keys(rows[0] ?? {}).map((column) => [`${table}.${column}`, digestValues(rows.map((row) => row[column]))]),
  );
  const tasks = listTasks().map(({ name }) => {
    const trials = [0, 1].map((variant) => world.trial(name, { variant }));
    return [`task ${name}`, digestValues(trials.flatMap(({ facts, instruction }) => [facts, instruction]))];
  });
  return digest(Object.fromEntries([...columns, ...tasks]));
}

export function expectGolden(preset, world) {
  expect(digestWorld(world), ALARM).toBe(digests.at(-1)[preset]);
}
