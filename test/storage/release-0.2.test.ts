import { openSnapshot, openTrial, readRun } from "orgworld";
import { expect, test } from "vitest";
import { digestRows, expectSnapshot, fixture, unpackedRun } from "./digests.ts";
import expected from "./fixtures/release-0.2/expected.json" with { type: "json" };
import own from "./fixtures/release-0.2/world.ts";

const { systems, scripts } = own;

test("its snapshot asks for its extension and script, and then opens and goes on as it would have", async () => {
  const path = fixture("release-0.2/trial.snapshot");
  await expect(openSnapshot(path, { systems: systems.slice(0, 1), scripts })).rejects.toThrow("replace auth.test");
  await expect(openSnapshot(path, { systems })).rejects.toThrow('the script "lunch"');
  expectSnapshot(await openSnapshot(path, { systems, scripts }), expected);
});

test("each trial of its run opens with its rows, and is graded as it was", async () => {
  const path = unpackedRun("release-0.2");
  const found = {};
  for (const { id, task, outcome } of (await readRun(path, { systems, regrade: true })).results) {
    const trial = await openTrial(path, id, { systems });
    found[id] = `${task.name} ${outcome} ${digestRows(trial.state(), expected.columns)}`;
  }
  expect(found).toEqual(expected.trials);
});
