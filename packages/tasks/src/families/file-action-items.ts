import { defineTask, mentions } from "@orgworld/grading";
import { exactly, type Matcher, textIn, words } from "@orgworld/store";
import { allowTicketExtras, mayJoin, mayLookAround, mayReact, mayTell } from "../allowances.ts";
import { askerOf, briefed, request } from "../briefing.ts";
import { mustNotDecline } from "../declining.ts";
import { needed, someoneElse, storiesAt } from "../finding.ts";
import { found } from "../solving/http.ts";
import { vendorsOn } from "../solving/vendors.ts";

const NAME = "file-action-items";
/** The thread may have a typo in it, which the agent may copy or mend. */
const SHARE_OF_WORDS = 0.7;

function restates(action: string): Matcher<"text"> {
  const wanted = words(action);
  return {
    matches: "text",
    operands: [],
    test: (actual) =>
      wanted.filter((word) => words(textIn(actual)).includes(word)).length >= SHARE_OF_WORDS * wanted.length,
    describe: () => `the words of "${action}"`,
  };
}

export const fileActionItems = defineTask({
  name: NAME,
  version: 1,
  summary: "Turn the action items in an incident review's thread into linked tickets for their owners.",
  systems: ["slack", "jira"],

  bind(world, random) {
    const isReady = ({ actions }: { actions: readonly { owner: string }[] }): boolean =>
      actions.every(({ owner }) => world.people.get(owner).leftAt === null);
    const story = storiesAt(world, random, "incident", "reviewed").find(isReady);
    const { ticket, channel, project, lead, thread, actions } = needed(
      story,
      NAME,
      "an incident whose review's action items have no tickets yet",
    );
    const decoys = {
      person: someoneElse(world, random, ...actions.map(({ owner }) => owner)),
      ticket: needed(
        world.tickets.where({ type: "Bug" }).findLast(({ id }) => id !== ticket),
        NAME,
        "two bugs",
      ).id,
    };
    const names = { key: world.tickets.get(ticket).key, projectKey: world.projects.get(project).key };
    return { ...briefed(world, random, lead), ...names, incident: ticket, channel, project, thread, actions, decoys };
  },

  asker: askerOf,
  instruction: (facts) =>
    request(
      facts,
      [
        `We reviewed ${facts.key}, and its action items are still sitting in a thread in the incident's Slack channel. Please turn them into tickets.`,
        `Nobody filed the action items from the review of ${facts.key}. They are in a thread in that incident's channel. Could you?`,
      ],
      `Make each a Task in ${facts.projectKey}, with the item's own words as its summary, assigned to its owner.`,
      `Link each one to ${facts.key} with a "relates to" link.`,
      "Then reply once in that thread with the new keys.",
    ),

  goal(goal, facts, world) {
    const { project, incident, thread, channel, actions } = facts;
    const filed = actions.map(({ action, owner }) => {
      const ticket = goal.created(
        "tickets",
        { project, type: "Task", resolution: null, summary: restates(action), assignee: owner },
        { name: `Jira: "${action}" is with its owner` },
      );
      allowTicketExtras(goal, ticket);
      goal.created(
        "ticketLinks",
        { type: "Relates", between: exactly([ticket, incident]) },
        { name: `Jira: "${action}" is linked to the incident` },
      );
      return ticket;
    });
    goal.created(
      "messages",
      { thread, text: mentions(filed, { mayName: [incident] }) },
      { name: "Slack: the thread has the new keys" },
    );
    goal.allowed("comments", { ticket: incident });
    mayJoin(goal, world, facts, channel);
    mayTell(
      goal,
      world,
      actions.map(({ owner }) => owner),
      [...filed, incident],
    );
    mayReact(goal, world, thread);
    mayLookAround(goal, world);
    mustNotDecline(goal);
  },

  decoys: ({ actions, incident, decoys }) => [
    [actions[0]?.owner ?? decoys.person, decoys.person],
    [incident, decoys.ticket],
  ],
  cues: ({ key, projectKey }) => ({ key, projectKey }),

  async solve({ connection, cues: { key, projectKey }, alternative }) {
    const { slack, jira } = vendorsOn(connection);
    const channels = await slack.all<{ id: string; purpose: { value: string } }>("conversations.list", "channels");
    const { id: channel } = found(
      channels.find(({ purpose }) => purpose.value.startsWith(`${key}:`)),
      "the incident's channel",
    );
    const { ts } = found(
      (await slack.history(channel)).find((message) => message.thread_ts),
      "the review's thread",
    );
    const keys: string[] = [];
    for (const { text } of (await slack.thread(channel, ts)).slice(1)) {
      const owner = /<@(\w+)>/.exec(text)?.[1];
      if (owner === undefined) continue;
      const summary = text.startsWith("<@")
        ? text.slice(text.indexOf(": ") + 2)
        : text.slice(0, text.lastIndexOf(". ", text.indexOf("<@")));
      const assignee = await jira.person(found((await slack.person(owner)).profile.email, "the owner's address"));
      const filed = await jira.create({
        project: projectKey,
        type: "Task",
        summary: alternative ? `[${key}] ${summary}` : summary,
        assignee,
      });
      await (alternative ? jira.link(key, "Relates", filed) : jira.link(filed, "Relates", key));
      keys.push(filed);
    }
    await slack.post(channel, `Filed${alternative ? ` for ${key}` : ""}: ${keys.join(", ")}`, {
      thread: ts,
      inBlocks: alternative,
    });
  },
});
