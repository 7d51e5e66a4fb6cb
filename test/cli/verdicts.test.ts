import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { listTasks, openSnapshot, openTrial, readRun, runTrials } from "orgworld";
import { expect, onTestFinished, test } from "vitest";
import { smallWorld } from "../support/apis.ts";
import { COMMAND, orgworld, scratch, serverForTest } from "../support/command.ts";

const GREETING = ["--preset", "startup", "--task", "greeting"];
const needsAnswer = expect.objectContaining({ code: "answer-needed" });

function started(...args) {
  const child = spawn(process.execPath, [COMMAND, ...args]);
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

test("no task fails a right agent because the grader was not given its reply", async () => {
  const world = await smallWorld();
  const undecided = [];
  for (const { name } of listTasks()) {
    const trial = world.trial(name);
    await trial.solve();
    if (trial.grade({ answer: null }).pass) expect(trial.grade().pass).toBe(true);
    else {
      undecided.push(name);
      expect(() => trial.grade()).toThrow(needsAnswer);
      expect(trial.grade({ answer: "" }).pass).toBe(false);
    }
  }
  expect(undecided).toHaveLength(7);
});

test("a goal that fails whatever was said needs no reply, and one way that lacks only the reply does", async () => {
  const world = await smallWorld();
  const both = (goal) => [goal.created("messages", {}), goal.answer("Done")];
  expect(world.check(both).summary).toMatch(/^FAIL[^]*The grader was given no reply/);
  const either = (goal) =>
    goal.either(
      () => goal.created("messages", {}),
      () => goal.answer("Done"),
    );
  expect(() => world.check(either)).toThrow(needsAnswer);
});

test("snapshots and runs keep silence apart from a reply that was not given", async () => {
  const world = await smallWorld();
  const [unknown, silent, out] = ["unknown", "silent", "run.jsonl"].map((name) => join(scratch(), name));
  await world.trial("greeting").save(unknown);
  await world.trial("greeting").save(silent, { answer: null });
  const opened = await openSnapshot(unknown);
  expect(() => opened.grade()).toThrow(needsAnswer);
  expect((await openSnapshot(silent)).grade().pass).toBe(false);

  await runTrials({ world: { preset: "startup" }, tasks: ["greeting"], agent: async () => undefined, out });
  const [{ id, outcome }] = (await readRun(out, { regrade: true })).results;
  expect([outcome, (await openTrial(out, id)).grade().pass]).toEqual(["fail", false]);
});

test("with no reply, the control API and serve give no verdict", async () => {
  const { control, stop } = await serverForTest(GREETING);
  expect(await control("POST", "/worlds/default/grade")).toMatchObject({
    status: 400,
    body: { error: { code: "answer-needed" } },
  });
  expect((await control("POST", "/worlds/default/grade", { answer: null })).body.pass).toBe(false);
  expect(await stop()).toEqual({ code: 2, printed: undefined });
});

test.each([
  ["\uFEFFHello!\r\n", [], 0],
  ["", [], 1],
  [Buffer.from("\uFEFFHello!", "utf16le"), [], 2],
  ["Hello!", ["--fault", "jira:timeout"], 2],
])("serve reads the reply when it stops: %#", async (reply, flags, code) => {
  const file = join(scratch(), "reply.txt");
  const { stop } = await serverForTest([...GREETING, "--answer-file", file, ...flags]);
  writeFileSync(file, reply);
  expect((await stop()).code).toBe(code);
});

test.each(["serve", "mcp"])("%s refuses a reply from an earlier trial", async (command) => {
  const file = join(scratch(), "reply.txt");
  writeFileSync(file, "Hello!");
  expect(await orgworld([command, ...GREETING, "--answer-file", file])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("holds a reply already"),
  });
});

test.each([
  ["Hello!", (child) => child.stdin.end(), 0, "PASS"],
  ["", (child) => child.kill("SIGTERM"), 1, "FAIL"],
  [undefined, (child) => child.stdin.end(), 2, "reply is needed"],
])("mcp reads the reply when its client leaves: %#", async (reply, leave, code, said) => {
  const file = join(scratch(), "reply.txt");
  const child = started("mcp", ...GREETING, "--answer-file", file);
  child.stdin.write('{"jsonrpc":"2.0","id":1,"method":"ping"}\n');
  await once(child.stdout, "data");
  if (reply !== undefined) writeFileSync(file, reply);
  leave(child);
  const [stderr, [exitCode]] = await Promise.all([text(child.stderr), once(child, "exit")]);
  expect([exitCode, stderr]).toEqual([code, expect.stringContaining(said)]);
});

test("a bare mcp says that its world is a new one", async () => {
  const child = started("mcp");
  child.stdin.end();
  expect(await text(child.stderr)).toContain("a new world of its own");
});

test("serve keeps the control token off standard output, and the control API on loopback", async () => {
  const child = started("serve", "--preset", "startup", "--port", "0", "--json", "--host", "127.0.0.2");
  const [[out], [error]] = await Promise.all(
    [child.stdout, child.stderr].map((each) => once(createInterface(each), "line")),
  );
  const { url, token } = JSON.parse(error).control;
  expect(out).not.toContain(token);
  expect(JSON.parse(out)).toMatchObject({ url: expect.stringContaining("//127.0.0.2:"), control: { url } });
  expect(new URL(url).hostname).toBe("127.0.0.1");
  expect((await fetch(`${url}/health`, { headers: { authorization: `Bearer ${token}` } })).status).toBe(200);
});
