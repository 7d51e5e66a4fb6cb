import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { extendSystem, openTrial, readRun, runTrials } from "orgworld";
import { expect, test, vi } from "vitest";
import { COMMAND, run as runProgram, scratch } from "../support/command.ts";
import { echo, post, TINY } from "../support/echo-task.ts";
import { folderWith, GREETING, HELLO, refusal } from "./support.ts";

const measure = (options) =>
  runTrials({ agent: (run) => post(run).then(() => "Done"), tasks: [echo], world: TINY, ...options });

test.each([
  [
    ["--agent", "agent.mjs"],
    { "agent.mjs": 'export { default } from "./reply.mjs";', "reply.mjs": 'export default () => "Hello";' },
  ],
  [["--command", "sh agent.*"], { "agent.sh": "echo Hello" }],
  [["--command", "sh 'agent.sh'"], { "agent.sh": "echo Hello" }],
  [["--command", "echo Hello # agent.py"], { "agent.py": "import os, reply", "reply.py": 'text = "Hello"' }],
])("%j resumes only an unfinished run of the same code", async (agent, files) => {
  const { run, read, write } = folderWith(files);
  const evaluate = () => run(...GREETING, "-k", "3", "--out", "run.jsonl", ...agent);
  await evaluate();
  expect(await evaluate()).toMatchObject({ ...refusal("holds this run, finished"), stdout: "" });

  write("run.jsonl", `${read("run.jsonl").split("\n")[0]}\n`);
  const [name, text] = Object.entries(files).at(-1);
  write(name, text.replace("Hello", "Bye"));
  expect(await evaluate()).toMatchObject(refusal("another setting for agent"));
  write(name, text);
  expect(await evaluate()).toMatchObject({ code: 0, stderr: expect.stringContaining("1 of 3 trials are reused") });
});

test("a run is not resumed in a world with other extensions", async () => {
  const out = join(scratch(), "run.jsonl");
  const systems = [extendSystem("slack", { replace: { "users.list": () => ({ members: [] }) } })];
  await measure({ out, k: 2, shard: "1/2", world: { ...TINY, systems } });
  await expect(measure({ out, k: 2 })).rejects.toThrow("another setting for definitions");
});

test("only the trials that erred are run again, and the run says so", async () => {
  const out = join(scratch(), "run.jsonl");
  const plan = ["pass", "throw", "fail", "pass"];
  async function agent(run) {
    const step = plan.shift();
    if (step === "throw") throw new Error("Out of credit");
    if (step === "pass") await post(run);
  }
  const options = { agent, out, k: 3, concurrency: 1 };
  const { results } = await measure(options);
  await expect(measure(options)).rejects.toThrow("add --rerun-errors");
  const again = await measure({ ...options, rerunErrors: true });
  expect(again.results.map(({ outcome }) => outcome)).toEqual(["pass", "pass", "fail"]);
  expect(again.summary).toContain("1 trial erred at first");
  expect(await readRun(out)).toEqual(again);
  expect((await openTrial(out, results[1].id, { tasks: [echo] })).grade().pass).toBe(true);
});

test("a second run on one file is refused, and a file that two runs wrote opens with all its trials", async () => {
  const { cwd, run, read, write } = folderWith();
  const out = join(cwd, "run.jsonl");
  let second;
  await measure({ out, agent: async () => void (second = await run(...GREETING, ...HELLO, "--out", "run.jsonl")) });
  expect(second).toMatchObject(refusal("another run is writing it"));
  expect(readdirSync(cwd)).toEqual(["run.jsonl"]);

  write("twice.jsonl", read("run.jsonl").repeat(2));
  expect(await readRun(join(cwd, "twice.jsonl"))).toMatchObject({ trials: 2, missing: 0, isMixed: false });
  await measure({ out: join(cwd, "other.jsonl"), label: "other" });
  appendFileSync(out, read("other.jsonl"));
  expect(await readRun(out)).toMatchObject({ outcomes: { pass: 1, fail: 1 }, isMixed: true });
  expect(await run("eval", "--from", "run.jsonl", "--threshold", "0.1")).toMatchObject(refusal("mixes runs"));
});

