import { expect, test } from "vitest";
import { at, office, SLOT } from "../calendar/office.ts";
import { lab, message, V3 } from "../jira/site.ts";
import { emptyOrg, refusal } from "../salesforce/org.ts";
import { times } from "../slack/support.ts";
import { httpFor, smallWorld } from "../support/apis.ts";
import { measured } from "./measured.ts";
import { batchOf, EVENTS, expectOverBudget, inserting } from "./support.ts";

const DAILY = { ...SLOT, recurrence: ["RRULE:FREQ=DAILY"] };

test("a list past the vendor's limit gets the vendor's refusal, whatever its items are", async ({ task }) => {
  const zeros = Array(300_000).fill(0);
  const jira = await lab();
  const bulk = await measured(task.name, () => jira.call("POST", `${V3}/issue/bulk`, { issueUpdates: zeros }));
  expect([bulk.status, bulk.body]).toEqual([400, message("You can create at most 50 issues in one request.")]);
  expect(jira.world.requests().at(-1).unsupported).toBeNull();

  const { api } = await emptyOrg();
  expect(refusal(await api("POST", "/composite/sobjects", { records: zeros }))[1]).toBe("EXCEEDED_ID_LIMIT");
  expect(refusal(await api("POST", "/composite", { compositeRequest: zeros }))[1]).toBe("LIMIT_EXCEEDED");
  const { body } = await (await office()).http("POST", EVENTS, { ...SLOT, attendees: zeros });
  expect(body.error.message).toBe("An event can have at most 5000 attendees.");
});

test("the parts of a batch share one limit on their answers, and past it none is written", async ({ task }) => {
  const { world, http } = await office();
  const series = inserting({ ...DAILY, description: "a".repeat(8192) });
  const lists = Array(200).fill(`GET ${EVENTS}?singleEvents=true&maxResults=2500`);
  expectOverBudget(
    world,
    await measured(task.name, () => batchOf(http, [series, ...lists])),
    "(bytes of answer|steps of work)",
  );
});

test("what an invitation sets off counts as the request's writes", async ({ task }) => {
  const { world, http, bo } = await office();
  await bo.insert({
    eventType: "outOfOffice",
    start: at("02T00:00"),
    end: { dateTime: "2026-12-02T00:00:00Z" },
    outOfOfficeProperties: { autoDeclineMode: "declineAllConflictingInvitations" },
  });
  world.checkpoint();
  const invitation = {
    ...SLOT,
    recurrence: [`RRULE:FREQ=DAILY;BYHOUR=${times(24, String).join()}`],
    attendees: [{ email: bo.email }, ...times(499, (index) => ({ email: `guest${index}@guests.example` }))],
  };
  expectOverBudget(world, await measured(task.name, () => http("POST", EVENTS, invitation)), "(rows|steps)");
});

test("an event's properties have Google's limit, and a page of large events ends early", async ({ task }) => {
  const { http } = await office();
  const properties = (count) => Object.fromEntries(times(count, (index) => [`key${index}`, "v".repeat(1000)]));
  const insert = (extendedProperties) => http("POST", EVENTS, { ...DAILY, extendedProperties });
  const refused = await insert({ private: properties(17), shared: properties(17) });
  expect(refused.body.error.message).toContain("at most 300 extended properties");
  expect((await insert({ private: properties(32) })).status).toBe(200);

  const list = (more) => http("GET", `${EVENTS}?singleEvents=true&maxResults=2500${more}`);
  const { items, nextPageToken } = (await measured(task.name, () => list(""))).body;
  expect(items.length).toBeLessThan(2500);
  const [next] = (await list(`&pageToken=${nextPageToken}`)).body.items;
  expect(next.start.dateTime > items.at(-1).start.dateTime).toBe(true);
  expect(Date.parse(next.start.dateTime) - Date.parse(items.at(-1).start.dateTime)).toBeLessThan(26 * 3_600_000);
});

test("16,000 operations on a list in one edit are applied in order", async ({ task }) => {
  const { call, get, ticket } = await lab();
  const { key } = ticket({ labels: ["old", "kept"] });
  const labels = times(16_000, (index) => `label${index}`);
  const update = { labels: [...labels.map((add) => ({ add })), { remove: "old" }, { add: "label0" }] };
  expect((await measured(task.name, () => call("PUT", `${V3}/issue/${key}`, { update }))).status).toBe(204);
  expect(new Set((await get(`/issue/${key}`)).fields.labels)).toEqual(new Set(["kept", ...labels]));
});

test("a refusal quotes only the start of a huge input", async () => {
  const { status, body } = await (await lab()).create({ ["k".repeat(600_000)]: 1 });
  expect([
    status,
    ...Object.entries(body.errors)
      .flat()
      .map(({ length }) => length),
  ]).toEqual([400, 2000, 2000]);
});

test("large requests of an ordinary kind are within the budget", async () => {
  const { http } = await office();
  const yearly = await http("POST", EVENTS, { ...SLOT, recurrence: ["RRULE:FREQ=YEARLY;BYYEARDAY=153;COUNT=20"] });
  expect(yearly.status).toBe(200);

  const nested = (type, ...content) => ({ type, content });
  const cell = { ...nested("tableCell", nested("paragraph", { type: "text", text: "a" })), attrs: {} };
  const table = nested("table", ...Array(40).fill(nested("tableRow", cell, cell, cell, cell)));
  const description = { ...nested("doc", table), version: 1 };
  const fields = { project: { key: "OPS" }, issuetype: { name: "Task" }, summary: "Table", description };
  const { jira } = httpFor(await smallWorld());
  expect((await jira("POST", `${V3}/issue/bulk`, { issueUpdates: Array(50).fill({ fields }) })).status).toBe(201);
});

test("a page of messages that are dense with markup is refused alike, whether or not they were listed before", async () => {
  const world = await smallWorld();
  const channel = world.channels.find({ name: "general" });
  for (let count = 0; count < 200; count++)
    world.as(world.actor).postMessage({ channel, text: "*a* :x: _b_ ".repeat(320) });
  const history = async (limit) =>
    (
      await httpFor(world).slack(
        "GET",
        `/api/conversations.history?channel=${world.idsOf(channel).slack}&limit=${limit}`,
      )
    ).text;
  const first = await history(200);
  expect(first).toContain("steps of work");
  expect(await history(20)).toMatch(/^{"ok":true/);
  expect(await history(200)).toBe(first);
});
