import { expect, test } from "vitest";
import { at, office, SLOT } from "../calendar/office.ts";
import { lab, message, V2, V3 } from "../jira/site.ts";
import { emptyOrg, refusal } from "../salesforce/org.ts";
import { times } from "../slack/support.ts";
import { measured } from "./measured.ts";

const EVENTS = "/calendar/v3/calendars/primary/events";
const DAILY = { ...SLOT, recurrence: ["RRULE:FREQ=DAILY"] };
const inserting = (event) => `POST ${EVENTS}\r\n\r\n${JSON.stringify(event)}`;

function batchOf(http, parts) {
  const body = `${parts.map((part) => `--b\r\n\r\n${part}\r\n`).join("")}--b--`;
  return http("POST", "/batch/calendar/v3", body, { "content-type": "multipart/mixed; boundary=b" });
}

function expectOverBudget(world, { status, text }, limit) {
  expect(status).toBe(400);
  expect(text).toMatch(new RegExp(`orgworld allows one request at most \\d+ ${limit}`));
  expect(world.requests().at(-1).unsupported).toContain("orgworld allows");
  expect(world.journal()).toEqual([]);
}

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
  expectOverBudget(world, await measured(task.name, () => batchOf(http, [series, ...lists])), "bytes of answer");
});

test("a full batch of ordinary calls is within the budget", async ({ task }) => {
  const { world, http, bo, cy } = await office();
  const attendees = [{ email: bo.email }, { email: cy.email }];
  const parts = times(1000, (index) => inserting({ ...SLOT, summary: `Interview ${index}`, attendees }));
  expect((await measured(task.name, () => batchOf(http, parts))).status).toBe(200);
  expect(world.diff().filter(({ table }) => table === "events")).toHaveLength(1000);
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

test.for([
  `YEARLY;COUNT=10000;BYYEARDAY=${times(99, (day) => day + 1).join()}`,
  "DAILY;COUNT=10000;BYMONTH=2;BYMONTHDAY=29",
  "WEEKLY;COUNT=5000",
])("expanding a rule counts as work, cached or not: %s", async (rule, { task }) => {
  const { world, http } = await office();
  const parts = times(1000, (index) => {
    const day = { date: new Date(Date.UTC(2027, 0, index)).toISOString().slice(0, 10) };
    return inserting({ start: day, end: day, recurrence: [`RRULE:FREQ=${rule}`] });
  });
  for (const _ of [1, 2])
    expectOverBudget(world, await measured(task.name, () => batchOf(http, parts)), "steps of work");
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

test.for(["a\n", "|a", "*a* "])("reading markup counts as work: %j", async (markup, { task }) => {
  const { world, call, ticket } = await lab();
  const { key } = ticket();
  world.checkpoint();
  const comment = Array(300).fill({ add: { body: markup.repeat(32_000 / markup.length) } });
  const edit = () => call("PUT", `${V2}/issue/${key}`, { update: { comment } });
  expectOverBudget(world, await measured(task.name, edit), "steps of work");
});
