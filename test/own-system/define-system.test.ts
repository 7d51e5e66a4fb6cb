import { column, defineEndpoint, defineSystem, defineTable, defineTask, mentions, Refusal, z } from "orgworld";
import { expect, test } from "vitest";
import { httpFor, smallWorld } from "../support/apis.ts";

const invoices = defineTable(
  "invoices",
  { account: column.ref("accounts").notNull(), memo: column.text().notNull(), cents: column.integer().notNull() },
  { noun: "invoice" },
);

const billing = defineSystem({
  name: "billing",
  title: "Billing",
  tables: [invoices],
  generate: (db) => void db.insert(invoices, { account: "accounts:1", memo: "Opening balance", cents: 100 }),
  endpoints: [
    defineEndpoint({ name: "list", method: "GET", path: "/invoices", handle: ({ db }) => db.all(invoices) }),
    defineEndpoint({
      name: "create",
      method: "POST",
      path: "/invoices",
      body: z.object({ account: z.string(), memo: z.string(), cents: z.int() }),
      handle({ db, body }) {
        const invoice = db.insert(invoices, body);
        if (body.cents < 0) throw new Refusal(422, { error: "negative" });
        return invoice;
      },
    }),
  ],
});

const INVOICE = { account: "accounts:2", memo: "June", cents: 5000 };

test("a one-table system is served, found, graded and reset like the four", async () => {
  const world = await smallWorld({ systems: [billing] });
  const http = httpFor(world);
  const grade = () => world.check((goal) => goal.created("invoices", { account: "accounts:2", cents: 5000 }));
  expect(grade().summary).toContain("No invoice was created.");

  const { body: created } = await http.billing("POST", "/billing/invoices", INVOICE);

  expect(world.invoices.find({ memo: "June" })).toEqual(created);
  expect(grade().pass).toBe(true);
  await http.billing("POST", "/billing/invoices", INVOICE);
  expect(grade().collateral[0].detail).toBe('Billing: created a duplicate invoice "June"');
  world.reset();
  expect((await http.billing("GET", "/billing/invoices")).body).toMatchObject([{ memo: "Opening balance" }]);
});

test.each([
  ["a wrong type", { cents: "many" }, 400],
  ["a reference to nothing", { account: "accounts:99999" }, 400],
  ["a refusal after the write", { cents: -1 }, 422],
])("%s changes nothing", async (_, change, status) => {
  const world = await smallWorld({ systems: [billing] });
  expect((await httpFor(world).billing("POST", "/billing/invoices", { ...INVOICE, ...change })).status).toBe(status);
  expect(world.journal()).toEqual([]);
});

test("adding a system moves no other value", async () => {
  const { invoices: added, ...rest } = (await smallWorld({ systems: [billing] })).state();
  expect(added).toHaveLength(1);
  expect(rest).toEqual((await smallWorld()).state());
});

const announce = {
  name: "announce",
  version: 1,
  summary: "Announce an invoice.",
  systems: [billing, "slack"],
  bind: (world) => ({ asker: world.actor.id, memo: world.as(world.actor).insert("invoices", INVOICE).memo }),
  asker: ({ asker }) => asker,
  instruction: ({ memo }) => `Tell #general that the ${memo} invoice is out.`,
  goal: (goal, { memo }) => goal.created("messages", { text: mentions(memo) }),
  cues: ({ memo }) => ({ memo }),
  async solve({ connection: { fetch, slack }, cues }) {
    const body = new URLSearchParams({ token: slack.token, channel: "#general", text: `${cues.memo} is out` });
    await fetch(`${slack.url}chat.postMessage`, { method: "POST", body });
  },
};

test("a task of one's own plants its facts in a private fork", async () => {
  const world = await smallWorld({ systems: [billing], tasks: [defineTask(announce)] });
  const trial = world.trial("announce");
  expect([world.invoices.all().length, trial.invoices.all().length, trial.diff()]).toEqual([1, 2, []]);
  expect(trial.grade(await trial.solve()).pass).toBe(true);
});

test("a solution may know only what the instruction says", async () => {
  const cheat = defineTask({ ...announce, cues: ({ asker }) => ({ memo: asker }) });
  await expect((await smallWorld({ systems: [billing] })).trial(cheat).solve()).rejects.toThrow(/would cheat/);
});

