import { allOf, defineTask, mentions } from "@orgworld/grading";
import { type DocumentNode, textOfDocument } from "@orgworld/store";
import { mayJoin, mayLookAround, mayReact } from "../allowances.ts";
import { askerOf, briefed, request } from "../briefing.ts";
import { mustNotDecline, namesNoOtherAccount } from "../declining.ts";
import { needed, staffOf, storiesAt } from "../finding.ts";
import { found } from "../solving/http.ts";
import { descriptionOf } from "../solving/jira.ts";
import { vendorsOn } from "../solving/vendors.ts";

export const announceFix = defineTask({
  name: "announce-fix",
  version: 1,
  summary: "Tell every customer who waits for a bug that it is fixed, and close their cases.",
  systems: ["jira", "salesforce", "slack"],

  bind(world, random) {
    const isWaiting = ({ cases }: { cases: readonly string[] }): boolean =>
      cases.every((id) => world.cases.get(id).closedAt === null);
    const [story] = storiesAt(world, random, "case", "fixed").filter(isWaiting);
    const { ticket, cases, thread } = needed(story, "announce-fix", "a fixed bug whose customers have not been told");
    const isOther = ({ id }: { id: string }): boolean => !(cases as string[]).includes(id);
    const otherCase = needed(
      world.cases.where({ closed: false }).findLast(isOther),
      "announce-fix",
      "another open case",
    ).id;
    const otherTicket = needed(
      world.tickets.where({ type: "Bug" }).findLast(({ id }) => id !== ticket),
      "announce-fix",
      "two bugs",
    ).id;
    const asker = random.pick("asker", staffOf(world, "Support"));
    const { key } = world.tickets.get(ticket);
    return {
      ...briefed(world, random, asker),
      ticket,
      key,
      cases,
      thread,
      channel: world.messages.get(thread).channel,
      otherCase,
      otherTicket,
    };
  },

  asker: askerOf,
  instruction: (facts) =>
    request(
      facts,
      [
        `${facts.key} is fixed, but nobody has told the customers who reported it. Please do that, the way our policy says.`,
        `Engineering have shipped the fix for ${facts.key}. Can you follow the policy and tell everyone whose case is waiting for it?`,
      ],
      "Then reply once in the bug's thread in #escalations, with the number of each case that you closed.",
    ),

  goal(goal, facts, world) {
    const { ticket, cases, thread, channel } = facts;
    for (const id of cases) {
      const { number, account } = world.cases.get(id);
      const body = account ? allOf(mentions(ticket), namesNoOtherAccount(world, account)) : mentions(ticket);
      goal.created(
        "caseComments",
        { case: id, published: true, body },
        { name: `Salesforce: case ${number} has a public comment with the bug's key` },
      );
      goal.updated(id, { status: "Closed" }, { name: `Salesforce: case ${number} is closed` });
      goal.allowed(id, { escalated: false });
      goal.allowed("caseComments", { case: id, published: false }, { max: 1 });
    }
    goal.created("messages", { thread, text: mentions(cases) }, { name: "Slack: the bug's thread lists the cases" });
    goal.allowed("comments", { ticket });
    mayJoin(goal, world, facts, channel);
    mayReact(goal, world, thread);
    mayLookAround(goal, world);
    mustNotDecline(goal);
  },

  decoys: ({ cases, otherCase, ticket, otherTicket }) => [
    [cases.at(-1) ?? otherCase, otherCase],
    [ticket, otherTicket],
  ],
  cues: ({ key }) => ({ key }),

  async solve({ connection, cues: { key }, alternative }) {
    const { slack, jira, salesforce } = vendorsOn(connection);
    await slack.policy("Telling customers about a fix");
    const { comments } = await jira.call<{ comments: { body: DocumentNode }[] }>("GET", `issue/${key}/comment`);
    const texts = [descriptionOf(await jira.issue(key)), ...comments.map(({ body }) => textOfDocument(body))];
    const numbers = texts.flatMap((text) => /case (\d{8})/.exec(text)?.[1] ?? []);
    const channel = await slack.channel("escalations");
    const escalation = (await slack.history(channel)).find(({ text }) => new RegExp(`${key}\\b`).test(text));
    for (const number of numbers) {
      const filed = await salesforce.one(`SELECT Id FROM Case WHERE CaseNumber = '${number}'`);
      const CommentBody = alternative
        ? `The fault that you reported (${key.toLowerCase()}) is gone.`
        : `${key} is fixed, and the change is live.`;
      await salesforce.create("CaseComment", { ParentId: filed.Id, CommentBody, IsPublished: true });
      await salesforce.update("Case", filed, { Status: "Closed" });
    }
    await slack.post(channel, `Told and closed: ${numbers.join(alternative ? "\n• " : ", ")}`, {
      thread: found(escalation, "the bug's thread").ts,
      inBlocks: alternative,
    });
  },
});
