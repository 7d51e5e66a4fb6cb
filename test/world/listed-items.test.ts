import fc from "fast-check";
import { expect, test } from "vitest";
import { httpFor, smallWorld } from "../support/apis.ts";

// A list's items are kept from one answer to the next, and shared by forks. Reading one item makes it anew.

const company = await smallWorld();

/** Makes each change in a new fork and in one that gathers them all, and checks both and then the company itself. */
async function expectListsToFollow(changes, check) {
  const gathered = company.fork();
  const before = await check(company);
  for (const [name, change] of fc.sample(
    fc.shuffledSubarray(Object.entries(changes), { minLength: Object.keys(changes).length }),
    { seed: 3, numRuns: 1 },
  )[0]) {
    const alone = company.fork();
    for (const world of [alone, gathered]) change(world.as(world.actor), world);
    expect(await check(alone), name).not.toEqual(before);
    await check(gathered);
    expect(await check(company), name).toEqual(before);
  }
  gathered.reset();
  expect(await check(gathered)).toEqual(before);
}

test("a channel's history shows each change to what its messages show", async () => {
  const channel = company.channels.find({ name: "general" });
  const id = company.idsOf(channel).slack;
  const me = company.as(company.actor);
  const message = me.postMessage({ channel, text: "Hello :lab-coat:", viaApp: true });
  const reply = me.postMessage({ channel, text: "Also here", thread: message, broadcast: true });
  company.checkpoint();
  const bot = company.people.find({ kind: "service" });
  const changes = {
    edit: (as) => as.editMessage(message, { text: "Bye :lab-coat:" }),
    reply: (as) => as.postMessage({ channel, thread: message, text: "More" }),
    deletion: (as) => as.deleteMessage(reply),
    reaction: (as) => as.addReaction(message, "eyes"),
    pin: (as) => as.pinMessage(message),
    emoji: (as) => as.addCustomEmoji("lab-coat"),
    app: (as) => as.updateSlackUser(bot, { name: "Renamed" }),
    file: (as) => as.shareFile({ channel, name: "a.txt", content: "a" }),
  };
  await expectListsToFollow(changes, async (world) => {
    const seen = [];
    for (const as of [world.actor, world.people.get(world.actor.manager)]) {
      const { slack } = httpFor(world, { as });
      const { messages } = (await slack("GET", `/api/conversations.history?channel=${id}&limit=5`)).body;
      for (const listed of messages) {
        const { body } = await slack("GET", `/api/reactions.get?channel=${id}&timestamp=${listed.ts}&full=true`);
        expect(listed).toEqual({ ...body.message, permalink: undefined });
      }
      seen.push(messages);
    }
    return seen;
  });
});

test("a search shows each change to what its issues show", async () => {
  const ticket = company.tickets.all().find(({ parent, assignee, status }) => parent && assignee && status !== "Done");
  const changes = {
    edit: (as) => as.updateTicket(ticket, { summary: "Other words" }),
    parent: (as) => as.updateTicket(ticket.parent, { summary: "Another epic" }),
    assignee: (as) => as.updateJiraUser(ticket.assignee, { name: "Renamed" }),
    project: (as) => as.updateProject(ticket.project, { name: "Renamed" }),
    zone: (as, world) => as.updateJiraUser(world.actor, { timeZone: "Asia/Tokyo" }),
    comment: (as) => as.addComment(ticket, "More"),
    vote: (as) => as.addVote(ticket),
    field: (as) => as.defineTicketField({ name: "Remark", type: "text" }),
  };
  await expectListsToFollow(changes, async (world) => {
    const { jira } = httpFor(world);
    const seen = [];
    for (const version of [2, 3]) {
      const { issues } = (await jira("GET", `/rest/api/${version}/search/jql?jql=key=${ticket.key}&fields=*all`)).body;
      expect(issues).toEqual([(await jira("GET", `/rest/api/${version}/issue/${ticket.key}`)).body]);
      seen.push(issues);
    }
    return seen;
  });
});

test("a calendar's list shows each change to what its events show", async () => {
  const boss = company.people.get(company.actor.manager);
  const series = company.as(boss).createEvent({
    summary: "Quokka watch",
    start: "2026-07-06T09:00",
    end: "2026-07-06T10:00",
    recurrence: ["RRULE:FREQ=DAILY;COUNT=3"],
    attendees: [company.actor],
  });
  company.checkpoint();
  const changes = {
    edit: (_as, world) => world.as(boss).updateEvent(series, { location: "The pond" }),
    occurrence: (_as, world) => world.as(boss).updateOccurrence(series, "2026-07-07T09:00", { description: "Once" }),
    response: (as) => as.respondToEvent(series, "declined"),
    zone: (as, world) =>
      as.updateCalendar(world.calendars.find({ address: world.actor.email }), { timeZone: "Asia/Tokyo" }),
  };
  await expectListsToFollow(changes, async (world) => {
    const seen = [];
    for (const as of [world.actor, boss]) {
      const { calendar } = httpFor(world, { as });
      const path = "/calendar/v3/calendars/primary/events";
      const { items } = (await calendar("GET", `${path}?q=quokka&singleEvents=true`)).body;
      expect(items).toHaveLength(3);
      for (const listed of items) expect(listed).toEqual((await calendar("GET", `${path}/${listed.id}`)).body);
      seen.push(items);
    }
    return seen;
  });
});
