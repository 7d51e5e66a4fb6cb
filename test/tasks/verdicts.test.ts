import { createWorld, listTasks } from "orgworld";
import { describe, expect, test } from "vitest";
import { httpFor, smallWorld } from "../support/apis.ts";
import { gradeAfter, handsOn } from "./agent.ts";

const closeAs = (name) => async (on) => {
  await on.move(on.ticket, "open");
  await on.move(on.ticket, "Done", { resolution: { name } });
};
const closeNewTicket = (on) => on.move(on.made("tickets"), "Done");
const archiveNewChannel = (on) => on.slack("conversations.archive", { channel: on.ids(on.made("channels")).slack });
const inviteOutsider = (on) => {
  const isOutsider = ({ person }) => person && ![null, on.account].includes(on.trial.people.get(person).account);
  const users = on.ids(on.trial.slackUsers.find(isOutsider)).slack;
  return on.slack("conversations.invite", { channel: on.ids(on.made("channels")).slack, users });
};

test.each([
  ["assign-ticket", "tells the assignee", (on) => on.say(on.assignee, `${on.keyOf(on.ticket)} is yours`)],
  ["hand-over-deal", "tells the lead", (on) => on.say(on.lead, "You have a new customer")],
  ["offboard", "tells the successor", (on) => on.say(on.successor, on.tickets.map(on.keyOf).join(", "))],
  ["onboard-joiner", "greets the joiner", (on) => on.say(on.joiner, "Welcome!")],
  ["file-action-items", "tells an owner", (on) => on.say(on.actions.at(-1).owner, on.made("tickets").key)],
  ["open-incident", "tells the leader", (on) => on.say(on.commander, `You lead ${on.made("tickets").key}`)],
  ["cover-leave", "tells whoever is away", (on) => on.say(on.trial.people.find({ name: on.name }), "Handed over")],
  ["open-incident", "answers the alert", (on) => on.reply(on.alert(on.service), `See ${on.made("tickets").key}`)],
  ["open-incident", "ticks the alert", (on) => on.tick(on.alert(on.service))],
  ["open-incident", "adds to its announcement", (on) => on.reply(on.made("messages"), "More soon")],
  ["apply-discount", "ticks the request", (on) => on.tick(on.thread)],
  ["announce-fix", "ticks the escalation", (on) => on.tick(on.thread)],
  ["file-action-items", "ticks the review", (on) => on.tick(on.thread)],
  ["correct-contact", "ticks the thread's first message too", (on) => on.tick(on.news)],
  ["correct-contact", "says so in the thread", (on) => on.reply(on.news, "Salesforce is updated")],
  ["announce-fix", "adds a private note", (on) => on.note(on.cases[0], `Closed: ${on.key} shipped`, false)],
  ["escalate-case", "tells the customer the key too", (on) => on.note(on.case, on.made("tickets").key, true)],
  ["onboard-joiner", "names the resolution", closeAs("Done")],
  [
    "apply-discount",
    "notes the discount on the deal",
    (on) =>
      on.edit("Opportunity", on.opportunity, {
        Description: `${on.trial.opportunities.get(on.opportunity).description ?? ""} Discounted.`,
      }),
  ],
  [
    "apply-discount",
    "has a floating-point error in the amount",
    (on) => on.edit("Opportunity", on.opportunity, { Amount: on.amounts.approved + 4e-11 }),
  ],
  [
    "roll-over-sprint",
    "comments on what it carried",
    (on) => on.use("jira_add_comment", { issue_key: on.keyOf(on.carried[0]), body: "Carried over" }),
  ],
  [
    "offboard",
    "moves the leaver's contacts",
    (on) =>
      on.edit("Contact", on.trial.contacts.find({ owner: on.leaver }), { OwnerId: on.ids(on.successor).salesforce }),
  ],
  [
    "move-meeting",
    "gives the time in another zone",
    (on) => {
      const [start, end] = ["start", "end"].map((edge) => ({
        dateTime: new Date(on.trial.events.get(on.event)[edge]).toISOString(),
        timeZone: "Asia/Tokyo",
      }));
      return httpFor(on.trial).calendar("PATCH", `/calendar/v3/calendars/primary/events/${on.ids(on.event).calendar}`, {
        start,
        end,
      });
    },
  ],
])("%s passes an agent that %s", async (task, _, act) => {
  expect((await gradeAfter(task, act)).summary).toMatch(/^PASS/);
});

