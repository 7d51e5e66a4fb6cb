import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { openSnapshot, openTrial, readRun } from "orgworld";
import { expect, test } from "vitest";
import { httpFor } from "../support/apis.ts";
import { scratch } from "../support/command.ts";
import { digest, digestRows, fixture } from "./digests.ts";
import expected from "./fixtures/release-0.1/expected.json" with { type: "json" };
import ids from "./fixtures/release-0.1/vendor-ids.json" with { type: "json" };
import own from "./fixtures/release-0.1/world.ts";

const { systems, storylines } = own;
const open = () => openSnapshot(fixture("release-0.1/trial.snapshot"), { systems });
const rowsOf = (world) => digestRows(world.state(), expected.columns);
const headerOf = (path) => JSON.parse(gunzipSync(readFileSync(path)).toString().split("\n", 1)[0]);

test("its snapshot opens with its rows, calls and rules, goes on as it would have, and resets", async () => {
  const trial = await open();
  const { rows, writes, calls, faults, living, reactions, checkpoint } = expected.snapshot;
  expect([rowsOf(trial), trial.journal().length, digest(trial.requests())]).toEqual([rows, writes, calls]);
  expect([trial.faults.list(), trial.living.list()]).toEqual([faults, living]);
  trial.clock.advance("21d");
  const later = trial.journal().slice(writes);
  expect(later.filter(({ incidental }) => !incidental).map(({ actor, id }) => `${actor} ${id}`)).toEqual(reactions);
  trial.reset();
  expect(rowsOf(trial)).toBe(checkpoint);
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

test("each trial of its run opens with its rows", async () => {
  const path = join(scratch(), "run.jsonl");
  writeFileSync(path, gunzipSync(readFileSync(fixture("release-0.1/run.jsonl.gz"))));
  const found = {};
  for (const { id, task, outcome } of (await readRun(path)).results)
    found[id] = `${task.name} ${outcome} ${rowsOf(await openTrial(path, id, { systems, storylines }))}`;
  expect(found).toEqual(expected.trials);
});
