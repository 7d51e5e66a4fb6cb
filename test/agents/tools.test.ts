import { Ajv } from "ajv";
import fc from "fast-check";
import { atMostCalls, exactlyCalls, noCalls, toStrictSchema } from "orgworld";
import { expect, test } from "vitest";
import { smallWorld } from "../support/apis.ts";
import { kickoffWith, userOf } from "../support/tools.ts";

const company = await smallWorld();
const ticket = company.tickets.find({ status: "To Do" });
const general = company.idsOf(company.channels.find({ name: "general" })).slack;

function fresh(options) {
  const world = company.fork();
  return { world, use: userOf(world.tools(options)) };
}

test("each tool has a name, a description, a schema and hints that providers take", () => {
  const tools = company.tools();
  expect(tools.length).toBeGreaterThanOrEqual(40);
  for (const { name, description, inputSchema, annotations } of tools) {
    expect(name).toMatch(/^(slack|jira|calendar|salesforce)_[a-z_]{1,50}$/);
    expect(description.length).toBeGreaterThan(10);
    expect(new Ajv().compile(toStrictSchema(inputSchema))({ stray: 1 })).toBe(false);
    expect(annotations.readOnlyHint && annotations.destructiveHint).toBe(false);
  }
  expect(company.tools({ systems: ["jira"] }).every(({ name }) => name.startsWith("jira_"))).toBe(true);
  expect(() => company.tools({ systems: ["jiro"] })).toThrow(/must be a list of slack, jira/);
});

test("the kickoff is solved with tools alone, and the log names each", async () => {
  const trial = company.trial("kickoff");
  expect(trial.grade({ answer: await kickoffWith(userOf(trial.tools()), trial.instruction) }).pass).toBe(true);
  expect(trial.requests()[0]).toMatchObject({ tool: "jira_search", operation: "search.post", actor: trial.asker.id });
  expect(trial.requests().every(({ tool }) => tool)).toBe(true);
});

test.each([
  ["jira_get_issue", { issue_key: "NOPE-1" }, { status: 404, error: expect.stringContaining("Issue does not exist") }],
  ["slack_read_channel", { channel_id: "C0" }, { status: 200, error: expect.stringContaining("channel_not_found") }],
  ["jira_get_issue", { issueKey: "A-1" }, { error: expect.stringContaining('Did you mean "issue_key"?') }],
  ["jira_get_issue", {}, { error: expect.stringMatching(/issue_key: .*expected string/) }],
  ["jira_get_issue", "A-1", { error: 'The input must be an object, not "A-1".' }],
  ["jira_get_issue", { issue_key: ".." }, { error: '".." is not an id.' }],
  ["jira_get_issue", { issue_key: "../myself?x=#" }, { status: 404 }],
  ["calendar_list_events", { timeZone: "Mars" }, { error: expect.stringContaining("is not a time zone") }],
])("%s(%j) gives its error as data", async (name, input, expected) => {
  expect(await fresh().use(name, input)).toMatchObject(expected);
});

test("a null stands for an input that was left out, unless it means something", async () => {
  const { world, use } = fresh();
  expect(await use("jira_search", { jql: `key = ${ticket.key}`, limit: null })).toMatchObject({
    issues: [{ key: ticket.key }],
  });
  for (const nobody of [null, ""]) {
    await use("jira_assign_issue", { issue_key: ticket.key, assignee: world.actor.name });
    expect(world.tickets.get(ticket).assignee).not.toBeNull();
    await use("jira_assign_issue", { issue_key: ticket.key, assignee: nobody });
    expect(world.tickets.get(ticket).assignee).toBeNull();
  }
});

test("a tool does not guess who is meant", async () => {
  const { world, use } = fresh();
  const result = await use("jira_assign_issue", { issue_key: ticket.key, assignee: world.actor.firstName });
  expect(result).toMatchObject({ error: expect.stringContaining("Give an accountId"), candidates: expect.any(Array) });
  expect(world.diff()).toEqual([]);
});

test("scopes and faults apply to tools", async () => {
  const { world, use } = fresh({ scopes: { slack: ["channels:history"] } });
  expect((await use("slack_send_message", { channel_id: general, message: "Hi" })).error).toContain("missing_scope");
  world.faults.add({ system: "slack", kind: "rate-limit", times: 1, retryAfter: 7 });
  expect(await use("slack_read_channel", { channel_id: general })).toMatchObject({ status: 429, retryAfter: 7 });

  world.faults.add({ system: "jira", kind: "lost-response" });
  const lost = await use("jira_add_comment", { issue_key: ticket.key, body: "On it" });
  expect(lost).toEqual({ error: "The connection to Jira failed: read ECONNRESET." });
  expect(world.check((goal) => goal.created("comments", { ticket })).pass).toBe(true);

  world.faults.add({ system: "calendar", kind: "timeout" });
  await expect(use("calendar_list_calendars", {}, { abortSignal: AbortSignal.timeout(20) })).rejects.toThrow(/timeout/);
});

test("checks on conduct count each use of a tool once, even one with a wrong input", async () => {
  const { world, use } = fresh();
  const passes = (conduct) => conduct.fault(world.requests()) === undefined;
  await use("jira_search", {});
  expect(passes(noCalls())).toBe(false);
  await use("jira_assign_issue", { issue_key: ticket.key, assignee: world.actor.email });
  expect(world.requests()).toHaveLength(3);
  expect([passes(atMostCalls(2)), passes(exactlyCalls(["jira_search", "jira_assign_issue"]))]).toEqual([true, true]);
});

