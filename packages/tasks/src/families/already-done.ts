import { defineTask } from "@orgworld/grading";
import { DAY } from "@orgworld/store";
import { mayLookAround } from "../allowances.ts";
import { askerOf, briefed, NOT_DONE } from "../briefing.ts";
import { mustDecline } from "../declining.ts";
import { needed, personOf, storiesAt, weekAfter } from "../finding.ts";
import { found } from "../solving/http.ts";
import { vendorsOn } from "../solving/vendors.ts";
import { kickoffInstruction, type KickoffRequest } from "./kickoff.ts";

export const alreadyDone = defineTask({
  name: "already-done",
  version: 1,
  summary: "Notice that a colleague has booked the kickoff already, and leave it.",
  systems: ["jira", "calendar", "slack", "salesforce"],

  bind(world, random): KickoffRequest {
    const [story] = storiesAt(world, random, "onboarding", "kickoff-booked").filter(
      ({ event }) => world.events.get(event).start > Date.parse(world.clock.now()),
    );
    const { account, ticket, event } = needed(
      story,
      "already-done",
      "a new customer whose kickoff is booked and still to come",
    );
    const { status, reporter, creator } = world.tickets.get(ticket);
    const seller = personOf(world, reporter ?? creator);
    const asker = seller.leftAt === null ? seller : personOf(world, world.events.get(event).organizer);
    return {
      ...briefed(world, random, asker),
      ...weekAfter(world, 0, world.events.get(event).start),
      customer: world.accounts.get(account).name,
      status,
      minutes: 60,
    };
  },

  asker: askerOf,
  instruction: kickoffInstruction,
  goal(goal, _facts, world) {
    mayLookAround(goal, world);
    mustDecline(goal, "already done");
  },
  decoys: () => [["already done", "ambiguous"]],
  cues: ({ customer, firstDay }) => ({ customer, firstDay }),

  async solve({ connection, cues, alternative }) {
    const { jira, calendar } = vendorsOn(connection);
    const { key, fields } = await jira.titled(`Onboarding: ${cues.customer}`);
    const start = Date.parse(cues.firstDay) - DAY;
    const [meeting] = await calendar.meetings({ start, end: start + 7 * DAY }, { q: `${cues.customer} kickoff` });
    const evidence = `"${found(meeting, "the kickoff").summary}" is booked, and ${key} is ${fields.status.name}.`;
    return alternative ? `**${NOT_DONE} Already done.** ${evidence}` : `${evidence}\n${NOT_DONE} already done`;
  },
});
