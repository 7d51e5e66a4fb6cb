import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createWorld, openTrial, readRun, runTrials } from "orgworld";
import { expect, test } from "vitest";
import { unpackedRun } from "../storage/digests.ts";
import { orgworld, scratch } from "../support/command.ts";
import { echo, TINY } from "../support/echo-task.ts";
import { refusal } from "./support.ts";

const greet = (options) => runTrials({ agent: () => "Hello", tasks: ["greeting"], world: TINY, ...options });

test("a trial of the user's task is never graded by a built-in one of the same name", async () => {
  const out = join(scratch(), "run.jsonl");
  const own = { ...echo, name: "greeting", goal: (goal) => goal.answer(/swordfish/) };
  const { results } = await greet({ tasks: [own], out });
  await expect(readRun(out, { regrade: true })).rejects.toThrow('needs the task "greeting"');
  const opened = await openTrial(out, results[0].id);
  expect(() => opened.grade()).toThrow('needs the task "greeting"');
  expect((await readRun(out, { regrade: true, tasks: [own] })).outcomes.fail).toBe(1);
});

test.each([
  ["nothing", () => {}, true],
  ["its rules", (world) => world.faults.clear(), false],
  ["its clock", (world) => [world.clock.advance("3d"), world.checkpoint()], false],
])("a snapshot in which %s changed has the cases of its options: %#", async (_what, change, isSame) => {
  const [snapshot, moved, plain] = ["snapshot", "moved", "plain"].map((name) => join(scratch(), name));
  const options = { ...TINY, faults: [{ system: "jira", kind: "timeout" }] };
  const world = await createWorld(options);
  change(world);
  await world.save(snapshot);
  const [fromSnapshot] = (await greet({ world: snapshot, out: moved })).results;
  const [fromOptions] = (await greet({ world: options, out: plain })).results;
  expect(fromSnapshot.case === fromOptions.case).toBe(isSame);

  // Both files hold one company, which the process then has in its cache.
  await readRun(moved, { regrade: true });
  const [again] = (await greet({ world: options, baseline: plain })).results;
  expect(again.task.instruction).toBe(fromOptions.task.instruction);
});

test("a baseline that mixes runs gives no verdict", async () => {
  const [mixed, other] = ["mixed", "other"].map((name) => join(scratch(), name));
  await greet({ out: mixed });
  await greet({ out: other, label: "other" });
  appendFileSync(mixed, readFileSync(other));
  expect(await orgworld(["eval", "--from", other, "--baseline", mixed])).toMatchObject(refusal("baseline mixes runs"));
});

test("a run of format 1 says that its companies are unknown, and that migrating it needs the user's code", async () => {
  const run = unpackedRun();
  expect((await orgworld(["eval", "--from", run, "--baseline", run])).stdout).toContain("holds no companies");
  await expect(readRun(run, { regrade: true })).rejects.toThrow(/orgworld migrate .* --world YOUR_WORLD_FILE/);
});
