import { anyOf, defineTask } from "@orgworld/grading";
import { DAY, exactly, slug } from "@orgworld/store";
import { mayJoin, mayLookAround, mayTell } from "../allowances.ts";
import { askerOf, briefed, request } from "../briefing.ts";
import { mustNotDecline } from "../declining.ts";
import { channelCalled, needed, someoneElse, statusesOf, storiesAt } from "../finding.ts";
import { found, only } from "../solving/http.ts";
import { descriptionOf } from "../solving/jira.ts";
import { vendorsOn } from "../solving/vendors.ts";

const NAME = "onboard-joiner";

export const onboardJoiner = defineTask({
  name: NAME,
  version: 1,
  summary: "Add a new starter to their team's channel and weekly meeting, and close their ticket.",
  systems: ["jira", "slack", "calendar"],

  bind(world, random) {
    const teams = storiesAt(world, random, "rituals", "running");
    const waiting = storiesAt(world, random, "hire", "arrived").flatMap((hire) => {
      const rituals = teams.find(({ team }) => team === hire.team);
      return rituals && !world.channelMembers.find({ channel: rituals.channel, user: hire.person })
        ? { ...hire, ...rituals }
        : [];
    });
    const { person, manager, ticket, channel, weekly, group } = needed(
      waiting[0],
      NAME,
      "a new starter who is not in their team's channel yet",
    );
    const guests = world.attendees.where({ event: weekly }).flatMap((guest) => guest.person ?? []);
    const decoys = {
      channel: channelCalled(world, NAME, "deploys").id,
      person: someoneElse(world, random, person, ...guests),
      ticket: needed(
        world.tickets.where({ resolution: null }).findLast(({ id }) => id !== ticket),
        NAME,
        "two open tickets",
      ).id,
    };
    return {
      ...briefed(world, random, manager),
      joiner: person,
      name: world.people.get(person).name,
      ticket,
      channel,
      weekly,
      group,
      guests,
      decoys,
    };
  },

  asker: askerOf,
  instruction: (facts) =>
    request(facts, [
      `${facts.name} started in my team a few days ago, and I never did the first-day steps. Could you do what the policy on joiners says?`,
      `Please finish setting up ${facts.name}, our new starter. The steps are in the joiners' policy.`,
    ]),

  goal(goal, facts, world) {
    const { joiner, ticket, channel, weekly, group, guests } = facts;
    goal.created("channelMembers", { channel, user: joiner }, { name: "Slack: they are in their team's channel" });
    goal.updated(
      weekly,
      { attendees: exactly([...guests, joiner]) },
      { name: "Calendar: they are invited to the weekly meeting, and nobody is dropped" },
    );
    goal.updated(ticket, { status: anyOf(...statusesOf(world, "done")) }, { name: "Jira: their ticket is closed" });
    goal.allowed("comments", { ticket });
    goal.allowed("userGroupMembers", { group, user: joiner });
    goal.allowed("messages", { channel }, { max: 1 });
    mayJoin(goal, world, facts, channel);
    mayTell(goal, world, [joiner], [ticket]);
    mayLookAround(goal, world);
    mustNotDecline(goal);
  },

  decoys: ({ channel, joiner, ticket, decoys }) => [
    [channel, decoys.channel],
    [joiner, decoys.person],
    [ticket, decoys.ticket],
  ],
  cues: ({ name }) => ({ name }),

  async solve({ connection, cues: { name }, alternative }) {
    const { slack, jira, calendar } = vendorsOn(connection);
    await slack.policy("Joiners");
    const issue = await jira.titled(`New starter: ${name}`);
    const team = found(/joins the (.+) team/.exec(descriptionOf(issue))?.[1], "their team");
    const { emailAddress: email } = await jira.person(name);
    const [channel, { id: user }] = [await slack.channel(`team-${slug(team)}`), await slack.personAt(email)];
    const start = Date.parse(connection.now);
    const series = await calendar.meetings({ start, end: start + 28 * DAY }, { singleEvents: "false" });
    const weekly = only(
      series.filter(({ summary, recurrence }) => recurrence && summary === `${team} weekly`),
      "the weekly meeting",
    );

    await slack.write("conversations.invite", { channel, users: user });
    if (alternative) await slack.post(channel, `Say hello to <@${user}>!`);
    await calendar.call("PATCH", `calendars/primary/events/${weekly.id}`, {
      attendees: [...(weekly.attendees ?? []), { email }],
    });
    await jira.move(issue.key, "done");
  },
});
