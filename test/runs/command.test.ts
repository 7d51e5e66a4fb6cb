import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { COMMAND, orgworld, ROOT, run, scratch, serverForTest } from "../support/command.ts";

const GREETING = ["eval", "greeting", "--preset", "startup", "--scale", "0.3"];

test("eval reports, writes JUnit, meets a threshold, merges, grades again, compares and reopens", async () => {
  const cwd = scratch();
  const evaluate = (...flags) => orgworld(flags, { cwd, env: { ORGWORLD_CONTROL_TOKEN: "secret" } });
  const polite = [
    ...GREETING,
    "-k",
    "8",
    "--command",
    'echo "Hello$ORGWORLD_CONTROL_TOKEN"',
    "--threshold",
    "90%",
    "--metric",
    "pass^4",
  ];
  for (const part of [1, 2])
    expect(await evaluate(...polite, "--shard", `${part}/2`, "--out", `${part}.jsonl`)).toMatchObject({ code: 0 });
  const merged = await evaluate("eval", "--from", "1.jsonl", "2.jsonl", "--regrade", "--out", "all.jsonl", "--json");
  const { results, outcomes } = JSON.parse(merged.stdout);
  expect([outcomes.pass, results[0].answer]).toEqual([8, "Hello"]);
  expect((await evaluate("eval", "--from", "1.jsonl", "--out", "all.jsonl")).stderr).toContain("all.jsonl exists");

  const mute = await evaluate(
    ...GREETING,
    "-k",
    "8",
    "--baseline",
    "all.jsonl",
    "--junit",
    "out/junit.xml",
    "--threshold",
    "0.5",
    "--",
    "true",
  );
  expect(mute).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/8\/8 +greeting +There is a reply[^]*worse by more than noise[^]*FAIL/),
  });
  expect(readFileSync(join(cwd, "out/junit.xml"), "utf8")).toContain('failures="8"');

  const { stop } = await serverForTest(["--run", join(cwd, "all.jsonl"), "--trial", results[0].id]);
  expect(await stop()).toMatchObject({ code: 0, printed: { pass: true } });
});

test("Ctrl+C ends the agents and keeps what has finished", async () => {
  const cwd = scratch();
  writeFileSync(
    join(cwd, "agent.sh"),
    "if [ -e first ]; then echo $$ > pid; exec sleep 60; fi; touch first; echo Hello",
  );
  const flags = [...GREETING, "-k", "3", "--concurrency", "1", "--out", "run.jsonl", "--", "sh", "agent.sh"];
  const child = spawn(process.execPath, [COMMAND, ...flags], { cwd });
  await vi.waitFor(() => expect(existsSync(join(cwd, "pid"))).toBe(true), 60_000);
  child.kill("SIGINT");
  expect((await once(child, "exit"))[0]).toBe(130);
  expect(readFileSync(join(cwd, "run.jsonl"), "utf8").trim().split("\n")).toHaveLength(1);
  await vi.waitFor(
    () => expect(() => process.kill(Number(readFileSync(join(cwd, "pid"), "utf8")), 0)).toThrow(),
    10_000,
  );
});

test.each([
  [[], "Give one agent"],
  [["--command", "true", "--threshold", "80"], '--threshold is "80", but must be a share'],
  [["--command", "true", "--fault-set", "slack:timeout"], "must be a name, or a name and a rule"],
  [["--command", "true", "--out", "a", "--junit", "./a"], "a report would overwrite"],
  [["--from", "missing.jsonl"], "missing.jsonl: there is no such file"],
])("eval %j is refused before anything runs", async (flags, cause) => {
  expect(await orgworld(["eval", ...flags])).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});

test("1,000 trials at a concurrency of 50 show no cross-talk, and leave no memory behind", async () => {
  const { stdout, stderr } = await run(process.execPath, ["--expose-gc", `${ROOT}test/runs/crowd.mjs`]);
  expect(stderr).toBe("");
  const { growth, ...counts } = JSON.parse(stdout);
  expect(counts).toEqual({ passes: 1000, most: 50, strangers: 0 });
  expect(growth).toBeLessThan(3 * 1024 * 1024);
});
