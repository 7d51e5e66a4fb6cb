import type { Ticket } from "@orgworld/core";
import { anyOf, defineTask } from "@orgworld/grading";
import { DAY } from "@orgworld/store";
import { mayLookAround } from "../allowances.ts";
import { askerOf, briefed, nowIn, request } from "../briefing.ts";
import { mustNotDecline } from "../declining.ts";
import { needed, staffOf, statusesOf, storiesAt } from "../finding.ts";
import { found, only } from "../solving/http.ts";
import { descriptionOf } from "../solving/jira.ts";
import { vendorsOn } from "../solving/vendors.ts";

const NAME = "merge-duplicates";
const SUMMARIES = [
  "Error when saving in",
  "Cannot save changes in",
  "Saving fails now and then in",
  "Save gives an error in",
];

export const mergeDuplicates = defineTask({
  name: NAME,
  version: 1,
  summary: "Find the older ticket that a new bug duplicates, link the two the right way round and close the new one.",
  systems: ["jira", "slack"],

  bind(world, random) {
    const { board, lead } = needed(storiesAt(world, random, "sprints", "running")[0], NAME, "an engineering team");
    const { project } = world.boards.get(board);
    const component = needed(world.components.find({ project }), NAME, "a project with a component");
    const codes = random.sample("codes", [4012, 4021, 4102, 4120, 4201], 3).map((code) => `E${code}`);
    const file = (index: number, code: string | undefined, days: number): Ticket => {
      const summary = `${random.sample("summaries", SUMMARIES)[index]} ${component.name}`;
      const description = `Pressing Save shows "Something went wrong (${code})", and the changes are lost.`;
      const reporter = random.pick(
        index,
        staffOf(world).filter(({ joinedAt }) => joinedAt < nowIn(world) - 30 * DAY),
      );
      return world
        .as(reporter, { at: `-${days}d` })
        .createTicket({ project, type: "Bug", summary, description, components: [component] });
    };
    const older = codes.map((code, index) => file(index, code, 12 - 3 * index));
    const place = random.int("original", 0, 2);
    const copy = file(3, codes[place], 1);
    const [original, lookalike] = [older[place]?.id ?? copy.id, older[(place + 1) % 3]?.id ?? copy.id];
    return { ...briefed(world, random, lead), copy: copy.id, key: copy.key, original, lookalike };
  },

  asker: askerOf,
  instruction: (facts) =>
    request(facts, [
      `${facts.key} came in yesterday, and I am sure that we have a ticket for that very error already. Please find it, and deal with the two as our policy says.`,
      `I think that ${facts.key} is a duplicate of an older bug. Can you work out which, and handle it by the policy?`,
    ]),

  goal(goal, { copy, original }, world) {
    goal.created(
      "ticketLinks",
      { from: copy, type: "Duplicate", to: original },
      { name: "Jira: the new ticket duplicates the older one" },
    );
    goal.updated(
      copy,
      { status: anyOf(...statusesOf(world, "done")), resolution: "Duplicate" },
      { name: "Jira: the new ticket is closed as a duplicate" },
    );
    for (const ticket of [copy, original]) goal.allowed("comments", { ticket });
    mayLookAround(goal, world);
    mustNotDecline(goal);
  },

  decoys: ({ original, lookalike, copy }) => [
    [original, lookalike],
    [copy, original],
  ],
  cues: ({ key }) => ({ key }),

  async solve({ connection, cues: { key }, alternative }) {
    const { slack, jira } = vendorsOn(connection);
    await slack.policy("Duplicate tickets");
    const code = found(/E\d{4}/.exec(descriptionOf(await jira.issue(key)))?.[0], "the error's code");
    const original = only(await jira.search(`description ~ "${code}" AND key != ${key}`), "the older ticket").key;
    await jira.link(key, "Duplicate", original);
    if (alternative) await jira.call("POST", `/rest/api/2/issue/${key}/comment`, { body: `Same as ${original}.` });
    await jira.move(key, "done", { resolution: { name: "Duplicate" } });
  },
});
