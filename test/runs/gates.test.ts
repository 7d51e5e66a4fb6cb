import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openSnapshot } from "orgworld";
import { expect, test } from "vitest";
import { orgworld, scratch } from "../support/command.ts";

const GREETING = ["eval", "greeting", "--preset", "startup", "--scale", "0.1"];
const HELLO = ["--command", "echo Hello"];

function folderWith(files = {}) {
  const cwd = scratch();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);
  return { cwd, run: (...flags) => orgworld(flags, { cwd }) };
}

const refusal = (cause) => ({ code: 2, stderr: expect.stringContaining(cause) });

test("a run that lacks a shard passes no threshold, and one of its trials becomes a snapshot", async () => {
  const { cwd, run } = folderWith();
  await run(...GREETING, ...HELLO, "-k", "2", "--shard", "1/2", "--out", "1.jsonl");
  const gated = await run("eval", "--from", "1.jsonl", "--threshold", "0.5", "--json");
  expect(gated).toMatchObject(refusal("1 of its 2 trials are missing"));
  const { pass, results } = JSON.parse(gated.stdout);
  expect(pass).toBe(false);

  const save = ["export", "--run", "1.jsonl", "--trial", results[0].id, "--out"];
  expect(await run(...save, "trial.snapshot")).toMatchObject({ code: 0 });
  expect((await openSnapshot(join(cwd, "trial.snapshot"))).grade().pass).toBe(true);
  expect(await run(...save, "trial.snapshot")).toMatchObject(refusal("Add --force"));
  expect(await run(...save, "rows.jsonl")).toMatchObject(refusal("Give --out a folder"));
});

test("a run that is mostly unsupported passes no threshold", async () => {
  const { run } = folderWith({
    "agent.mjs": `let trials = 0;
      export default async ({ connection: { slack } }) => {
        if (trials++ > 0) await fetch(slack.url + "admin.users.list", { headers: { authorization: "Bearer " + slack.token } });
        return "Hello";
      };`,
  });
  expect(await run(...GREETING, "-k", "3", "--agent", "agent.mjs", "--threshold", "1")).toMatchObject(
    refusal("2 of its 3 trials failed after a call that orgworld lacks"),
  );
});

test.each([
  ["exits", "process.exit(0)"],
  ["leaves a rejection behind", 'Promise.reject(new Error("stray")); await new Promise(() => {})'],
])("an agent module that %s does not decide the exit code", async (_how, code) => {
  const { run } = folderWith({ "agent.mjs": `export default async () => { ${code} };` });
  expect(await run(...GREETING, "--agent", "agent.mjs")).toMatchObject(refusal("before the run ended"));
});

test.each([
  [["--", "no-such-program"], "no-such-program: there is no such file"],
  [["--agent", "agnet.ts"], "agnet.ts: there is no such file"],
  [[...HELLO, "-k", "3", "--metric", "pass^5"], "no higher than pass^3"],
  [[...HELLO, "--timeout", "30"], '--timeout is "30", but must be a duration'],
])("%j is misuse, and costs no trial", async (flags, cause) => {
  expect(await folderWith().run(...GREETING, ...flags)).toMatchObject({ ...refusal(cause), stdout: "" });
});

test("a set of faults that never fired gets a warning", async () => {
  const sets = ["--fault-set", "calm", "--fault-set", "flaky=slack:server-error"];
  const { stderr } = await folderWith().run(...GREETING, ...HELLO, ...sets);
  expect(stderr).toBe('warning: no fault of the set "flaky" fired in these trials, so none was tested.\n');
});

test("a run does not resume after its task was edited", async () => {
  const { cwd, run } = folderWith({
    "world.ts": `export default { preset: "startup", scale: 0.1, tasks: [{
      name: "own", version: 1, summary: "Say it.", bind: (world) => world.actor.id, asker: (id) => id,
      instruction: () => "Say hello.", goal: (goal) => goal.answer(/Hello/) }] };`,
  });
  const evaluate = () => run("eval", "own", "--world", "world.ts", ...HELLO, "--out", "run.jsonl");
  expect([(await evaluate()).code, (await evaluate()).code]).toEqual([0, 0]);
  const file = join(cwd, "world.ts");
  writeFileSync(file, readFileSync(file, "utf8").replace("/Hello/", "/Bye/"));
  expect(await evaluate()).toMatchObject(refusal("another setting for tasks"));
});
