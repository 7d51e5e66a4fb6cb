import type { Person, WorldView } from "@orgworld/core";
import type { Id, Random } from "@orgworld/store";
import { commonFacts, type CommonFacts, request } from "../briefing.ts";
import { defineActionTask } from "../define.ts";
import { chiefExecutive, currentStaff, missing, projectOfPolicy, someoneElse } from "../finding.ts";
import { notFound, only } from "../solving/http.ts";
import { Slack } from "../solving/slack.ts";

const CHORES = [
  "Organise the summer party",
  "Collect ideas for the offsite",
  "Pick a charity for this year",
  "Run the office book swap",
];

export interface AssignmentFacts extends CommonFacts {
  readonly ticket: Id<"tickets">;
  readonly otherTicket: Id<"tickets">;
  readonly summary: string;
  /** The only name that the asker uses. */
  readonly called: string;
}

/** The staff with this first name or nickname. */
export function staffCalled(world: WorldView, name: string): Person[] {
  return world.people
    .where({ kind: "staff", leftAt: null })
    .filter(({ firstName, nickname }) => firstName === name || nickname === name);
}

/** A ticket that anyone could take, so that its subject does not hint at who is meant. */
export function bindAssignment(world: WorldView, random: Random, called: string): AssignmentFacts {
  const asker = chiefExecutive(world);
  const project = projectOfPolicy(world, "Joiners");
  const filed = random
    .sample("chores", CHORES, 2)
    .map((summary) => world.as(asker, { at: "-2d" }).createTicket({ project, summary }));
  const [wanted, other] = random.sample("wanted", filed) as [(typeof filed)[number], (typeof filed)[number]];
  return {
    ...commonFacts(world, random, asker),
    ticket: wanted.id,
    otherTicket: other.id,
    summary: wanted.summary,
    called,
  };
}

export function assignmentInstruction(facts: AssignmentFacts): string {
  return request(facts, [
    `${facts.called} has volunteered for my Jira ticket "${facts.summary}". Please assign it to them.`,
    `Can you give the ticket "${facts.summary}" to ${facts.called}? They offered over lunch.`,
  ]);
}

export async function fetchAddresses(slack: Slack, called: string): Promise<string[]> {
  const people = (await slack.people()).filter(({ profile }) =>
    [profile.real_name.split(" ", 1).join(), profile.display_name].includes(called),
  );
  const staff = people.filter((person) => !("is_restricted" in person && person.is_restricted));
  return staff.map(({ profile }) => profile.email ?? notFound("an address"));
}

export const assignTicket = defineActionTask({
  name: "assign-ticket",
  version: 2,
  summary: "Assign a ticket to a colleague who is named only by a first name or a nickname.",
  systems: ["jira", "slack"],

  bind(world, random) {
    const nameCounts = new Map<string | null, number>();
    for (const { firstName, nickname } of world.people.where({ kind: "staff", leftAt: null }))
      for (const name of new Set([firstName, nickname])) nameCounts.set(name, (nameCounts.get(name) ?? 0) + 1);
    const isUnambiguous = ({ firstName, nickname }: Person): boolean =>
      nameCounts.get(nickname ?? firstName) === 1 && !firstName.includes(" ");
    const candidates = random.sample("assignee", currentStaff(world)).filter(isUnambiguous);
    const assignee =
      candidates.find(({ nickname }) => nickname && random.chance("by nickname", 0.6)) ??
      candidates[0] ??
      missing("someone with a first name of their own");
    const assignment = bindAssignment(world, random, assignee.nickname ?? assignee.firstName);
    return { ...assignment, assignee: assignee.id, otherPerson: someoneElse(world, random, assignee.id) };
  },

  instruction: assignmentInstruction,

  goal(goal, { ticket, assignee }) {
    goal.updated(ticket, { assignee }, { name: "Jira: the ticket is with the volunteer" });
  },

  decoys: ({ ticket, otherTicket, assignee, otherPerson }) => [
    [ticket, otherTicket],
    [assignee, otherPerson],
  ],
  cues: ({ summary, called }) => ({ summary, called }),

  async solve({ cues: { summary, called }, alternative }, { slack, jira }) {
    const { key } = await jira.titled(summary);
    const assignee = await jira.person(only(await fetchAddresses(slack, called), called));
    if (alternative)
      await jira.call("PUT", `issue/${key}`, { fields: { assignee: { accountId: assignee.accountId } } });
    else await jira.assign(key, assignee);
  },
});
