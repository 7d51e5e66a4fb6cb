import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compareRuns, createWorld, defineStoryline, openTrial, readRun, runTrials } from "orgworld";
import { expect, test } from "vitest";
import { orgworld, scratch } from "../support/command.ts";
import { echo, post, TINY } from "../support/echo-task.ts";

/** The same options as far as a run can tell, for a generator that has changed between two releases. */
function release(summary) {
  function* tell(scene) {
    if (summary === undefined) throw new Error("Nothing may be generated here.");
    const author = yield* scene.until(scene.cast("author", "operations"), scene.time);
    scene.as(author).createTicket({ project: scene.org.projects.operations, summary });
  }
  return { ...TINY, tasks: [echo], storylines: [defineStoryline({ name: "change", count: 1, tell })] };
}
const [earlier, later, broken] = [release("Earlier"), release("Later"), release(undefined)];
const agent = (given) => post(given).then(() => "Done");
const run = (world, options) => runTrials({ world, agent, tasks: ["echo"], k: 2, concurrency: 1, ...options });
const linesOf = (path) => readFileSync(path, "utf8").trimEnd().split("\n");
const companiesOf = ({ results }) => [...new Set(results.map(({ company }) => company))];

async function saved(world, options) {
  const out = join(scratch(), "run.jsonl");
  return { out, ...(await run(world, { out, ...options })) };
}

test("a run holds each company once, and reopens and regrades on it whatever the generator gives now", async () => {
  const { out, results } = await saved(earlier, { seeds: 2 });
  const lines = linesOf(out).map((line) => JSON.parse(line));
  expect(lines.map((line) => "companySnapshot" in line)).toEqual([true, false, true, false]);
  expect(lines.map(({ company }) => company)).toEqual(results.map(({ company }) => company));
  expect(companiesOf({ results })).toHaveLength(2);

  const { tickets } = (await createWorld(earlier)).state();
  expect((await createWorld(later)).state().tickets).not.toEqual(tickets);
  for (const { storylines } of [later, broken, {}]) {
    expect((await openTrial(out, results[1].id, { storylines })).state().tickets).toEqual(tickets);
    expect((await readRun(out, { regrade: true, tasks: [echo], storylines })).outcomes.pass).toBe(4);
  }
  await expect(readRun(out, { regrade: true })).rejects.toThrow('needs the task "echo" in version 1');
});

test("a company that is missing or exchanged is refused", async () => {
  const { out, results } = await saved(earlier, { seeds: [42, 43] });
  const [first, second, other] = linesOf(out).map((line) => JSON.parse(line));
  const open = (...lines) => {
    writeFileSync(out, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
    return openTrial(out, results[1].id);
  };
  await expect(open(second)).rejects.toThrow(`Its company ${second.company} is missing`);
  const company = "0123456789abcdef";
  await expect(
    open({ ...first, company, companySnapshot: other.companySnapshot }, { ...second, company }),
  ).rejects.toThrow(`not the one with the digest ${company}`);
  await expect(open({ ...first, attempt: "one" })).rejects.toThrow(/run.jsonl:1: .*damaged at "attempt"/);
});

test("resuming, merging and comparing refuse another company", async () => {
  const [one, two] = [await saved(earlier, { shard: "1/2" }), await saved(later, { shard: "2/2" })];
  await expect(run(later, { out: one.out })).rejects.toThrow("another company for seed 42");
  await expect(readRun([one.out, two.out])).rejects.toThrow("they differ in the company of seed 42");
  expect(() => compareRuns(one, two)).toThrow("it ran on another company");

  writeFileSync(two.out, [...linesOf(one.out), ...linesOf(two.out), ""].join("\n"));
  expect((await readRun(two.out)).isMixed).toBe(true);
  expect((await run(earlier, { out: one.out })).trials).toBe(2);
  expect(linesOf(one.out).filter((line) => line.includes("companySnapshot"))).toHaveLength(1);
});

test("with a baseline, the agent runs on its companies where the options are the same", async () => {
  const baseline = await saved(earlier);
  const candidate = await saved(broken, { baseline: baseline.out });
  expect(companiesOf(candidate)).toEqual(companiesOf(baseline));
  expect(compareRuns(baseline, candidate)).toMatchObject({ verdict: "noise", cases: 1, candidate: 1 });
  const [{ id }] = baseline.results;
  const [before, after] = [await openTrial(baseline.out, id), await openTrial(candidate.out, id)];
  expect([after.fingerprint(), after.journal()]).toEqual([before.fingerprint(), before.journal()]);

  const [same, otherSeed] = companiesOf(await run(earlier, { baseline: baseline.out, seeds: 2 }));
  expect([same, otherSeed === same]).toEqual([baseline.results[0].company, false]);
  const withoutStoryline = await run({ ...TINY, tasks: [echo] }, { baseline: baseline.out });
  expect(companiesOf(withoutStoryline)).not.toContain(same);
});

test("so does the command, whose merged file and report need no generator either", async () => {
  const cwd = scratch();
  const baseline = await saved(earlier, { tasks: ["greeting"], agent: () => "Hello", k: 5 });
  writeFileSync(
    join(cwd, "world.ts"),
    `import { defineStoryline } from "orgworld";
    export default { ...${JSON.stringify(TINY)}, storylines: [defineStoryline({ name: "change", count: 1, *tell() { throw new Error("Generated") } })] };`,
  );
  const evaluate = (...flags) => orgworld(["eval", "--world", "world.ts", "--json", ...flags], { cwd });
  const passed = await evaluate("greeting", "--baseline", baseline.out, "--command", "echo Hello");
  expect(JSON.parse(passed.stdout)).toMatchObject({ pass: true, comparison: { cases: 1 } });

  const failed = await saved(earlier, { agent: (given) => post(given, "", "wrong").then(() => "Done") });
  await evaluate("--from", failed.out, "--out", "merged.jsonl");
  await evaluate("--from", "merged.jsonl", "--html", "report.html");
  const report = readFileSync(join(cwd, "report.html"), "utf8");
  expect([report.includes("#echo"), report.includes("Rows go by their ids")]).toEqual([true, false]);
});
