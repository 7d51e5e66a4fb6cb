import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { stringify } from "safe-stable-stringify";
import { expect } from "vitest";
import { scratch } from "../support/command.ts";

export function fixture(name) {
  return fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
}

export function unpackedRun(release = "release-0.1") {
  const path = join(scratch(), "run.jsonl");
  writeFileSync(path, gunzipSync(readFileSync(fixture(`${release}/run.jsonl.gz`))));
  return path;
}

export function digest(value) {
  return createHash("sha256").update(stringify(value)).digest("hex").slice(0, 16);
}

/** Of the columns that the rows were stored with, because a later release may add tables and columns. */
export function digestRows(state, columns) {
  return digest(
    Object.entries(columns).map(([table, names]) => state[table].map((row) => names.map((name) => row[name]))),
  );
}

/** The trial is as it was stored, its pending reactions happen, and it resets to its checkpoint. */
export function expectSnapshot(trial, expected) {
  const rowsOf = (world) => digestRows(world.state(), expected.columns);
  const { rows, writes, calls, faults, living, reactions, checkpoint } = expected.snapshot;
  expect([rowsOf(trial), trial.journal().length, digest(trial.requests())]).toEqual([rows, writes, calls]);
  expect([trial.faults.list(), trial.living.list()]).toEqual([faults, living]);
  trial.clock.advance("21d");
  const later = trial.journal().slice(writes);
  expect(later.filter(({ incidental }) => !incidental).map(({ actor, id }) => `${actor} ${id}`)).toEqual(reactions);
  trial.reset();
  expect(rowsOf(trial)).toBe(checkpoint);
}
