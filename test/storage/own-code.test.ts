import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  column,
  defineEndpoint,
  defineStoryline,
  defineSystem,
  defineTable,
  defineTask,
  extendSystem,
  openSnapshot,
  openTrial,
  readRun,
  runTrials,
  z,
} from "orgworld";
import { expect, test } from "vitest";
import { definitionsDigestInput } from "../../packages/orgworld/src/definitions-digest.ts";
import { settingsFrom } from "../../packages/orgworld/src/options.ts";
import { httpFor, smallWorld } from "../support/apis.ts";
import { orgworld, scratch } from "../support/command.ts";

const replaced = extendSystem("slack", { replace: { "auth.test": () => ({ team: "Mine" }) } });
const added = extendSystem("slack", {
  add: [defineEndpoint({ name: "reminders.list", method: "GET", path: "/api/reminders.list", handle: () => ({}) })],
});
const say =
  (text) =>
  ({ as, world }) =>
    as(world.people.all()[0]).postMessage({ channel: "#general", text });
const lunch = (cast) => say("Ramen?")(cast);
const said = (world, text) => world.messages.where({ text }).length;

test("a snapshot names each extension that is missing, and uses those that are given", async () => {
  const file = join(scratch(), "world");
  await (await smallWorld({ systems: [replaced, added] })).save(file);
  await expect(openSnapshot(file)).rejects.toThrow('extendSystem("slack") to replace auth.test, add reminders.list.');
  await expect(openSnapshot(file, { systems: [added] })).rejects.toThrow('("slack") to replace auth.test.');
  const opened = await openSnapshot(file, { systems: [replaced, added] });
  expect((await httpFor(opened).slack("GET", "/api/auth.test")).body.team).toBe("Mine");
});

test("a snapshot names each script that is missing, and those that are given go on where they stood", async () => {
  const [world, file] = [await smallWorld(), join(scratch(), "world")];
  world.living.at("+2h", lunch);
  world.living.at("+3h", lunch);
  const reply = world.living.after({ system: "slack", operation: "chat.postMessage", delay: "1h" }, say("Got it"));
  const namesake = world.living.at("+4h", { lunch: (cast) => say("Tacos?")(cast) }.lunch);
  await httpFor(world).slack("POST", "/api/chat.postMessage", { channel: "#general", text: "Hi" });
  await world.save(file);
  await expect(openSnapshot(file)).rejects.toThrow('the script "lunch", which runs at 2026-06-01T');
  await expect(openSnapshot(file, { scripts: { lunch } })).rejects.toThrow(
    `It needs the script "${reply}", which runs after slack chat.postMessage, and the script "${namesake}"`,
  );
  const opened = await openSnapshot(file, { scripts: { lunch, [reply]: say("Got it"), [namesake]: say("Tacos?") } });
  for (const each of [world, opened]) each.clock.advance("5h");
  expect(["Ramen?", "Got it", "Tacos?"].map((text) => said(opened, text))).toEqual([2, 1, 1]);
  expect([opened.fingerprint(), opened.living.list()]).toEqual([world.fingerprint(), world.living.list()]);
});

test("the command takes both from a world file", async () => {
  const [world, cwd] = [await smallWorld({ systems: [replaced] }), scratch()];
  world.living.at("+2h", lunch);
  await world.save(join(cwd, "world"));
  writeFileSync(
    join(cwd, "own.ts"),
    `import { extendSystem } from "orgworld";
    export default { systems: [extendSystem("slack", { replace: { "auth.test": () => ({}) } })], scripts: { lunch() {} } };`,
  );
  const run = (...flags) => orgworld(["export", "--world", "world", "--out", "copy.snapshot", ...flags], { cwd });
  expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining("replace auth.test") });
  expect(await run("--with", "own.ts")).toMatchObject({ code: 0 });
  await expect(openSnapshot(join(cwd, "copy.snapshot"), { systems: [replaced] })).rejects.toThrow('"lunch"');
});

test("a saved trial needs both to open, and neither to be graded again", async () => {
  const tasks = [
    defineTask({
      name: "wait",
      version: 1,
      summary: "Waits for lunch.",
      bind(world) {
        world.living.at("+2h", lunch);
        return { asker: world.people.all()[0].id };
      },
      asker: ({ asker }) => asker,
      instruction: () => "Do nothing.",
      goal: (goal) => goal.created("tickets", {}),
    }),
  ];
  const [out, systems] = [join(scratch(), "run.jsonl"), [replaced]];
  const { results } = await runTrials({ world: { preset: "startup", systems }, tasks, agent: () => "Done", k: 1, out });
  const [{ id }] = results;
  await expect(openTrial(out, id, { tasks })).rejects.toThrow("replace auth.test");
  await expect(openTrial(out, id, { tasks, systems })).rejects.toThrow('the script "lunch"');
  const opened = await openTrial(out, id, { tasks, systems, scripts: { lunch } });
  opened.clock.advance("2h");
  expect(said(opened, "Ramen?")).toBe(1);
  expect((await readRun(out, { tasks, regrade: true })).results).toMatchObject([{ outcome: "fail" }]);
});

test("every edit of a user's definitions shows in what identifies a run", () => {
  const pad = ({ field = column.text(), ...endpoint }) => ({
    systems: [
      defineSystem({
        name: "pad",
        tables: [defineTable("notes", { field })],
        endpoints: [defineEndpoint({ name: "add", method: "POST", path: "/notes", handle: () => 1, ...endpoint })],
      }),
    ],
  });
  const variants = () => [
    {},
    pad({}),
    pad({ handle: () => 2 }),
    pad({ field: column.integer() }),
    pad({ body: z.object({ size: z.int().max(1) }) }),
    pad({ body: z.object({ size: z.int().max(2) }) }),
    pad({ body: z.object({ size: z.number().default(Math.random) }) }),
    { systems: [extendSystem("slack", { replace: { "auth.test": () => 1 } })] },
    { systems: [extendSystem("slack", { replace: { "auth.test": () => 2 } })] },
    { storylines: [defineStoryline({ name: "quiet", count: 1, *tell() {} })] },
    { storylines: [defineStoryline({ name: "quiet", count: 2, *tell() {} })] },
    { scripts: { lunch: () => 1 } },
    { scripts: { lunch: () => 2 } },
  ];
  const texts = () => variants().map((options) => JSON.stringify(definitionsDigestInput(settingsFrom(options))));
  expect(new Set(texts()).size).toBe(variants().length);
  expect(texts()).toEqual(texts());
});
