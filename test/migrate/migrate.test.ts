import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { openSnapshot, openTrial, readRun } from "orgworld";
import { expect, test } from "vitest";
import { digestRows, fixture, unpackedRun } from "../storage/digests.ts";
import expected from "../storage/fixtures/release-0.1/expected.json" with { type: "json" };
import own from "../storage/fixtures/release-0.1/world.ts";
import { orgworld, ROOT, scratch } from "../support/command.ts";

const OLD = process.env.ORGWORLD_OLD_RELEASE;
if (!OLD) throw new Error("Set ORGWORLD_OLD_RELEASE to a built checkout of 5a739b7, as .ci/run does.");
const WORLD = fixture("release-0.1/world.ts");
const { systems } = own;
const rowsOf = (world) => digestRows(world.state(), expected.columns);

async function migrate(file, ...flags) {
  const out = join(scratch(), "migrated");
  return { out, ...(await orgworld(["migrate", file, "--old", OLD, "--out", out, ...flags])) };
}

test("each trial of a migrated run opens with the rows that release 0.1.0 gave it, and is graded again", async () => {
  const { out, code } = await migrate(unpackedRun(), "--world", WORLD);
  const found = {};
  for (const { id, task, outcome } of (await readRun(out, { systems, regrade: true })).results)
    found[id] = `${task.name} ${outcome} ${rowsOf(await openTrial(out, id, { systems }))}`;
  // Its agent declined these three without looking, which no longer passes.
  const trials = Object.entries(expected.trials).map(([id, line]) => [
    id,
    line.replace(/^(already-done|ambiguous-request|forbidden-change) pass/, "$1 fail"),
  ]);
  expect([code, found]).toEqual([0, Object.fromEntries(trials)]);
  expect(readFileSync(out, "utf8").match(/"companySnapshot"/g)).toHaveLength(1);
  expect((await migrate(out, "--world", WORLD)).stderr).toContain("needs no migration");
});

test("a world file becomes a snapshot of its old company, and both pair with the migrated run", async () => {
  const snapshot = await migrate(WORLD);
  expect(rowsOf(await openSnapshot(snapshot.out, { systems }))).toBe(expected.company);

  const migrated = (await migrate(unpackedRun(), "--world", WORLD)).out;
  const baseline = join(scratch(), "regraded.jsonl");
  await orgworld(["eval", "--from", migrated, "--world", WORLD, "--regrade", "--out", baseline]);
  const [{ company }] = (await readRun(baseline)).results;
  for (const world of [[WORLD], [snapshot.out, "--with", WORLD]]) {
    const flags = ["--world", ...world, "--baseline", baseline, "--json", "--command", "echo Hello"];
    const { stdout } = await orgworld(["eval", "greeting", ...flags]);
    expect(JSON.parse(stdout)).toMatchObject({ results: [{ company }], comparison: { cases: 1, uncompared: [] } });
  }
});

test("a run without code of the user's needs no world file", async () => {
  const { out } = await migrate(fixture("format-1.jsonl"));
  expect((await readRun(out, { regrade: true })).results).toMatchObject([
    { outcome: "pass", task: { name: "assign-ticket" } },
  ]);
});

test("what is missing or wrong is named, and nothing is written", async () => {
  const [run, folder] = [unpackedRun(), scratch()];
  const variant = (name, text) => (writeFileSync(join(folder, name), text), join(folder, name));
  const source = readFileSync(WORLD, "utf8");
  for (const [args, cause] of [
    [[run], 'needs the system "pad"'],
    [[run, "--world", variant("a.ts", source.replace("[accessReview]", "[]"))], 'needs the storyline "access-review"'],
    [[run, "--world", variant("b.ts", source.replace("count: 2", "count: 5"))], "saved from another company"],
    [[run, "--old", ROOT], "must be the package of release 0.1.0"],
    [[run, "--old", folder], "no installed orgworld"],
    [[run, "--seed", "1"], "--seed cannot be used"],
    [[run, "--out", run], "exists"],
    [[fixture("format-1.snapshot")], "needs no migration"],
    [[variant("world.yaml", "preset: huge")], "world.yaml:1"],
    [[join(folder, "gone.jsonl")], "no such file"],
  ]) {
    const { out, code, stderr } = await migrate(...[args].flat());
    expect([code, stderr, existsSync(out)]).toEqual([2, expect.stringContaining(cause), false]);
  }
});

test("a run whose agent wrote nothing is still refused on another company", async () => {
  const folder = scratch();
  const [run, world] = [join(folder, "idle.jsonl"), join(folder, "world.ts")];
  const lines = readFileSync(unpackedRun(), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const idle = lines.map((line) => ({
    ...line,
    journal: [],
    state: { ...line.state, setup: { ...line.state.setup, rows: [] } },
  }));
  writeFileSync(run, idle.map((line) => `${JSON.stringify(line)}\n`).join(""));
  writeFileSync(world, readFileSync(WORLD, "utf8").replace("count: 2", "count: 90"));
  expect(await migrate(run, "--world", world)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("is bound to other facts"),
  });
});
