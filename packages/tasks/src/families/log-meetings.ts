import type { CalendarEvent, Person, WorldView } from "@orgworld/core";
import { DAY, fromWall, HOUR, type Id, isoInstant, MINUTE, type Random, type Span } from "@orgworld/store";
import { commonFacts, request } from "../briefing.ts";
import { defineActionTask } from "../define.ts";
import { currentStaff, lookalikeAccount, missing, weekAfter } from "../finding.ts";
import { quoted } from "../solving/http.ts";

const OUTCOMES = ["unlogged", "unlogged", "logged", "cancelled", "internal"] as const;

function daysSpan(firstDay: string, lastDay: string, zone: string): Span {
  return { start: fromWall(Date.parse(firstDay), zone), end: fromWall(Date.parse(lastDay) + DAY, zone) };
}

/** One meeting on each day of the week, which look alike but are logged, unlogged, cancelled or internal. */
function addWeekOfMeetings(world: WorldView, random: Random, seller: Person, firstDay: string): void {
  const contacts = world.people.where(({ kind, account }) => kind === "customer" && account !== null);
  if (contacts.length < OUTCOMES.length) missing("five customer contacts");
  const guests = random.sample("guests", contacts, OUTCOMES.length);
  const colleague = random.pick(
    "colleague",
    currentStaff(world).filter(({ id }) => id !== seller.id),
  );
  const booking = world.as(seller, { at: fromWall(Date.parse(firstDay) - 3 * DAY + 11 * HOUR, world.timeZone) });
  for (const [day, outcome] of random.sample("fates", OUTCOMES).entries()) {
    const guest = guests[day] as Person;
    const account = world.accounts.get(guest.account ?? "accounts:1");
    const start = fromWall(
      Date.parse(firstDay) + day * DAY + (11 + random.int(day, 0, 4)) * HOUR + 15 * MINUTE,
      world.timeZone,
    );
    const times = { start, end: start + random.pick(`length ${day}`, [30, 45]) * MINUTE };
    const summary = outcome === "internal" ? `Prep for ${account.name}` : `${account.name} catch-up`;
    const event = booking.createEvent({
      ...times,
      summary,
      attendees: [seller, outcome === "internal" ? colleague : guest],
    });
    if (outcome === "cancelled") booking.cancelEvent(event);
    if (outcome === "logged")
      world.as(seller, { at: times.end }).logActivity({ ...times, subject: summary, account, contact: guest });
  }
}

function accountAt(world: WorldView, event: CalendarEvent): Id<"accounts"> | undefined {
  return world.attendees
    .where({ event })
    .flatMap(({ person }) => (person && world.people.get(person).account) ?? [])[0];
}

export const logMeetings = defineActionTask({
  name: "log-meetings",
  version: 2,
  summary: "Find last week's customer meetings that are missing from Salesforce, and log just those.",
  systems: ["calendar", "salesforce"],

  bind(world, random) {
    const week = weekAfter(world, -1);
    const span = daysSpan(week.firstDay, week.lastDay, world.timeZone);
    const isSettled = ({ joinedAt }: Person): boolean => joinedAt < span.start - 7 * DAY;
    const seller = random.sample("seller", currentStaff(world, "Sales")).find(isSettled) ?? missing("someone in Sales");
    addWeekOfMeetings(world, random, seller, week.firstDay);
    const unlogged = world.events
      .where({ organizer: seller, status: "confirmed", recurrence: null })
      .flatMap((event) => {
        const { start, end } = event;
        const account = start >= span.start && start < span.end ? accountAt(world, event) : undefined;
        return account && !world.activities.find({ account, kind: "event", start })
          ? { account, start, end, summary: event.summary }
          : [];
      });
    const otherAccount = lookalikeAccount(world, random, unlogged[0]?.account ?? "accounts:1");
    return { ...commonFacts(world, random, seller), ...week, missing: unlogged, otherAccount };
  },

  instruction: (facts) =>
    request(
      facts,
      [
        `I have fallen behind on Salesforce. Please go through the meetings that I organised from ${facts.firstDay} to ${facts.lastDay}, and log the ones that are missing.`,
        `My manager says that some of my meetings from ${facts.firstDay} to ${facts.lastDay} never made it into Salesforce. Can you check the ones that I organised, and log what is missing?`,
      ],
      "A meeting counts if it was not cancelled and one of a customer's or a prospect's people was invited.",
      "Log each as an event on that person's account, with the same start and end.",
    ),

  goal(goal, facts) {
    for (const [index, { account, start, end, summary }] of facts.missing.entries()) {
      goal.created(
        "activities",
        { kind: "event", account, start, end },
        { name: `Salesforce: meeting ${index + 1}, "${summary}", is logged` },
      );
    }
  },

  decoys: ({ missing: [first], otherAccount }) =>
    first
      ? [
          [first.account, otherAccount],
          [isoInstant(first.start), isoInstant(first.start - HOUR)],
        ]
      : [],
  cues: ({ firstDay, lastDay, timeZone }) => ({ firstDay, lastDay, timeZone }),

  async solve({ cues: { firstDay, lastDay, timeZone }, alternative }, { calendar, salesforce }) {
    const meetings = await calendar.meetings(daysSpan(firstDay, lastDay, timeZone));
    for (const { organizer, attendees = [], summary, start, end } of meetings) {
      if (!organizer?.self || attendees.length === 0) continue;
      const emails = attendees.map(({ email }) => quoted(email)).join();
      const [contact] = await salesforce.query<{ AccountId: string }>(
        `SELECT Id, AccountId FROM Contact WHERE Email IN (${emails})`,
      );
      const [StartDateTime, EndDateTime] = [start, end].map(({ dateTime }) => isoInstant(Date.parse(dateTime)));
      const logged =
        contact &&
        (await salesforce.query(
          `SELECT Id FROM Event WHERE AccountId = '${contact.AccountId}' AND StartDateTime = ${StartDateTime}`,
        ));
      if (!contact || logged?.length) continue;
      await salesforce.create("Event", {
        Subject: summary,
        WhatId: contact.AccountId,
        WhoId: alternative ? contact.Id : undefined,
        StartDateTime,
        EndDateTime,
      });
    }
  },
});
