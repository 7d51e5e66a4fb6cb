import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BUILT_IN_TASKS } from "@orgworld/tasks";
import {
  column,
  createWorld,
  defineEndpoint,
  defineStoryline,
  defineSystem,
  defineTable,
  defineTask,
  defineTool,
  extendSystem,
  openSnapshot,
  z,
} from "orgworld";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { BUILT_IN_SYSTEMS } from "../../packages/orgworld/src/system-set.ts";
import { smallWorld } from "../support/apis.ts";

const TINY = { preset: "startup", scale: 0.1 };
const ping = defineEndpoint({ name: "ping", method: "GET", path: "/ping", handle: () => ({ from: "the user" }) });
const tableCalled = (name) => defineTable(name, { note: column.text() });
const toolCalled = (name) =>
  defineTool({ name, description: "Mine.", input: z.object({}), run: () => ({ mine: true }) });
const own = (definition) => defineSystem({ name: "mine", endpoints: [ping], ...definition });

/** A table can be called none of these. */
const FIRST_RELEASE = `constructor instruction asker actor facts fork grade solve audit expected faults living subscribe
  checkpoint reset trial requests check compare connect serve save inspect tools clock timeZone as idsOf resolve rowsOf
  storyOf busyTimes occurrencesOf state diff journal fingerprint`.split(/\s+/);

async function laterMembers() {
  const world = await smallWorld();
  const names = [];
  for (let each = world.trial("greeting"); each !== Object.prototype; each = Object.getPrototypeOf(each))
    names.push(...Object.getOwnPropertyNames(each));
  return names.filter((name) => !FIRST_RELEASE.includes(name) && !(name in world.state()));
}

