import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runTrials } from "orgworld";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { COMMAND, orgworld, run, scratch, serverForTest, spawnOrgworld } from "../support/command.ts";
import { call, ownProxy } from "./support.ts";

const SMALL = ["--preset", "startup", "--now", "2026-06-01"];
const node = (script, ...args) => ["--", process.execPath, "-e", script, ...args];
/** A name that can never resolve, in case the proxy were ignored. */
const SLACK = `(method, body) => fetch("https://any.slack.example/api/" + method, {
  method: "POST", body: new URLSearchParams({ token: process.env.SLACK_USER_TOKEN, ...body }) }).then((answer) => answer.json())`;
const POST = `(${SLACK})("chat.postMessage", { channel: "#general", text: "Hi all" })`;

beforeEach(async () => {
  await ownProxy();
});

test("it shows the command's output, grades it as the reply, and is set today", async () => {
  const script = `console.log("Hello! " + JSON.parse(process.env.ORGWORLD_CONNECTION).now)`;
  const { code, stdout, stderr } = await spawnOrgworld([
    "run",
    "--task",
    "greeting",
    "--preset",
    "startup",
    ...node(script),
  ]);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^Hello! .*\n\nPASS/)]);
  expect(Math.abs(Date.parse(stdout.split(/\s/)[1]) - Date.now())).toBeLessThan(48 * 3_600_000);
  expect(stderr).toContain("may have ignored the proxy");
});

test("a reader that closes does not hold up the command", async () => {
  const line = `"$0" "$1" run ${SMALL.join(" ")} -- seq 300000 | head -1`;
  expect(await run("sh", ["-c", line, process.execPath, COMMAND])).toMatchObject({
    stdout: "1\n",
    stderr: expect.stringContaining("0 calls"),
  });
});

test("a failed grade exits with 1", async () => {
  const { code, stdout, stderr } = await orgworld(["run", "--task", "kickoff", "--json", ...SMALL, ...node(POST)]);
  expect([code, JSON.parse(stdout).summary]).toEqual([1, expect.stringContaining("Hi all")]);
  expect(stderr).not.toContain("ignored the proxy");
});

test.each([
  ["crashes", [], "process.exit(3)", "exited with code 3"],
  ["lacks a program after a call", [], `${POST}.then(() => process.exit(127))`, /^The command exited with code 127/],
  ["is too slow", ["--timeout", "2s"], "setInterval(() => {}, 1000)", "2"],
])("a command that %s fails, whatever its grade", async (_, flags, script, cause) => {
  const { code, stdout } = await orgworld(["run", "--task", "greeting", "--json", ...flags, ...SMALL, ...node(script)]);
  expect([code, JSON.parse(stdout)]).toMatchObject([1, { pass: false, error: expect.stringMatching(cause) }]);
});

test("with no task it says what changed", async () => {
  const { code, stderr } = await orgworld(["run", ...SMALL, ...node(POST)]);
  expect([code, stderr]).toEqual([0, "1 call changed 1 row.\n"]);
});

test.each([
  [["--", "no-such-program"], "cannot be started"],
  [["--", "echo", "{instruction}"], "needs --task"],
  [["--timeout", "soon", "--", "echo"], "--timeout"],
])("run %j has no verdict", async (args, cause) => {
  expect(await orgworld(["run", ...SMALL, ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});

test("the command gets the task and the stock servers, and none of our secrets", async () => {
  const cwd = scratch();
  const script = `const fs = require("fs"), read = (path) => JSON.parse(fs.readFileSync(path));
    const [, instruction, config] = process.argv;
    fs.writeFileSync("seen.json", JSON.stringify({ instruction, config: read(config), file: read("mcp.json"), env: process.env }));`;
  const args = [
    "run",
    "--task",
    "kickoff",
    "--mcp-config",
    "mcp.json",
    ...SMALL,
    ...node(script, "{instruction}", "{mcp-config}"),
  ];
  await orgworld(args, { cwd, env: { ORGWORLD_CONTROL_TOKEN: "the-real-one", SLACK_BOT_TOKEN: "the-real-one" } });
  const { instruction, config, file, env } = JSON.parse(readFileSync(join(cwd, "seen.json")));
  expect([instruction, config]).toEqual([env.ORGWORLD_INSTRUCTION, file]);
  expect(Object.values(config.mcpServers).map((server) => server.env.HTTPS_PROXY)).toEqual(
    Array(4).fill(env.HTTPS_PROXY),
  );
  expect(JSON.stringify(env)).not.toContain("the-real-one");
  expect([join(cwd, "mcp.json"), env.SSL_CERT_FILE].filter(existsSync)).toEqual([]);

  writeFileSync(join(cwd, "mcp.json"), "mine");
  expect((await orgworld(args, { cwd })).code).toBe(2);
  expect(readFileSync(join(cwd, "mcp.json"), "utf8")).toBe("mine");
});

test("trials that run at once never see each other", async () => {
  const script = `${POST}.then(({ channel }) => (${SLACK})("conversations.history", { channel }))
    .then(({ messages }) => console.log(messages.filter(({ text }) => text === "Hi all").length))`;
  const { results } = await runTrials({
    agent: { command: node(script).slice(1) },
    tasks: ["greeting"],
    world: { preset: "startup", now: "2026-06-01" },
    proxy: true,
    k: 4,
    concurrency: 2,
  });
  expect(results.map(({ answer, callCount }) => [answer, callCount])).toEqual(
    Array.from({ length: 4 }, () => ["1", 2]),
  );
});

test("eval refuses the proxy for a module, whose calls it would not redirect", async () => {
  const { code, stderr } = await orgworld(["eval", "--proxy", "--agent", "agent.ts"]);
  expect([code, stderr]).toEqual([2, expect.stringContaining("--agent cannot be used with --proxy")]);
});

test("serve gives each world an environment of its own", async () => {
  const { connection, control } = await serverForTest(["--proxy", ...SMALL]);
  const { id, connection: made } = (await control("POST", "/worlds", {})).body;
  await call(made.env, "https://slack.com/api/auth.test", { token: made.env.SLACK_BOT_TOKEN });
  expect(made.env.GOOGLE_APPLICATION_CREDENTIALS).not.toBe(connection.env.GOOGLE_APPLICATION_CREDENTIALS);
  const counts = [id, "default"].map(async (world) => (await control("GET", `/worlds/${world}/requests`)).body.length);
  expect(await Promise.all(counts)).toEqual([1, 0]);
  await control("DELETE", `/worlds/${id}`);
  expect([made, connection].map(({ env }) => existsSync(env.GOOGLE_APPLICATION_CREDENTIALS))).toEqual([false, true]);
});

test("serve keeps no files of a world that it refused or dropped as idle", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval", "performance"] });
  onTestFinished(() => vi.useRealTimers());
  const { connection, control } = await serverForTest(["--proxy", ...SMALL, "--idle", "90s", "--max-worlds", "2"]);
  const root = join(connection.env.SSL_CERT_FILE, "..");
  const files = readdirSync(root);
  expect([(await control("POST", "/worlds")).status, (await control("POST", "/worlds")).status]).toEqual([201, 429]);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(readdirSync(root)).toHaveLength(files.length + 1);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(readdirSync(root)).toEqual(files);
});
