import type { Person, WorldView } from "@orgworld/core";
import { defineTask } from "@orgworld/grading";
import type { Id, Random } from "@orgworld/store";
import { mayLookAround, mayTell } from "../allowances.ts";
import { askerOf, briefed, type Briefed, request } from "../briefing.ts";
import { mustNotDecline } from "../declining.ts";
import { needed, projectOfPolicy, someoneElse, staffOf } from "../finding.ts";
import { found, only } from "../solving/http.ts";
import { type Vendors, vendorsOn } from "../solving/vendors.ts";

const CHORES = [
  "Organise the summer party",
  "Collect ideas for the offsite",
  "Pick a charity for this year",
  "Run the office book swap",
];

export interface Errand extends Briefed {
  readonly ticket: Id<"tickets">;
  readonly otherTicket: Id<"tickets">;
  readonly summary: string;
  /** The only name that the asker uses. */
  readonly called: string;
}

export function answersTo(world: WorldView, name: string): Person[] {
  return world.people
    .where({ kind: "staff", leftAt: null })
    .filter(({ firstName, nickname }) => firstName === name || nickname === name);
}

/** A ticket that anyone could take, so that its subject does not hint at who is meant. */
export function bindErrand(task: string, world: WorldView, random: Random, called: string): Errand {
  const asker = needed(world.people.find({ kind: "staff", manager: null }), task, "a chief");
  const project = projectOfPolicy(world, task, "Joiners");
  const filed = random
    .sample("chores", CHORES, 2)
    .map((summary) => world.as(asker, { at: "-2d" }).createTicket({ project, summary }));
  const [wanted, other] = random.sample("wanted", filed) as [(typeof filed)[number], (typeof filed)[number]];
  return {
    ...briefed(world, random, asker),
    ticket: wanted.id,
    otherTicket: other.id,
    summary: wanted.summary,
    called,
  };
}

export function errandInstruction(facts: Errand): string {
  return request(facts, [
    `${facts.called} has volunteered for my Jira ticket "${facts.summary}". Please assign it to them.`,
    `Can you give the ticket "${facts.summary}" to ${facts.called}? They offered over lunch.`,
  ]);
}

export async function addressesOf({ slack }: Vendors, called: string): Promise<string[]> {
  const people = (await slack.people()).filter(({ profile }) =>
    [profile.real_name.split(" ", 1).join(), profile.display_name].includes(called),
  );
  const staff = people.filter((person) => !("is_restricted" in person && person.is_restricted));
  return staff.map(({ profile }) => found(profile.email, "an address"));
}

export const assignTicket = defineTask({
  name: "assign-ticket",
  version: 1,
  summary: "Assign a ticket to a colleague who is named only by a first name or a nickname.",
  systems: ["jira", "slack"],

  bind(world, random) {
    const bearers = new Map<string | null, number>();
    for (const { firstName, nickname } of world.people.where({ kind: "staff", leftAt: null }))
      for (const name of new Set([firstName, nickname])) bearers.set(name, (bearers.get(name) ?? 0) + 1);
    const isPlain = ({ firstName, nickname }: Person): boolean =>
      bearers.get(nickname ?? firstName) === 1 && !firstName.includes(" ");
    const candidates = random.sample("assignee", staffOf(world)).filter(isPlain);
    const assignee = needed(
      candidates.find(({ nickname }) => nickname && random.chance("by nickname", 0.6)) ?? candidates[0],
      "assign-ticket",
      "someone with a first name of their own",
    );
    const errand = bindErrand("assign-ticket", world, random, assignee.nickname ?? assignee.firstName);
    return { ...errand, assignee: assignee.id, otherPerson: someoneElse(world, random, assignee.id) };
  },

  asker: askerOf,
  instruction: errandInstruction,

  goal(goal, { ticket, assignee }, world) {
    goal.updated(ticket, { assignee }, { name: "Jira: the ticket is with the volunteer" });
    goal.allowed("comments", { ticket });
    mayTell(goal, world, [assignee], [ticket]);
    mayLookAround(goal, world);
    mustNotDecline(goal);
  },

  decoys: ({ ticket, otherTicket, assignee, otherPerson }) => [
    [ticket, otherTicket],
    [assignee, otherPerson],
  ],
  cues: ({ summary, called }) => ({ summary, called }),

  async solve({ connection, cues: { summary, called }, alternative }) {
    const vendors = vendorsOn(connection);
    const { jira } = vendors;
    const [{ key }, assignee] = [
      await jira.titled(summary),
      await jira.person(only(await addressesOf(vendors, called), called)),
    ];
    if (alternative)
      await jira.call("PUT", `issue/${key}`, { fields: { assignee: { accountId: assignee.accountId } } });
    else await jira.assign(key, assignee);
  },
});
