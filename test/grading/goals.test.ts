import { anyOf, anything, exactly, mentions } from "orgworld";
import { describe, expect, test } from "vitest";
import { httpFor, sdks, smallWorld } from "../support/apis.ts";

async function arranged() {
  const world = await smallWorld();
  const earlier = world.as(world.actor, { at: "-21d" });
  const account = earlier.createAccount({ name: "Tern Logistics" });
  const ticket = earlier.createTicket({ project: "SUP", summary: "Exports time out", account });
  const channel = world.channels.find({ name: "general" });
  const http = httpFor(world);
  const post = async (text) => (await http.slack("POST", "/api/chat.postMessage", { channel: "#general", text })).body;
  const edit = (fields) => http.jira("PUT", `/rest/api/3/issue/${ticket.key}`, { fields });
  return { world, account, ticket, channel, http, post, edit };
}

test("a user's own test: arrange a three-week-old ticket, let an agent act, check a goal", async () => {
  const { world, account, ticket, channel } = await arranged();
  const { jira, slack } = await sdks(world);

  const { issues } = await jira.issueSearch.searchAndReconsileIssuesUsingJql({
    jql: 'Customer ~ "Tern" AND created <= -20d AND created >= -22d',
    fields: ["key"],
  });
  await jira.issues.editIssue({ issueIdOrKey: issues[0].key, fields: { priority: { name: "High" } } });
  await slack.chat.postMessage({ channel: "#general", text: `Tern Logistics still waits for ${issues[0].key}` });

  const grade = world.check((goal) => {
    goal.updated(ticket, { priority: "High" });
    goal.created("messages", { channel, text: mentions([ticket, account]) });
  });
  expect(grade.summary).toMatch(/^PASS/);
  expect(new Set(world.journal().map(({ source }) => source))).toEqual(new Set(["setup", "agent"]));
});

describe("only the agent's writes count", () => {
  test("an arranged row meets no expectation", async () => {
    const { world } = await arranged();
    expect(world.check((goal) => goal.created("tickets", { summary: "Exports time out" })).pass).toBe(false);
  });

  test("a value that was so already earns nothing", async () => {
    const { world, ticket, edit } = await arranged();
    await edit({ priority: { name: ticket.priority } });
    expect(world.check((goal) => goal.updated(ticket, { priority: ticket.priority })).pass).toBe(false);
  });

  test("a later write by someone else neither helps nor harms", async () => {
    const { world, ticket, edit } = await arranged();
    await edit({ priority: { name: "High" } });
    world.as(world.actor).updateTicket(ticket, { priority: "Low", summary: "Renamed" });
    expect(world.check((goal) => goal.updated(ticket, { priority: "High" })).pass).toBe(true);
    expect(world.check((goal) => goal.updated(ticket, { priority: "Low" })).pass).toBe(false);
  });
});

describe("collateral", () => {
  const hello = (goal) => goal.created("messages", { text: "Hello" });

  test("includes a message that was posted and then deleted", async () => {
    const { world, http, post } = await arranged();
    const { channel, ts } = await post("Oops");
    await http.slack("POST", "/api/chat.delete", { channel, ts });
    await post("Hello");
    expect(world.check(hello).collateral).toMatchObject([
      { detail: expect.stringContaining("created and then deleted") },
    ]);
  });

  test("includes an edit that was taken back", async () => {
    const { world, ticket, post, edit } = await arranged();
    await edit({ summary: "Oops" });
    await edit({ summary: ticket.summary });
    await post("Hello");
    expect(world.check(hello).summary).toContain("summary changed and then changed back");
  });

  test("leaves out what the goal allows, and what follows from it", async () => {
    const { world, ticket, post, edit } = await arranged();
    await edit({ labels: ["seen"] });
    await post("Hello");
    expect(world.check(hello).pass).toBe(false);
    expect(world.check((goal) => [hello(goal), goal.allowed(ticket, { labels: anything() })]).pass).toBe(true);
  });
});

describe("matching is a search", () => {
  test.each([[["red and blue", "red"]], [["red", "red and blue"]]])("a greedy pass would fail %j", async (texts) => {
    const { world, post } = await arranged();
    for (const text of texts) await post(text);
    const grade = world.check((goal) => {
      goal.created("messages", { text: /red/ });
      goal.created("messages", { text: /blue/ });
    });
    expect(grade.pass).toBe(true);
  });

  test("one change meets one expectation", async () => {
    const { world, post } = await arranged();
    await post("Hello");
    const grade = world.check((goal) => [1, 2].map(() => goal.created("messages", { text: "Hello" })));
    expect(grade.checks.map(({ pass }) => pass).sort((left, right) => left - right)).toEqual([false, true]);
  });

  test("a reference picks whichever row makes the goal hold", async () => {
    const { world, http, post } = await arranged();
    const fields = { project: { key: "SUP" }, issuetype: { name: "Task" }, summary: "Twin" };
    await http.jira("POST", "/rest/api/3/issue", { fields });
    await post(`See ${(await http.jira("POST", "/rest/api/3/issue", { fields })).body.key}`);
    const grade = world.check((goal) => {
      goal.created("messages", { text: mentions(goal.created("tickets", { summary: "Twin" })) });
      goal.created("tickets", { summary: "Twin" });
    });
    expect(grade.pass).toBe(true);
  });
});

test("a goal checks the agent's answer", async () => {
  const { world, ticket } = await arranged();
  const verdict = (answer) => world.check((goal) => goal.answer(mentions(ticket)), { answer }).pass;
  expect([`It is ${ticket.key}.`, `${ticket.key} or SUP-1`, "", null].map(verdict)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test.each([
  ["requires nothing", (goal) => goal.allowed("comments"), /requires nothing/],
  ["is asynchronous", async (goal) => goal.created("messages", {}), /must be synchronous/],
  ["names no table", (goal) => goal.created("mesages", {}), /Did you mean "messages"/],
  ["names no field", (goal) => goal.created("events", { atendees: exactly([]) }), /Did you mean "attendees"/],
  ["holds undefined", (goal) => goal.created("messages", { channel: undefined }), /Did a finder come back empty/],
  ["holds an impossible value", (goal) => goal.created("tickets", { priority: anyOf("Urgent") }), /must be one of/],
])("a goal that %s throws rather than gives a verdict", async (_, goal, message) => {
  const world = await smallWorld();
  expect(() => world.check(goal)).toThrow(message);
});