test("a task names the system that its world lacks", async () => {
  const world = await smallWorld();
  expect(() => world.trial(defineTask(announce))).toThrow(/needs the system "billing"/);
});

test.each([
  [{ openApi: { summaries: {} } }, /unknown option "openApi.summaries"/],
  [{ version: 0 }, /"version" is 0, but must be a whole number/],
  [{ basePath: "billing/" }, /"basePath" is "billing\/"/],
  [{ generate: [] }, /"generate" .* must be a function/],
  [{ tools: [{ name: "x" }] }, /"tools" .* must be a list from defineTool/],
  [{ endpoints: [undefined] }, /"endpoints" .* must be a list from defineEndpoint/],
  [{ ids: [invoices] }, /"ids" .* must be a list/],
])("a definition with %j is refused", (mistake, message) => {
  expect(() => defineSystem({ name: "billing", endpoints: [], ...mistake })).toThrow(message);
});

test("a schema that is a plain object, and a generator that is async, are refused", async () => {
  const endpoint = { name: "a", method: "GET", path: "/a", handle() {} };
  expect(() => defineEndpoint({ ...endpoint, query: { id: z.string() } })).toThrow(/"query" .* such as z.object/);
  const slow = defineSystem({ name: "slow", endpoints: [], generate: async () => {} });
  await expect(smallWorld({ systems: [slow] })).rejects.toThrow(/"generate" must be synchronous/);
});

test("each endpoint becomes a tool, with its parameters side by side", async () => {
  const handle = ({ request, params, query, body }) => ({ method: request.method, params, query, body });
  const query = z.object({ size: z.coerce.number().default(5) });
  const endpoints = [
    { name: "get", summary: "Read one.", method: "GET", path: "/notes/:id", query },
    { name: "find", method: ["GET", "POST"], path: "/find", body: z.object({ text: z.string() }) },
    { name: "put", method: "PUT", path: "/notes/:id", body: z.object({ id: z.int() }) },
  ].map((endpoint) => defineEndpoint({ ...endpoint, handle }));
  const world = await smallWorld({ systems: [defineSystem({ name: "notes", endpoints })] });
  const [get, find, put] = world.tools({ systems: ["notes"] });

  expect(get).toMatchObject({ name: "notes_get", description: "Read one.", inputSchema: { required: ["id"] } });
  expect([get, put].map(({ annotations }) => annotations.readOnlyHint)).toEqual([true, false]);
  expect(await get.execute({ id: "a/b?c" })).toMatchObject({ params: { id: "a/b?c" }, query: { size: 5 } });
  expect(await find.execute({ text: "x" })).toMatchObject({ method: "POST", body: { text: "x" } });
  expect(await put.execute({ id: "7", body: { id: 8 } })).toMatchObject({ params: { id: "7" }, body: { id: 8 } });
  expect(await find.execute({ text: 3 })).toMatchObject({ status: 400 });
});

test("wrapEndpoint shapes every endpoint from its meta, before scopes, tools and the document are derived", async () => {
  const endpoints = [
    defineEndpoint({ name: "keys.list", method: "GET", path: "/keys", meta: { scope: "keys" }, handle: () => [1] }),
    defineEndpoint({ name: "ping", method: "GET", path: "/ping", hidden: true, handle: () => "pong" }),
  ];
  const wrapEndpoint = (endpoint) => ({
    ...endpoint,
    path: `/v1${endpoint.path}`,
    scopes: [endpoint.meta?.scope ?? "any"],
    handle: (call) => ({ data: endpoint.handle(call) }),
  });
  const vault = defineSystem({ name: "vault", endpoints, wrapEndpoint });
  const world = await smallWorld({ systems: [vault] });

  expect(vault.scopes).toEqual(["keys", "any"]);
  expect(await world.tools({ systems: ["vault"] })[0].execute({})).toEqual({ data: [1] });
  const { body } = await httpFor(world).slack("GET", "/openapi/vault.json");
  expect(Object.keys(body.paths)).toEqual(["/vault/v1/keys"]);
  expect(() => defineSystem({ name: "vault", endpoints, wrapEndpoint() {} })).toThrow(/must return an endpoint/);
});
