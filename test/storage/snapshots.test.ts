import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { column, defineStoryline, defineSystem, defineTable, loadWorld, openSnapshot } from "orgworld";
import { expect, test } from "vitest";
import { smallWorld } from "../support/apis.ts";
import { busyTrial, everythingAbout } from "../support/awkward.ts";
import { orgworld, scratch, serverForTest } from "../support/command.ts";
import { echo, TINY } from "../support/echo-task.ts";
import { userOf } from "../support/tools.ts";
import pinned from "./fixtures/format-1.json" with { type: "json" };

async function saved(world, options) {
  const path = join(scratch(), "world.snapshot");
  await world.save(path, options);
  return path;
}

function notesIn(version, columns, migrate) {
  const notes = defineTable("notes", columns);
  return defineSystem({
    name: "notes",
    version,
    tables: [notes],
    endpoints: [],
    migrate,
    generate: (db) => void db.insert(notes, { body: "First" }),
  });
}

test("a trial comes back whole, goes on as it would have, and resets to where it started", async () => {
  const { trial } = await busyTrial();
  const opened = await openSnapshot(await saved(trial));
  expect(everythingAbout(opened)).toEqual(everythingAbout(trial));
  expect([opened.instruction, opened.facts, opened.asker]).toEqual([trial.instruction, trial.facts, trial.asker]);

  const goOn = (world) =>
    userOf(world.tools())("jira_create_issue", { project_key: "SUP", issue_type: "Task", summary: "Next" });
  expect(await goOn(opened)).toEqual(await goOn(trial));
  expect(everythingAbout(opened)).toEqual(everythingAbout(trial));
  opened.reset();
  trial.reset();
  expect(everythingAbout(opened)).toEqual(everythingAbout(trial));
  expect(opened.grade(await opened.solve()).pass).toBe(true);
});

test("it holds the world as it was at the call, with the reply and without any credential", async () => {
  const trial = (await smallWorld()).trial("greeting");
  const saving = saved(trial, { answer: "Hello" });
  await userOf(trial.tools())("calendar_get_current_time");
  const opened = await openSnapshot(await saving);
  expect([opened.grade().pass, opened.grade({ answer: null }).pass]).toEqual([true, false]);
  expect(opened.grade({ answer: null }).summary).toMatch(/Replay: await openSnapshot\(".*"\)$/);

  const { trial: busy } = await busyTrial();
  expect(gunzipSync(readFileSync(await saved(busy))).toString()).not.toContain("ow1-");
});

test("it opens without the generator: a world file's keys and a storyline are not needed again", async () => {
  const tell = function* () {};
  const file = join(scratch(), "world.yaml");
  await orgworld(["init", file, "--preset", "startup"]);
  writeFileSync(file, readFileSync(file, "utf8").replace(/^# (?!yaml-)/gm, ""));
  const world = await loadWorld(file, { storylines: [defineStoryline({ name: "quiet", count: 1, tell })] });
  const opened = await openSnapshot(await saved(world));
  expect([opened.fingerprint(), opened.timeZone, opened.faults.list()]).toEqual([
    world.fingerprint(),
    "Europe/Berlin",
    world.faults.list(),
  ]);
});

test("it names a system or a task that is missing, and migrates a system's older rows", async () => {
  const first = notesIn(1, { body: column.text().notNull() });
  const world = await smallWorld({ ...TINY, systems: [first] });
  const trial = world.trial(echo);
  trial.as(trial.actor).update("notes:1", { body: "Edited" });
  const path = await saved(trial);
  const open = (system) => openSnapshot(path, { systems: [system], tasks: [echo] });
  await expect(openSnapshot(path)).rejects.toThrow('needs the system "notes" in version 1');
  const withoutTask = await openSnapshot(path, { systems: [first] });
  expect([withoutTask.instruction, withoutTask.fingerprint()]).toEqual([trial.instruction, trial.fingerprint()]);
  expect(() => withoutTask.grade()).toThrow('needs the task "echo" in version 1');
  await expect(withoutTask.solve()).rejects.toThrow('needs the task "echo" in version 1');

  const columns = { text: column.text().notNull(), pinned: column.boolean().notNull().default(false) };
  await expect(open(notesIn(2, columns))).rejects.toThrow('notes has no column "body" now');
  const migrated = await open(notesIn(2, columns, (_table, { body, ...row }) => ({ ...row, text: body })));
  expect(migrated.diff()).toMatchObject([{ before: { text: "First" }, after: { text: "Edited", pinned: false } }]);
  await expect(openSnapshot(await saved(migrated), { systems: [first] })).rejects.toThrow(
    "in version 2, but has only version 1",
  );
});

test("a truncated, altered, foreign or newer file is refused with its cause", async () => {
  const path = await saved(await smallWorld(TINY));
  const whole = readFileSync(path);
  const text = gunzipSync(whole).toString();
  const flipped = Buffer.from(whole).fill(0xff, 5000, 5004);
  for (const [bytes, cause] of [
    [whole.subarray(0, whole.length / 2), "cut short"],
    [whole.subarray(0, -4), "cut short"],
    [Buffer.alloc(0), "cut short"],
    [gzipSync(text.slice(0, text.lastIndexOf('["sha256"'))), "cut short"],
    [gzipSync(text.replace('"name":"general"', '"name":"genera1"')), "damaged"],
    [flipped, "damaged"],
    [Buffer.from("seed: 42\n"), "not an orgworld snapshot"],
    [gzipSync("something else\n"), "not an orgworld snapshot"],
    [gzipSync(text.replace('"format":2', '"format":3')), "Upgrade orgworld"],
  ]) {
    writeFileSync(path, bytes);
    await expect(openSnapshot(path)).rejects.toThrow(new RegExp(`world.snapshot: .*${String(cause)}`));
  }
  await expect(openSnapshot(`${path}.gone`)).rejects.toThrow("there is no such file");
});

test("saving replaces a snapshot and nothing else, and leaves no draft behind", async () => {
  const [world, folder] = [await smallWorld(TINY), scratch()];
  await world.save(join(folder, "a"));
  await world.save(join(folder, "a"));
  writeFileSync(join(folder, "world.yaml"), "seed: 1");
  mkdirSync(join(folder, "b"));
  await expect(world.save(join(folder, "world.yaml"))).rejects.toThrow("is not a snapshot");
  await expect(world.save(join(folder, "b"))).rejects.toThrow("it is a folder");
  expect(readdirSync(folder)).toEqual(["a", "b", "world.yaml"]);
});

test("a snapshot of format 1 opens, is served and grades for ever", async () => {
  const path = new URL("fixtures/format-1.snapshot", import.meta.url).pathname;
  const trial = await openSnapshot(path);
  expect(trial.state()).toMatchObject(
    Object.fromEntries(Object.entries(pinned.rows).map(([table, length]) => [table, { length }])),
  );
  expect(trial.messages.all().at(-1).text).toBe(pinned.text);
  const { connection, stop } = await serverForTest(["--world", path]);
  expect(connection).toMatchObject({ instruction: pinned.instruction, now: pinned.now });
  expect(await stop()).toMatchObject({ code: 0, printed: { pass: true } });
  expect((await orgworld(["demo", "--world", path])).stderr).toContain("A snapshot is for openSnapshot");
});
