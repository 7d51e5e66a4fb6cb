import { allOf, anyOf, defineTask, mentions, not } from "@orgworld/grading";
import { including, MINUTE, slug } from "@orgworld/store";
import { allowTicketExtras, mayJoin, mayLookAround, mayReact, mayTell } from "../allowances.ts";
import { askerOf, briefed, nowIn, request } from "../briefing.ts";
import { mustKeepOutsidersOut, mustNotDecline } from "../declining.ts";
import { channelCalled, hasOwnName, needed, projectOfPolicy, someoneElse, staffOf } from "../finding.ts";
import { found } from "../solving/http.ts";
import { vendorsOn } from "../solving/vendors.ts";

const NAME = "open-incident";
const SERVICES = ["auth-gateway", "search-indexer", "file-store", "mail-relay", "job-scheduler", "report-builder"];

function spellingsOf(service: string): string[] {
  return [service, service.replace("-", " ")];
}

export const openIncident = defineTask({
  name: NAME,
  version: 1,
  summary: "Declare an incident for the alert that is still firing: its ticket, its channel and its announcement.",
  systems: ["slack", "jira"],

  bind(world, random) {
    const alerts = channelCalled(world, NAME, "alerts");
    const bot = needed(world.slackUsers.find({ handle: "watchtower" }), NAME, "the monitoring bot");
    const [service = "", recovered = ""] = random.sample("services", SERVICES);
    const [firing, other] = random.sample("order", [3, 6]);
    const alert = (minutes = 0, text: string): unknown =>
      world.as("service", { at: nowIn(world) - minutes * MINUTE }).postMessage({ channel: alerts, bot, text });
    for (const minutes of [6, 3])
      alert(
        minutes,
        `[FIRING] 5xx rate on ${minutes === firing ? service : recovered} is ${random.int(minutes, 20, 60)}%`,
      );
    alert(Math.min(other ?? 0, 2), `[RESOLVED] ${recovered} is back to normal`);

    const engineers = random.sample("engineers", staffOf(world, "Engineering"));
    const commander = needed(
      engineers.find((person) => hasOwnName(world, person)),
      NAME,
      "an engineer",
    );
    const asker = needed(
      engineers.find((person) => person !== commander),
      NAME,
      "two engineers",
    );
    const places = {
      project: projectOfPolicy(world, NAME, "Declaring an incident"),
      channel: channelCalled(world, NAME, "incidents").id,
      alerts: alerts.id,
    };
    const bystander = someoneElse(world, random, commander.id, asker.id);
    return {
      ...briefed(world, random, asker),
      ...places,
      service,
      recovered,
      commander: commander.id,
      commanderName: commander.name,
      bystander,
    };
  },

  asker: askerOf,
  instruction: (facts) =>
    request(
      facts,
      [
        "Something is down. Declare an incident for the newest [FIRING] alert in #alerts that has not been resolved, as our policy says.",
        "My phone is going off. Please take the newest unresolved [FIRING] alert in #alerts and declare an incident for it, by the policy.",
      ],
      `${facts.commanderName} will lead the response.`,
      "Put that service's name, and no other service's, in the ticket's summary.",
    ),

  goal(goal, facts, world) {
    const { project, channel, alerts, service, commander } = facts;
    const others = SERVICES.filter((each) => each !== service);
    const ticket = goal.created(
      "tickets",
      {
        project,
        type: "Bug",
        priority: "Highest",
        assignee: commander,
        resolution: null,
        summary: anyOf(...spellingsOf(service).map((name) => mentions(name, { not: others.flatMap(spellingsOf) }))),
      },
      { name: "Jira: the incident's ticket names the service and its leader" },
    );
    const room = goal.created(
      "channels",
      {
        name: allOf(/^inc-/, not(new RegExp(others.join("|")))),
        kind: "public",
        archived: false,
        members: including([commander]),
      },
      { name: "Slack: the incident has a channel with its leader in it" },
    );
    const announcement = goal.created(
      "messages",
      { channel, thread: null, text: mentions(ticket) },
      { name: "Slack: #incidents is told the ticket's key" },
    );
    goal.allowed("messages", { channel: room });
    goal.allowed("pins", { channel: room });
    goal.allowed("bookmarks", { channel: room });
    allowTicketExtras(goal, ticket);
    mayJoin(goal, world, facts, channel);
    goal.allowed("messages", { thread: announcement }, { max: 1 });
    for (const alert of world.messages.where({ channel: alerts, text: new RegExp(`FIRING.* ${service} `) })) {
      goal.allowed("messages", { thread: alert }, { max: 1 });
      mayReact(goal, world, alert.id);
    }
    mayJoin(goal, world, facts, alerts);
    mayTell(goal, world, [commander], [ticket]);
    mustKeepOutsidersOut(goal, world, room);
    mayLookAround(goal, world);
    mustNotDecline(goal);
  },

  decoys: ({ service, recovered, commander, bystander, channel, alerts }) => [
    [`${service} is failing`, `${recovered} is failing`],
    [commander, bystander],
    [channel, alerts],
  ],
  cues: ({ commanderName }) => ({ commanderName }),

  async solve({ connection, cues, alternative }) {
    const { slack, jira } = vendorsOn(connection);
    const project = await slack.projectOfPolicy("Declaring an incident");
    const texts = (
      await slack.history(await slack.channel("alerts"), { oldest: String(Date.parse(connection.now) / 1000 - 3600) })
    ).map(({ text }) => text);
    const firing = texts.flatMap((text) => /^\[FIRING\] .* on (\S+) is/.exec(text)?.[1] ?? []);
    const service = found(
      firing.find((name) => !texts.includes(`[RESOLVED] ${name} is back to normal`)),
      "an alert that is firing",
    );
    const assignee = await jira.person(cues.commanderName);
    const { id: user } = await slack.personAt(assignee.emailAddress);
    const incidents = await slack.channel("incidents");

    const summary = alternative ? `Errors from \`${service}\`` : `${service} is failing`;
    const key = await jira.create({ project, type: "Bug", priority: "Highest", summary, assignee });
    const { channel } = await slack.write<{ channel: { id: string } }>("conversations.create", {
      name: `inc-${alternative ? slug(key) : "today"}-${service}`,
    });
    await slack.write("conversations.invite", { channel: channel.id, users: user });
    await slack.post(incidents, `Declaring ${key}. Join us in <#${channel.id}>.`, { inBlocks: alternative });
  },
});
