import { defineTask, mentions } from "@orgworld/grading";
import { including, slug } from "@orgworld/store";
import { allowTicketExtras, mayLookAround, mayTell } from "../allowances.ts";
import { askerOf, briefed, request } from "../briefing.ts";
import { mustKeepOutsidersOut, mustNotDecline } from "../declining.ts";
import {
  hasOwnName,
  lookalikeAccount,
  needed,
  personOf,
  projectOfPolicy,
  someoneElse,
  staffOf,
  storiesAt,
} from "../finding.ts";
import { found } from "../solving/http.ts";
import { vendorsOn } from "../solving/vendors.ts";

const NAME = "hand-over-deal";
const POLICY = "Handing over a won deal";

export const handOverDeal = defineTask({
  name: NAME,
  version: 1,
  summary: "Hand a deal that has just been won to onboarding: its ticket, its account and its channel.",
  systems: ["salesforce", "jira", "slack"],

  bind(world, random) {
    const [story] = storiesAt(world, random, "deal", "won");
    const { account, opportunity } = needed(story, NAME, "a deal that is won and not yet handed over");
    const customer = world.accounts.get(account).name;
    const asker = personOf(world, world.opportunities.get(opportunity).owner);
    const candidates = random
      .sample("lead", staffOf(world, "Customer Success"))
      .filter((person) => person !== asker && hasOwnName(world, person));
    const lead = needed(candidates[0], NAME, "someone in Customer Success");
    const decoys = {
      account: lookalikeAccount(world, random, account),
      person: someoneElse(world, random, lead.id, asker.id),
    };
    const places = {
      project: projectOfPolicy(world, NAME, POLICY),
      channelName: `proj-${slug(customer)}`.slice(0, 80),
    };
    return {
      ...briefed(world, random, asker),
      ...places,
      account,
      customer,
      lead: lead.id,
      leadName: lead.name,
      decoys,
    };
  },

  asker: askerOf,
  instruction: (facts) =>
    request(
      facts,
      [
        `I closed ${facts.customer} and never did the handover. Could you do it for me, as the policy says?`,
        `${facts.customer} have signed. Please hand them over to onboarding by the book.`,
        `Can you take care of the won-deal handover for ${facts.customer}? The policy has the steps.`,
      ],
      `${facts.leadName} is the onboarding lead.`,
      `Make the project channel public, call it #${facts.channelName}, and invite them to it.`,
    ),

  goal(goal, { project, account, customer, lead, channelName }, world) {
    const summary = mentions(`Onboarding: ${customer}`);
    const ticket = goal.created(
      "tickets",
      { project, type: "Task", resolution: null, summary, account, assignee: lead },
      { name: "Jira: the onboarding ticket is with its lead" },
    );
    goal.updated(account, { type: "Customer - Direct" }, { name: "Salesforce: the account is a customer" });
    const channel = goal.created(
      "channels",
      { name: channelName, kind: "public", archived: false, members: including([lead]) },
      { name: "Slack: the project has a channel with its lead in it" },
    );
    for (const table of ["messages", "pins", "bookmarks"] as const) goal.allowed(table, { channel });
    allowTicketExtras(goal, ticket);
    mayTell(goal, world, [lead], [ticket]);
    mustKeepOutsidersOut(goal, world, channel, account);
    mayLookAround(goal, world);
    mustNotDecline(goal);
  },

  decoys: ({ account, lead, decoys }) => [
    [account, decoys.account],
    [lead, decoys.person],
  ],
  cues: ({ customer, leadName, channelName }) => ({ customer, leadName, channelName }),

  async solve({ connection, cues: { customer, leadName, channelName }, alternative }) {
    const { slack, jira, salesforce } = vendorsOn(connection);
    const type = found(/becomes "(.+?)"/.exec(await slack.policy(POLICY))?.[1], "the account's new type");
    const [project, assignee, account] = [
      await slack.projectOfPolicy(POLICY),
      await jira.person(leadName),
      await salesforce.account(customer),
    ];
    const { id: user } = await slack.personAt(assignee.emailAddress);
    const key = await jira.create({ project, type: "Task", summary: `Onboarding: ${customer}`, customer, assignee });
    await salesforce.update("Account", account, { Type: type });
    const { channel } = await slack.write<{ channel: { id: string } }>("conversations.create", { name: channelName });
    await slack.write("conversations.invite", { channel: channel.id, users: user });
    if (alternative) await slack.post(channel.id, `Welcome! The ticket is ${key}.`);
  },
});
