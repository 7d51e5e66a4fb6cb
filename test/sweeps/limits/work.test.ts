import { expect, test } from "vitest";
import { office, SLOT } from "../../calendar/office.ts";
import { lab, V2 } from "../../jira/site.ts";
import { measured } from "../../limits/measured.ts";
import { batchOf, EVENTS, expectOverBudget, inserting } from "../../limits/support.ts";
import { times } from "../../slack/support.ts";

test("a full batch of ordinary calls is within the budget", async ({ task }) => {
  const { world, http, bo, cy } = await office();
  const attendees = [{ email: bo.email }, { email: cy.email }];
  const parts = times(1000, (index) => inserting({ ...SLOT, summary: `Interview ${index}`, attendees }));
  expect((await measured(task.name, () => batchOf(http, parts))).status).toBe(200);
  expect(world.diff().filter(({ table }) => table === "events")).toHaveLength(1000);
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

test.for(["a\n", "|a", "*a* "])("reading markup counts as work: %j", async (markup, { task }) => {
  const { world, call, ticket } = await lab();
  const { key } = ticket();
  world.checkpoint();
  const comment = Array(300).fill({ add: { body: markup.repeat(32_000 / markup.length) } });
  const edit = () => call("PUT", `${V2}/issue/${key}`, { update: { comment } });
  expectOverBudget(world, await measured(task.name, edit), "steps of work");
});

const HOME = { eventType: "workingLocation", visibility: "public", transparency: "transparent" };

test.for([
  { what: "guests", event: { attendees: times(5000, (index) => ({ email: `guest${index}@guests.example` })) } },
  {
    what: "free JSON",
    event: { ...HOME, workingLocationProperties: { type: "homeOffice", homeOffice: times(45_000, () => ({})) } },
  },
])("what is neither written nor answered counts as work: $what", async ({ event }, { task }) => {
  const { world, http } = await office();
  const { id } = (await http("POST", EVENTS, { ...SLOT, ...event })).body;
  world.checkpoint();
  for (const part of [`GET ${EVENTS}/${id}?fields=id`, `PATCH ${EVENTS}/${id}?fields=id\r\n\r\n{}`]) {
    const answer = await measured(task.name, () => batchOf(http, Array(1000).fill(part)));
    expectOverBudget(world, answer, "steps of work");
  }
});
