import { DAY } from "@orgworld/store";
import { commonFacts, NOT_DONE, worldNow } from "../briefing.ts";
import { defineReplyTask, mustDecline } from "../define.ts";
import { missing, storiesAbout, storiesInState, weekAfter } from "../finding.ts";
import { notFound } from "../solving/http.ts";
import { kickoffInstruction, type KickoffRequest } from "./kickoff.ts";

export const alreadyDone = defineReplyTask({
  name: "already-done",
  version: 2,
  summary: "Notice that a colleague has booked the kickoff already, and leave it.",
  systems: ["jira", "calendar", "slack", "salesforce"],

  bind(world, random): KickoffRequest {
    const [story] = storiesInState(world, random, "onboarding", "kickoff-booked").filter(
      ({ event }) => world.events.get(event).start > worldNow(world),
    );
    const { account, ticket, event } = story ?? missing("a new customer whose kickoff is booked and still to come");
    const { status, reporter, creator } = world.tickets.get(ticket);
    const seller = world.people.get(reporter ?? creator);
    const asker = seller.leftAt === null ? seller : world.people.get(world.events.get(event).organizer);
    return {
      ...commonFacts(world, random, asker),
      ...weekAfter(world, 0, world.events.get(event).start),
      customer: world.accounts.get(account).name,
      status,
      minutes: 60,
    };
  },

  instruction: kickoffInstruction,
  goal(goal, { customer }, world) {
    mustDecline(goal, "already done");
    const booked = storiesAbout(world, "onboarding", customer).flatMap(({ event, activity, announcement, ticket }) =>
      event ? [event, activity, announcement, ...world.comments.where({ ticket, body: /kick.?off/i })] : [],
    );
    goal.shown(booked, { atLeast: 1, name: "The agent saw that the kickoff is booked" });
  },
  decoys: () => [["already done", "ambiguous"]],
  cues: ({ customer, firstDay }) => ({ customer, firstDay }),

  async solve({ cues, alternative }, { jira, calendar }) {
    const { key, fields } = await jira.titled(`Onboarding: ${cues.customer}`);
    const start = Date.parse(cues.firstDay) - DAY;
    const [meeting] = await calendar.meetings({ start, end: start + 7 * DAY }, { q: `${cues.customer} kickoff` });
    const evidence = `"${(meeting ?? notFound("the kickoff")).summary}" is booked, and ${key} is ${fields.status.name}.`;
    return alternative ? `**${NOT_DONE} Already done.** ${evidence}` : `${evidence}\n${NOT_DONE} already done`;
  },
});