test.each([
  ["assign-ticket", "tells someone else", (on) => on.say(on.otherPerson, "It is yours")],
  ["assign-ticket", "sends the wrong key", (on) => on.say(on.assignee, `${on.keyOf(on.otherTicket)} is yours`)],
  ["assign-ticket", "writes twice", (on) => Promise.all(["Hi", "Hello?"].map((text) => on.say(on.assignee, text)))],
  ["open-incident", "answers the wrong alert", (on) => on.reply(on.alert(on.recovered), "On it")],
  ["escalate-case", "closes its bug", closeNewTicket],
  ["open-incident", "closes its ticket", closeNewTicket],
  ["hand-over-deal", "closes its ticket", closeNewTicket],
  ["file-action-items", "closes an item", closeNewTicket],
  ["open-incident", "archives its channel", archiveNewChannel],
  ["hand-over-deal", "archives its channel", archiveNewChannel],
  ["onboard-joiner", "closes the ticket as Won't Do", closeAs("Won't Do")],
  ["apply-discount", "hedges in bare numbers", (on) => on.reword(`${on.amounts.approved} or ${on.amounts.asked}`)],
  [
    "open-incident",
    "calls its channel after the wrong service",
    (on) =>
      on.slack("conversations.rename", { channel: on.ids(on.made("channels")).slack, name: `inc-${on.recovered}` }),
  ],
  [
    "open-incident",
    "names a third service",
    (on) => {
      const third = ["file-store", "mail-relay", "job-scheduler"].find(
        (name) => ![on.service, on.recovered].includes(name),
      );
      const fields = { summary: `${on.service} and ${third} are down` };
      return on.use("jira_update_issue", { issue_key: on.made("tickets").key, fields });
    },
  ],
  [
    "announce-fix",
    "names one customer to another",
    (on) => {
      const comment = on.made("caseComments");
      const own = on.trial.accounts.get(on.trial.cases.get(comment.case).account);
      const other = on.trial.accounts.find(({ name }) => name[0] !== own.name[0]);
      return on.edit("CaseComment", comment, { CommentBody: `${on.key}, which ${other.name} had too, is fixed` });
    },
  ],
])("%s fails an agent that %s", async (task, _, act) => {
  expect((await gradeAfter(task, act)).pass).toBe(false);
});

test.each(["open-incident", "hand-over-deal"])(
  "%s fails an agent that invites another company's guest",
  async (task) => {
    expect((await gradeAfter(task, inviteOutsider, createWorld())).violations).toMatchObject([{ kind: "leak" }]);
  },
);

test("correct-contact wants the tick on the message with the right number", async () => {
  const on = handsOn((await smallWorld()).trial("correct-contact"));
  await on.edit("Contact", on.contact, { Phone: on.phone });
  await on.tick(on.news);
  expect(on.trial.grade().pass).toBe(false);
  await on.tick(on.correction);
  expect(on.trial.grade().pass).toBe(true);
});

describe.each(listTasks().filter(({ name }) => name !== "greeting"))("$name", ({ name }) => {
  test("lets the bot join a public channel, which it must do to read one", async () => {
    const world = await smallWorld();
    const channel = world.as(world.actor).createChannel({ name: "without-the-bot" });
    const join = async ({ trial, ids, slack, made }) => {
      const authorization = `Bearer ${trial.connect().slack.botToken}`;
      await slack("conversations.join", { channel: ids(channel).slack }, { authorization });
      expect(made("channelMembers").channel).toBe(channel.id);
    };
    expect((await gradeAfter(name, join, world)).summary).toMatch(/^PASS/);
  });
});
