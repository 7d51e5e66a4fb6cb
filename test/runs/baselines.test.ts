import { join } from "node:path";
import { compareRuns, runTrials } from "orgworld";
import { expect, test } from "vitest";
import { Random } from "../../packages/store/src/random.ts";
import { TINY } from "../support/echo-task.ts";
import { folderWith, refusal } from "./support.ts";

const task = (name, changes = {}) => ({
  name,
  version: 1,
  summary: "Say yes.",
  bind: (world) => world.actor.id,
  asker: (id) => id,
  instruction: () => name,
  goal: (goal) => goal.answer(/yes/),
  ...changes,
});
const TASKS = [task("a"), task("b"), task("c")];

/** A run in which the agent fails the tasks whose names are in `failed`. */
function failing(failed, options = {}) {
  const agent = ({ instruction }) => (failed.includes(instruction) ? "no" : "yes");
  return runTrials({ agent, tasks: TASKS, world: TINY, variants: 5, ...options });
}

test.each([{}, { variants: 1, k: 5 }])(
  "a task that falls from 5 of 5 to 0 of 5 is worse, even if another rises: %j",
  async (size) => {
    expect(compareRuns(await failing("", size), await failing("a", size)).verdict).toBe("worse");
    const masked = compareRuns(await failing("b", size), await failing("a", size));
    expect(masked).toMatchObject({ verdict: "worse", difference: 0, summary: expect.stringContaining("noise, in a.") });
  },
);

test.each([
  ["its version was 1, and is 2", task("c", { version: 2 })],
  ["its instruction has changed", task("c", { instruction: () => "Say it." })],
  ["it is bound to other facts", task("c", { bind: (world) => [world.actor.id], asker: ([id]) => id })],
  ["this run has no scored trial", task("c", { bind: () => JSON.parse("no") })],
  ["this run lacks this task", undefined],
])("a comparison is incomplete where %s", async (reason, changed) => {
  const comparison = compareRuns(await failing(""), await failing("", { tasks: [task("a"), changed ?? task("b")] }));
  expect(comparison.verdict).toBe("incomplete");
  expect(comparison.uncompared).toContainEqual({ task: "c", cases: 5, reason });
  expect(comparison.summary).toMatch(new RegExp(`Not compared[^]*c +5 cases +${reason}`));
});

test("two runs of one agent on 12 tasks are seldom called worse", async () => {
  const tasks = Array.from({ length: 12 }, (_, index) => task(`t${index}`));
  const template = await failing("", { tasks, k: 2 });
  const random = Random.fromSeed("false alarms").stream("draws");
  const drawn = () => ({
    ...template,
    results: template.results.map((result) => ({ ...result, outcome: random() < 0.6 ? "pass" : "fail" })),
  });
  const alarms = Array.from({ length: 300 }, () => compareRuns(drawn(), drawn())).filter(
    ({ verdict }) => verdict === "worse",
  );
  expect(alarms.length).toBeLessThan(24);
});

test("the exit code follows the comparison", async () => {
  const { cwd, run } = folderWith();
  const save = (name, failed, options) => failing(failed, { ...options, out: join(cwd, name) });
  const against = (baseline, file) => run("eval", "--from", file, "--baseline", baseline);
  await save("good", "");
  await save("broken", "a");
  await save("changed", "", { tasks: [task("a"), task("b"), task("c", { version: 2 })] });
  await save("small", "", { variants: 1 });
  await save("three", "", { variants: 3 });
  await save("three-broken", "a", { variants: 3 });
  await save("none", "abc");
  await save("small-broken", "abc", { variants: 1 });
  expect(await against("good", "good")).toMatchObject({ code: 0, stdout: expect.stringContaining("PASS") });
  expect(await against("good", "broken")).toMatchObject({ code: 1, stdout: expect.stringContaining("FAIL") });
  expect(await against("good", "changed")).toMatchObject(refusal("could not be compared with its baseline on c"));
  expect(await against("small", "small")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("too small to tell"),
  });
  expect(await against("three", "three-broken")).toMatchObject(refusal("too few trials to tell"));
  expect(await against("none", "none")).toMatchObject(refusal("could not have been worse"));
  expect(await against("good", "three")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("on 9 of its 15 cases"),
  });
  expect(await against("small", "small-broken")).toMatchObject(refusal("too few trials to tell"));
});
