import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { compareRuns, openSnapshot, openTrial, readRun, runTrials } from "orgworld";
import { expect, test } from "vitest";
import { httpFor } from "../support/apis.ts";
import { orgworld, scratch } from "../support/command.ts";
import { expectSnapshot, fixture, unpackedRun } from "./digests.ts";
import expected from "./fixtures/release-0.1/expected.json" with { type: "json" };
import ids from "./fixtures/release-0.1/vendor-ids.json" with { type: "json" };
import own from "./fixtures/release-0.1/world.ts";

const { systems } = own;
const open = () => openSnapshot(fixture("release-0.1/trial.snapshot"), { systems });
const headerOf = (path) => JSON.parse(gunzipSync(readFileSync(path)).toString().split("\n", 1)[0]);

test("its snapshot opens with its rows, calls and rules, goes on as it would have, and resets", async () => {
  expectSnapshot(await open(), expected);
});

test("saved again, its rules, rate limits and OAuth state have the same keys and values", async () => {
  const path = join(scratch(), "again.snapshot");
  const { record } = headerOf(fixture("release-0.1/trial.snapshot"));
  await (await open()).save(path);
  expect(headerOf(path)).toMatchObject({ format: 2, record });
});

test("every kind of vendor id is the one that stored text cites", async () => {
  const trial = await open();
  for (const [row, vendorIds] of Object.entries(ids.rows)) expect(trial.idsOf(row)).toMatchObject(vendorIds);
  const http = httpFor(trial);
  for (const { system, path, values } of ids.answers) {
    const headers = path.startsWith("/oauth") ? { authorization: `Bearer ${http.connection[system].token}` } : {};
    const { body } = await http[system]("GET", path, undefined, headers);
    for (const [key, value] of Object.entries(values)) expect(body).toHaveProperty(key, value);
  }
});

test("its run is read and reported as it is, and has the same cases and ids as a new one", async () => {
  const path = unpackedRun();
  const { results } = await readRun(path);
  const outcomes = Object.entries(expected.trials).map(([id, line]) => [id, line.split(" ")[1]]);
  expect(results.map(({ id, outcome }) => [id, outcome])).toEqual(outcomes);
  const report = join(scratch(), "report.html");
  expect(await orgworld(["eval", "--from", path, "--html", report])).toMatchObject({ code: 0 });
  expect(readFileSync(report, "utf8")).toContain("24 trials that did not pass");
  expect(compareRuns(await readRun(path), await readRun(path))).toMatchObject({ cases: 24, verdict: "noise" });

  const [added] = (await runTrials({ world: own, tasks: ["greeting"], agent: () => "Hello", baseline: path })).results;
  expect(results.find(({ id }) => id === added.id)).toMatchObject({ case: added.case, world: added.world });
});

test("to reopen or regrade its run, the error gives the commands that migrate it", async () => {
  const path = unpackedRun();
  const command = `npx orgworld migrate ${path} --old orgworld-0.1.0/node_modules/orgworld --out ${path.replace(".jsonl", ".migrated.jsonl")}`;
  await expect(openTrial(path, Object.keys(expected.trials)[0])).rejects.toThrow(command);
  const { code, stderr } = await orgworld(["eval", "--from", path, "--regrade"]);
  expect([code, stderr]).toEqual([
    2,
    expect.stringMatching(/npm install --prefix orgworld-0.1.0 .*#5a739b7.*\n.*migrate/),
  ]);
});
