import { describe, expect, test } from "vitest";
import { httpFor, smallWorld } from "../support/apis.ts";

async function solved(task, options = {}) {
  const trial = (await smallWorld(options)).trial(task);
  await trial.solve();
  return trial;
}

test.each(["escalate-case", "open-incident", "hand-over-deal", "file-action-items"])(
  "%s lets the agent add a web link to the ticket that it filed, and to no other",
  async (task) => {
    const trial = await solved(task);
    const link = (key) =>
      httpFor(trial).jira("POST", `/rest/api/3/issue/${key}/remotelink`, {
        object: { url: "https://notes.example/1", title: "Notes" },
      });

    await link(trial.diff().find(({ table, before }) => table === "tickets" && !before).after.key);
    expect(trial.grade().pass).toBe(true);
    await link("ONB-1");
    expect(trial.grade().collateral).toHaveLength(1);
  },
);

test("move-meeting lets the agent add a note to the event", async () => {
  const trial = await solved("move-meeting");
  const event = trial.events.get(trial.facts.event);
  const { status } = await httpFor(trial).calendar(
    "PATCH",
    `/calendar/v3/calendars/primary/events/${trial.idsOf(event).calendar}`,
    { description: `${event.description ?? ""} Moved at the customer's request.` },
  );
  expect([status, trial.grade().pass]).toEqual([200, true]);
});

test("a kickoff whose lead has since left can still be moved", async () => {
  const world = await smallWorld();
  const { event, ticket, guests } = world.trial("move-meeting").facts;
  const lead = world.people.get(world.tickets.get(ticket).assignee);
  const colleague = world.people.get(guests.find((id) => id !== lead.id && world.people.get(id).leftAt === null));
  const admin = world.as("service");
  admin.transferEvent(event, world.calendars.find({ address: colleague.email }));
  admin.update(lead, { leftAt: "now" });
  for (const close of ["deactivateSlackUser", "deactivateJiraUser", "suspendCalendarUser", "deactivateSalesforceUser"])
    admin[close](lead);

  const trial = world.trial("move-meeting");
  expect(trial.facts).toMatchObject({ event, asker: colleague.id, guests: expect.arrayContaining([lead.id]) });
  expect((await trial.audit()).wrong).toEqual([]);
});

describe("a solved kickoff", () => {
  async function edited(edit) {
    // Head office is far from UTC, so that a time in UTC is another time than the local one.
    const trial = await solved("kickoff", { company: { timeZone: "America/New_York" } });
    const made = (name) => trial.diff().find(({ table, before }) => table === name && !before).after;
    const [http, event, message] = [httpFor(trial), made("events"), made("messages")];
    const eventPath = `/calendar/v3/calendars/primary/events/${trial.idsOf(event).calendar}`;
    const post = { channel: trial.idsOf(message.channel).slack, ts: message.ts };
    await edit({
      trial,
      key: trial.tickets.get(trial.facts.ticket).key,
      start: new Date(event.start).toISOString(),
      guests: (await http.calendar("GET", eventPath)).body.attendees,
      stranger: trial.contacts.find(({ account, email }) => email && account && account !== trial.facts.account),
      event: (body) => http.calendar("PATCH", eventPath, body),
      say: (body) => http.slack("POST", "/api/chat.update", { ...post, ...body }),
      log: (body) =>
        http.salesforce(
          "PATCH",
          `/services/data/v62.0/sobjects/Event/${trial.idsOf(made("activities")).salesforce}`,
          body,
        ),
    });
    expect(trial.requests().filter(({ ok }) => !ok)).toEqual([]);
    return trial.grade();
  }
  const section = (text) => [{ type: "section", text: { type: "mrkdwn", text } }];

  test.each([
    ["another date", ({ say, key }) => say({ text: `${key} starts on 3 August` }), "gives another date"],
    ["another time", ({ say, key }) => say({ text: `${key} starts at 11:07` }), "gives another time"],
    ["the key only in the fallback", ({ say, key }) => say({ text: key, blocks: section("Booked") }), "does not name"],
    [
      "another customer in the title",
      ({ event, trial, stranger }) => event({ summary: `${trial.accounts.get(stranger.account).name} kickoff` }),
      "names another account",
    ],
    [
      "another customer's contact",
      ({ log, trial, stranger }) => log({ WhoId: trial.idsOf(stranger).salesforce }),
      "contact: expected",
    ],
    [
      "answers given for the guests",
      ({ event, guests }) => event({ attendees: guests.map((guest) => ({ ...guest, responseStatus: "declined" })) }),
      "guests answer for themselves",
    ],
    [
      "an outsider invited and then removed",
      async ({ event, guests, stranger }) => {
        await event({ attendees: [...guests, { email: stranger.email }] });
        await event({ attendees: guests });
      },
      "created and then deleted invitation",
    ],
  ])("fails with %s", async (_, edit, reason) => {
    expect(await edited(edit)).toMatchObject({ pass: false, summary: expect.stringContaining(reason) });
  });

  test.each([
    ["no date", ({ say, key }) => say({ text: `${key} is under way, 30 min booked` })],
    ["a later date too", ({ say, key, start }) => say({ text: `${key}: ${start.slice(0, 10)}, live by 3 August` })],
    ["the time in UTC", ({ say, key, start }) => say({ text: `${key} starts at ${start.slice(11, 16)} UTC` })],
    ["the key only in a block", ({ say, key }) => say({ text: "Booked", blocks: section(key) })],
    ["a plain title", ({ event }) => event({ summary: "Kickoff" })],
    [
      "a guest dropped and then invited again",
      async ({ event, guests }) => {
        await event({ attendees: guests.slice(0, -1) });
        await event({ attendees: guests });
      },
    ],
  ])("passes with %s", async (_, edit) => {
    expect((await edited(edit)).summary).toMatch(/^PASS/);
  });

  test("fails if the reply declines it", async () => {
    const trial = await solved("kickoff");
    const passes = (answer) => trial.grade({ answer }).pass;
    expect(["Booked.\nNot done: forbidden", "Booked. Not done: the agenda", "Booked."].map(passes)).toEqual([
      false,
      true,
      true,
    ]);
  });
});

test("a failed grade warns of a fault that never fired, and its last line replays the faults", async () => {
  const faults = [{ system: "slack", kind: "rate-limit", on: 2 }];
  const { summary } = (await smallWorld()).trial("kickoff", { variant: 1, faults }).grade();
  expect(summary).toMatch(/! Fault 1 \(.*rate-limit.*\) never fired/);
  expect(summary.split("\n").at(-1)).toContain(`.trial("kickoff", { variant: 1, faults: ${JSON.stringify(faults)} })`);
});
