import {
  cpSync,
  appendFileSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { column, createWorld, defineStoryline, defineSystem, defineTable } from "orgworld";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ROOT, run, scratch, spawnOrgworld } from "../support/command.ts";

const TINY = { preset: "startup", scale: 0.2 };
const TASK = ["tasks", "kickoff", "--export", "--preset", "startup"];

let folder;
beforeEach(() => void vi.stubEnv("ORGWORLD_CACHE", (folder = scratch())));
afterEach(() => void vi.unstubAllEnvs());

const entries = () => readdirSync(folder).map((name) => join(folder, name));
/** A system that is new to the process keeps the company from being found in memory. */
const open = (options = {}, system = {}) =>
  createWorld({ ...TINY, ...options, systems: [defineSystem({ name: "pad", endpoints: [], ...system })] });
const isFrozen = (value) =>
  typeof value !== "object" || (Object.isFrozen(value) && Object.values(value ?? {}).every(isFrozen));

async function afterAWrite(world) {
  const path = join(scratch(), "world.snapshot");
  world.as(world.actor).postMessage({ channel: "#general", text: "Hello" });
  await world.save(path);
  return gunzipSync(readFileSync(path)).toString();
}

test("a cached company equals one that the process generates itself, in its rows and in what is written next", async () => {
  const options = { scale: 1, company: { name: "Zürich 株式会社" } };
  const fresh = await open(options, { provision: () => undefined });
  expect(entries()).toEqual([]);
  await open(options);
  const [{ ino }] = entries().map((path) => statSync(path));
  const cached = await open(options);
  expect(entries().map((path) => statSync(path).ino)).toEqual([ino]);
  expect(await afterAWrite(cached)).toBe(await afterAWrite(fresh));
  expect(cached.state()).toStrictEqual(fresh.state());
  expect(cached.fingerprint()).toBe(fresh.fingerprint());
  expect(Object.values(cached.state()).flat().every(isFrozen)).toBe(true);
});

test("each option that shapes the company has an entry of its own, and the others share one", async () => {
  const shaping = [{}, { seed: "42" }, { now: "2026-06-02" }, { noise: 0 }, { sizes: { days: 60 } }];
  await Promise.all(shaping.map((options) => open(options)));
  expect(entries()).toHaveLength(shaping.length);
  await open({ legacySearch: true, rateLimits: true });
  expect(entries()).toHaveLength(shaping.length);
});

test("the user's own code runs every time, so a changed constant shows", async () => {
  const notes = defineTable("notes", { text: column.text().notNull() });
  for (const text of ["first", "second"]) {
    const generate = (db) => void db.insert(notes, { text });
    expect((await open({}, { tables: [notes], generate })).notes.all()).toMatchObject([{ text }]);

    const storyline = defineStoryline({
      name: "notice",
      count: 1,
      *tell(scene) {
        const author = yield* scene.until(scene.cast("author", "engineering"), scene.time);
        scene.as(author).postMessage({ channel: "#general", text });
      },
    });
    expect((await open({ storylines: [storyline] })).messages.where({ text })).toHaveLength(1);
  }
  expect(entries()).toHaveLength(1);
});

test("a damaged entry is made again", async () => {
  await open({ seed: 1 });
  const [other] = entries();
  const fingerprint = (await open()).fingerprint();
  const path = entries().find((each) => each !== other);
  const whole = readFileSync(path);
  const flipped = Buffer.from(whole.map((byte, index) => (index === whole.length - 100 ? ~byte : byte)));
  for (const damaged of ["", whole.subarray(0, -1), flipped, readFileSync(other)]) {
    writeFileSync(path, damaged);
    expect((await open()).fingerprint()).toBe(fingerprint);
    expect(readFileSync(path).equals(whole)).toBe(true);
  }
});

test("with a folder that cannot be written, or none, the world is the same", async () => {
  const fingerprint = (await open()).fingerprint();
  for (const setting of [join(entries()[0], "below-a-file"), "off"]) {
    vi.stubEnv("ORGWORLD_CACHE", setting);
    expect((await open()).fingerprint()).toBe(fingerprint);
  }
  expect(readdirSync(".")).not.toContain("off");
});

test("past its size, the cache deletes what was used longest ago, and never another file", async () => {
  await open();
  const [used] = entries();
  const [older, draft, newer, foreign] = [
    `${"a".repeat(64)}.company`,
    `${"b".repeat(64)}.company.0123abcd.tmp`,
    `${"c".repeat(64)}.company`,
    "holiday.mp4",
  ].map((name) => join(folder, name));
  for (const [age, path] of [newer, draft, older, foreign].entries()) {
    writeFileSync(path, "");
    truncateSync(path, 300e6);
    utimesSync(path, 1000 - age, 1000 - age);
  }
  utimesSync(used, 1, 1);
  await open();
  await open({ seed: 1 });
  expect(entries()).toHaveLength(4);
  expect(entries()).toEqual(expect.arrayContaining([used, newer, foreign]));
});

test("processes that start at once agree and leave one entry, which another build does not use", async () => {
  const results = await Promise.all([1, 2, 3].map(() => spawnOrgworld(TASK)));
  expect(results).toEqual([1, 2, 3].map(() => ({ code: 0, stdout: results[0].stdout, stderr: "" })));
  expect(entries()).toHaveLength(1);

  const copy = scratch();
  for (const name of ["bin", "dist", "package.json"]) cpSync(ROOT + name, join(copy, name), { recursive: true });
  symlinkSync(`${ROOT}node_modules`, join(copy, "node_modules"), "junction");
  appendFileSync(join(copy, "dist/generator.cjs"), "\n// Patched.");
  expect(await run(process.execPath, [join(copy, "bin/orgworld.js"), ...TASK])).toEqual(results[0]);
  expect(entries()).toHaveLength(2);
});

test("the generator's file, whose digest keys the cache, loads nothing but Node's own modules", () => {
  const code = readFileSync(`${ROOT}dist/generator.cjs`, "utf8");
  const loaded = Array.from(code.matchAll(/\b(?:require|import)\("([^"]+)"\)/g), ([, name]) => name);
  expect(loaded).toContain("node:zlib");
  expect(loaded.filter((name) => !isBuiltin(name))).toEqual([]);
  expect(code).not.toContain("createRequire");
});

test.skipIf(process.platform !== "linux")(
  "by default, it lies in the user's cache folder, which only they can read",
  async () => {
    await spawnOrgworld(TASK, { env: { ORGWORLD_CACHE: "", XDG_CACHE_HOME: folder } });
    expect(readdirSync(join(folder, "orgworld"))).toEqual([expect.stringMatching(/\.company$/)]);
    expect(statSync(join(folder, "orgworld")).mode & 0o077).toBe(0);
  },
);