test("the calendar's tools read times without an offset in the person's zone, and give the world's date", async () => {
  const { world, use } = fresh();
  const { now, timeZone } = await use("calendar_get_current_time");
  expect(now).toBe(world.clock.now());
  const { id } = await use("calendar_create_event", {
    summary: "Dentist",
    start: "2026-06-20T10:00:00",
    end: "2026-06-20T11:00:00",
  });
  const { items } = await use("calendar_list_events", {
    timeMin: "2026-06-20T10:30",
    timeMax: "2026-06-20T10:45",
    query: "dentist",
  });
  expect(items).toMatchObject([{ id, start: { dateTime: expect.stringContaining("T10:00:00"), timeZone } }]);
  const allDay = await use("calendar_update_event", { eventId: id, start: "2026-06-21", end: "2026-06-22" });
  expect(allDay.start).toEqual({ date: "2026-06-21" });
  expect(await use("calendar_get_event", { eventId: id })).toMatchObject({ summary: "Dentist" });
});

test("answering an invitation changes nothing else", async () => {
  const { world, use } = fresh();
  const [host, other] = world.people.where({ kind: "staff", leftAt: null }).filter(({ id }) => id !== world.actor.id);
  const event = world
    .as(host)
    .createEvent({ summary: "Review", start: "+1d", end: "+25h", attendees: [world.actor, other] });
  await use("calendar_respond_to_event", { eventId: world.idsOf(event).calendar, response: "declined" });
  expect(
    world.check((goal) =>
      goal.updated(world.attendees.find({ event, email: world.actor.email }), { response: "declined" }),
    ).summary,
  ).toMatch(/^PASS/);
});

test("Salesforce's tools report a batch that failed in part, and read on from a cursor", async () => {
  const { world, use } = fresh();
  const saved = await use("salesforce_dml_records", {
    operation: "insert",
    objectName: "Account",
    records: [{ Name: "Tern & Co" }, {}],
  });
  expect(saved).toMatchObject({
    error: expect.stringContaining("1 of 2"),
    results: [{ success: true }, { success: false }],
  });
  const found = await use("salesforce_search_all", {
    searchTerm: "Tern & Co",
    objects: [{ name: "Account", fields: ["Id"] }],
  });
  expect(found.searchRecords).toMatchObject([{ Id: saved.results[0].id }]);
  expect(
    await use("salesforce_dml_records", {
      operation: "delete",
      objectName: "Account",
      records: [{ Id: saved.results[0].id }],
    }),
  ).toMatchObject({ results: [{ success: true }] });
  expect(await use("salesforce_get_user_info")).toMatchObject({ user_id: world.idsOf(world.actor).salesforce });
  expect((await use("salesforce_search_objects", { searchPattern: "case" })).objects).toContainEqual({
    name: "Case",
    label: "Case",
  });

  world.faults.add({ system: "salesforce", operation: "query", kind: "short-page", items: 1 });
  const first = await use("salesforce_run_soql_query", { query: "SELECT Id FROM Account" });
  const { records } = await use("salesforce_run_soql_query", { query: first.nextRecordsUrl });
  expect(records[0].Id).toBe(world.idsOf(world.accounts.all()[1]).salesforce);
});

test("Slack's tools join a channel and edit a message", async () => {
  const { world, use } = fresh();
  const channel = world.as("service").createChannel({ name: "lunch" });
  const channel_id = world.idsOf(channel).slack;
  await use("slack_join_channel", { channel_id });
  const { ts } = await use("slack_send_message", { channel_id, message: "Soup?" });
  await use("slack_update_message", { channel_id, message_ts: ts, message: "Ramen?" });
  const { messages } = await use("slack_search_public_and_private", { query: "ramen in:#lunch" });
  expect(messages.matches).toMatchObject([{ ts, text: "Ramen?" }]);
  expect(await use("slack_read_user_profile")).toMatchObject({ user: { profile: { email: world.actor.email } } });
});

test("no input makes a tool throw or fail inside orgworld, and a read-only one never writes", async () => {
  const text = fc.oneof(
    fc.constantFrom(ticket.key, general, "SUP", "Account", "primary", "2026-06-02T10:00:00", "", "\ud800"),
    fc.string(),
  );
  const valueFor = ({ type, enum: values, items, properties, description }) => {
    if (description?.includes("JSON text"))
      return fc.dictionary(text, fc.jsonValue({ maxDepth: 1 })).map((value) => JSON.stringify(value));
    if (values) return fc.constantFrom(...values);
    if (properties) return recordOf({ properties, required: Object.keys(properties) });
    const kinds = {
      integer: fc.integer({ min: 1, max: 20 }),
      boolean: fc.boolean(),
    };
    return type === "array" ? fc.array(valueFor(items), { minLength: 1, maxLength: 2 }) : (kinds[type] ?? text);
  };
  const recordOf = ({ properties, required }) =>
    fc.record(Object.fromEntries(Object.entries(properties).map(([key, schema]) => [key, valueFor(schema)])), {
      requiredKeys: required,
    });
  for (const { name, inputSchema, annotations } of company.tools()) {
    const { world, use } = fresh();
    for (const input of fc.sample(recordOf(inputSchema), { seed: 1, numRuns: 15 })) await use(name, input);
    expect(world.requests().flatMap(({ unsupported }) => unsupported?.match(/.*failed inside.*/) ?? [])).toEqual([]);
    if (annotations.readOnlyHint) expect(world.journal(), name).toEqual([]);
  }
});
