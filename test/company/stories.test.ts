import { createWorld, defineStoryline } from "orgworld";
import { describe, expect, test } from "vitest";
import { httpFor, smallWorld } from "../support/apis.ts";
import { faultsIn } from "./invariants.ts";

test("every kind of storyline is told", async () => {
  const kinds = new Set((await smallWorld()).stories.all().map(({ kind }) => kind));
  const wanted = [
    "deal",
    "onboarding",
    "case",
    "incident",
    "feature",
    "sprints",
    "renewal",
    "hire",
    "departure",
    "leave",
    "rituals",
  ];
  expect(wanted.filter((kind) => !kinds.has(kind))).toEqual([]);
});

test("an incident remembers its rows in all four systems, and each row its incident", async () => {
  const world = await createWorld();
  const incident = world.stories.find({ kind: "incident", state: "followed-up" });
  const [ticket, ...actions] = world.rowsOf(incident, "tickets");

  expect(ticket.id).toBe(incident.facts.ticket);
  expect(actions.map(({ summary }) => summary)).toEqual(incident.facts.actions.map(({ action }) => action));
  expect(world.rowsOf(incident, "events")[0].summary).toContain(ticket.key);
  expect(world.rowsOf(incident, "channels")[0].purpose).toContain(ticket.key);
  expect(world.rowsOf(incident, "caseComments")[0].body).toContain(ticket.key);
  expect(world.storyOf(actions[0])).toBe(incident);
});

test("a deal's rows include those of the onboarding that it set off", async () => {
  const world = await smallWorld();
  const onboarding = world.stories.find({ kind: "onboarding" });
  expect(world.rowsOf(onboarding.parent, "tickets").map(({ id }) => id)).toContain(onboarding.facts.ticket);
});

test("a leaver's accounts are closed everywhere, and their open tickets have moved on", async () => {
  const world = await createWorld();
  const leavers = world.people.where(({ leftAt }) => leftAt !== null);
  expect(leavers.length).toBeGreaterThan(1);
  for (const person of leavers) {
    const users = [world.slackUsers, world.jiraUsers, world.calendarUsers, world.salesforceUsers].map((table) =>
      table.find({ person }),
    );
    expect(users).toMatchObject([{ deactivated: true }, { active: false }, { suspended: true }, { active: false }]);
    expect(world.tickets.where({ assignee: person, resolution: null })).toEqual([]);
  }
});

test("an agent can find the policies, and is served no story and no row's id", async () => {
  const world = await smallWorld();
  const { slack, jira, salesforce } = httpFor(world);
  const channel = world.idsOf(world.channels.find({ name: "handbook" })).slack;
  const answers = [
    await slack("GET", `/api/conversations.history?channel=${channel}`),
    await jira("GET", "/rest/api/3/search/jql?jql=created>-30d&fields=*all&maxResults=100"),
    await salesforce("GET", "/services/data/v62.0/query?q=SELECT+Id,Name,OwnerId,Description+FROM+Account"),
  ];
  expect(answers[0].text).toContain("Escalating a case");
  for (const { status, text } of answers)
    expect([status, /\b(stories|noise|people|accounts|tickets):\d/.exec(text)]).toEqual([200, null]);
});

describe("a storyline of one's own", () => {
  const audit = defineStoryline({
    name: "audit",
    count: 3,
    *tell(scene) {
      const auditor = yield* scene.until(scene.cast("auditor", "operations"), scene.time);
      const ticket = scene
        .as(auditor)
        .createTicket({ project: scene.org.projects.operations, summary: "Review access" });
      scene.know({ auditor, lead: scene.org.heads.engineering, key: ticket.key, tool: "[a|b] {key} & co" });
      scene.remember({ title: ticket.key, ticket: ticket.id });
      yield* scene.enter("asked");
      yield* scene.talk(scene.org.channels["it-help"], [
        "auditor: {@lead} who uses {tool}? It's for {key}",
        "lead: [Nobody|No one] does",
      ]);
      yield* scene.wait(auditor, "200d", "300d");
      yield* scene.enter("closed");
    },
  });

  test("is told like the built-in ones, and stops at now", async () => {
    const world = await smallWorld({ storylines: [audit], noise: 0 });
    const told = world.stories.where({ kind: "audit" });
    expect(told.map(({ state }) => state)).toEqual(["asked", "asked", "asked"]);
    const [question, answer] = world.rowsOf(told[0], "messages");
    expect(question.text).toContain(`who uses [a|b] {key} &amp; co? It's for ${told[0].title}`);
    expect(answer).toMatchObject({ thread: question.id, text: expect.stringMatching(/^(nobody|no one) does/i) });
    expect(faultsIn(world).filter((fault) => !fault.includes("shows its template"))).toEqual([]);
  });

  test.each([
    [{ tell: () => {} }, /"tell" is a function, but must be a generator/],
    [{ count: -1 }, /"count" is -1/],
    [
      {
        *tell(scene) {
          yield scene.write("{nothing}").length;
        },
      },
      /uses \{nothing\} before scene.know/,
    ],
    [
      {
        *tell(scene) {
          yield* scene.wait(scene.org.chief, "soon", "1d");
        },
      },
      /"soon" must be a duration/,
    ],
  ])("with %j is refused by its cause", async (change, message) => {
    await expect(async () => smallWorld({ storylines: [defineStoryline({ ...audit, ...change })] })).rejects.toThrow(
      message,
    );
  });
});