test("tables hide every member that came after the first release, and the trial still works", async () => {
  const members = await laterMembers();
  expect(members).toContain("app");
  const names = [...new Set([...members, "emails", "user", "review", "transcript"])];
  const systems = [own({ tables: names.map(tableCalled) })];
  const world = await smallWorld({ systems });
  for (const name of names) world.as("service").insert(name, { note: name });
  const trial = world.trial("kickoff");
  const folder = mkdtempSync(join(tmpdir(), "orgworld-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));

  expect(trial.grade(await trial.solve()).pass).toBe(true);
  await using apis = await trial.serve();
  const answer = await fetch(`${apis.mine.url}/ping`, { headers: { authorization: `Bearer ${apis.mine.token}` } });
  expect(await answer.json()).toEqual({ from: "the user" });
  expect(trial.tools().map(({ name }) => name)).toContain("mine_ping");
  await trial.save(join(folder, "trial.gz"));
  for (const each of [world, trial.fork(), await openSnapshot(join(folder, "trial.gz"), { systems })])
    for (const name of names) expect(each[name].all()).toMatchObject([{ note: name }]);
});

test.each(["fork", "grade", "toString"])("a table still cannot be called %s", async (name) => {
  await expect(smallWorld({ systems: [own({ tables: [tableCalled(name)] })] })).rejects.toThrow("has that member");
});

test("systems may be called gmail and env", async () => {
  const world = await createWorld({ ...TINY, systems: [own({ name: "gmail" }), own({ name: "env" })] });
  await using apis = await world.serve();
  expect([apis.gmail.url, apis.env.url]).toEqual([`${apis.url}/gmail`, `${apis.url}/env`]);
});

test("a user's tool replaces a built-in one, but not another of the user's", async () => {
  const [{ name }] = (await smallWorld()).tools({ systems: ["slack"] });
  const tools = [toolCalled(name)];
  for (const system of [own({ tools }), extendSystem("jira", { tools })]) {
    const found = (await createWorld({ ...TINY, systems: [system] })).tools().filter((tool) => tool.name === name);
    expect(await Promise.all(found.map((tool) => tool.execute({})))).toEqual([{ mine: true }]);
  }
  await expect(createWorld({ systems: [own({ tools }), own({ name: "other", tools })] })).rejects.toThrow("Two tools");
});

test("a user's storyline takes the name of a built-in one, but not of another of the user's", async () => {
  const called = (name) =>
    defineStoryline({
      name,
      count: 10,
      *tell(scene) {
        scene.remember({ title: "Mine" });
        scene.as(scene.cast("author")).createChannel({ name: "mine" });
        yield* scene.enter("told");
      },
    });
  const usual = await createWorld(TINY);
  const world = await createWorld({ ...TINY, storylines: [called("deal")] });
  const titles = (of, kind) => of.stories.where({ kind }).map(({ title }) => title);

  expect(titles(world, "deal")).toEqual(["Mine"]);
  expect(titles(world, "built-in-deal")).toEqual(titles(usual, "deal"));
  expect(world.opportunities.all()).toEqual(usual.opportunities.all());
  await expect(createWorld({ ...TINY, storylines: [called("deal"), called("deal")] })).rejects.toThrow(
    "Two storylines",
  );
});

test.each([
  [{ name: "slack" }, 'Two systems are called "slack". To change a built-in one, use extendSystem.'],
  [{ tables: [tableCalled("tickets")] }, 'Two tables are called "tickets"'],
  [{ basePath: "/rest/mine" }, 'The systems "jira" and "mine" both serve /rest/mine'],
  [{ options: { limit: z.int().optional() } }, `The option "limit" must start with its system's name`],
])("a clash with what every world needs is an error: %#", async (definition, message) => {
  await expect(createWorld({ systems: [own(definition)] })).rejects.toThrow(message);
});

describe("a built-in system that comes after the first four", () => {
  const faxUsers = defineTable("faxUsers", { person: column.ref("people") });
  const fax = defineSystem({
    name: "fax",
    tables: [faxUsers],
    endpoints: [{ ...ping, handle: () => ({ from: "orgworld" }) }],
    provision: (db, person) => db.insert(faxUsers, { person }),
  });
  const sendFax = defineTask({
    name: "send-fax",
    version: 1,
    summary: "Send a fax.",
    systems: ["fax"],
    bind: (world) => world.actor.id,
    asker: (asker) => asker,
    instruction: () => "Send a fax.",
    goal: () => {},
  });
  beforeAll(() => {
    BUILT_IN_SYSTEMS.push(fax);
    BUILT_IN_TASKS.push(sendFax);
  });
  afterAll(() => {
    BUILT_IN_SYSTEMS.pop();
    BUILT_IN_TASKS.pop();
  });

  test("is in a world that it does not clash with, with an account for everyone", async () => {
    const world = await createWorld({ ...TINY, systems: [own()] });
    const person = world.as("service").createPerson({ firstName: "Ada", lastName: "Quill" });

    expect(world.faxUsers.all().map((user) => user.person)).toEqual(
      world.people.all().flatMap(({ id, kind }) => (kind === "customer" ? [] : id)),
    );
    expect(world.faxUsers.all().at(-1).person).toBe(person.id);
    expect(world.trial("send-fax").connect().fax.url).toMatch(/\/fax$/);
  });

  test.each([
    ["name", { name: "fax", basePath: "/mine", tools: [] }],
    ["table", { tables: [tableCalled("faxUsers")] }],
    ["tool", { tools: [toolCalled("fax_ping")] }],
    ["path", { basePath: "/fax/v2" }],
  ])("gives way, with its tasks, to a user's %s", async (_what, definition) => {
    const system = own(definition);
    const world = await createWorld({ ...TINY, systems: [system] });
    const { fetch, ...connection } = world.connect();
    const { url, token } = connection[system.name];
    const headers = { authorization: `Bearer ${token}` };

    expect(await (await fetch(`${url}/ping`, { headers })).json()).toEqual({ from: "the user" });
    expect((await fetch(`${connection.url}/fax/ping`, { headers })).status).toBe(404);
    expect(world.state().faxUsers ?? []).toEqual([]);
    expect(() => world.trial("send-fax")).toThrow('No task is called "send-fax"');
  });
});

test("a system's options are checked, and reach its handlers", async () => {
  const limit = { ...ping, handle: ({ options }) => ({ limit: options.mineLimit }) };
  const systems = [own({ endpoints: [limit], options: { mineLimit: z.int().default(5) } })];
  const limitIn = async (options) => {
    const { fetch, mine } = (await createWorld({ ...TINY, systems, ...options })).connect();
    return (await (await fetch(`${mine.url}/ping`, { headers: { authorization: `Bearer ${mine.token}` } })).json())
      .limit;
  };

  expect([await limitIn({}), await limitIn({ mineLimit: 9 })]).toEqual([5, 9]);
  await expect(limitIn({ mineLimit: "many" })).rejects.toThrow('option "mineLimit" is "many". Invalid input');
  await expect(createWorld({ mineLimit: 9 })).rejects.toThrow('unknown option "mineLimit"');
});