test("Ctrl+C stops a module in an endless loop, and the run then resumes", async () => {
  const { cwd, run } = folderWith({
    "agent.mjs": `import { existsSync, writeFileSync } from "node:fs";
      let trials = 0;
      export default () => {
        if (trials++ === 0 || existsSync("stuck")) return "Hello";
        writeFileSync("stuck", "");
        for (;;);
      };`,
  });
  const flags = [...GREETING, "-k", "2", "--concurrency", "1", "--agent", "agent.mjs", "--out", "run.jsonl"];
  const child = spawn(process.execPath, [COMMAND, ...flags], { cwd });
  await vi.waitFor(() => expect(existsSync(join(cwd, "stuck"))).toBe(true), 60_000);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([null, "SIGINT"]);
  expect(await run(...flags)).toMatchObject({ code: 0, stderr: expect.stringContaining("1 of 2 trials are reused") });
});

test("a trial that uploads more than one line may hold is saved whole", async () => {
  const out = join(scratch(), "run.jsonl");
  async function agent({ connection: { slack } }) {
    const headers = { authorization: `Bearer ${slack.token}` };
    for (let count = 0; count < 4; count++) {
      const asked = await fetch(`${slack.url}files.getUploadURLExternal?filename=a.bin&length=10000000`, { headers });
      await fetch((await asked.json()).upload_url, { method: "POST", body: Buffer.alloc(10_000_000, count) });
    }
  }
  let journal;
  const { results } = await measure({ agent, out, onResult: (record) => (journal = record.journal) });
  expect(readFileSync(out, "utf8").trim().split("\n").length).toBeGreaterThan(1);
  const reopened = await openTrial(out, results[0].id, { tasks: [echo] });
  expect(JSON.stringify(reopened.journal()) === JSON.stringify(journal)).toBe(true);
});

test.each(["--junit", "--html"])(
  "%s replaces an earlier report and nothing else, and is tried before any trial",
  async (flag) => {
    const { cwd, run, read } = folderWith({ "agent.sh": "touch ran; echo Hello" });
    const report = (path) => run(...GREETING, flag, path, "--", "sh", "agent.sh");
    mkdirSync(join(cwd, "folder"));
    expect(await report("agent.sh")).toMatchObject(refusal("agent.sh: it is not an earlier report"));
    expect(await report("folder")).toMatchObject(refusal("folder: it is a"));
    expect(await report("agent.sh/report")).toMatchObject(refusal("agent.sh/report: "));
    expect([read("agent.sh"), existsSync(join(cwd, "ran"))]).toEqual(["touch ran; echo Hello", false]);
    expect([(await report("report")).code, (await report("report")).code]).toEqual([0, 0]);
  },
);

test("an output that fails during the run loses no other", async () => {
  const { run, read } = folderWith();
  const outputs = ["--out", "run.jsonl", "--junit", "junit.xml", "--html", "report.html"];
  const broken = await run(...GREETING, ...outputs, "--command", "rm run.jsonl; mkdir run.jsonl junit.xml");
  expect(broken).toMatchObject({ code: 2, stdout: expect.stringContaining("1 fail") });
  expect(broken.stderr).toMatch(
    /^error: run.jsonl: .*no longer saved.\nerror: the run cannot be judged. .*\nerror: junit.xml: .*\n$/,
  );
  expect(read("report.html")).toContain("1 trial that did not pass");
});

test.runIf(process.platform === "linux").each([
  ["| true", "1"],
  ["2>&1 | true", "1"],
  ["> /dev/full", "2"],
])("a failing run that is sent %s keeps its report, and does not exit with 0", async (redirection, code) => {
  const { cwd, read } = folderWith();
  const line = `set -o pipefail; "$@" ${redirection}`;
  const flags = [...GREETING, "--command", "true", "--threshold", "1", "--junit", "junit.xml"];
  const ended = await runProgram("bash", ["-c", line, "bash", process.execPath, COMMAND, ...flags], { cwd });
  expect(String(ended.code)).toBe(code);
  expect(read("junit.xml")).toContain('failures="1"');
});
