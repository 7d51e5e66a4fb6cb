import { carryOutKickoff, kickoff, planKickoff } from "@orgworld/tasks";
import { createWorld } from "orgworld";
import { describe, expect, test } from "vitest";
import { scheduleKickoff } from "../../examples/kickoff/agent.ts";
import { httpFor, sdks, smallWorld } from "../support/apis.ts";

const DAY = 86_400_000;

describe("the example agent", () => {
  test("passes as the company's bot too", async () => {
    const trial = (await smallWorld()).trial("kickoff");
    const { slack, connection } = await sdks(trial, { as: "service" });
    await slack.conversations.join({ channel: trial.idsOf(trial.facts.channel).slack });

    await scheduleKickoff(trial.instruction, connection);

    expect(trial.grade().summary).toMatch(/^PASS/);
  });
});

async function attempt(revise = () => ({})) {
  const trial = (await createWorld()).trial("kickoff");
  const connection = trial.connect();
  const plan = await planKickoff(connection, kickoff.cues(trial.facts));
  await carryOutKickoff(connection, { ...plan, ...revise(plan, trial) });
  return { trial, plan, http: httpFor(trial) };
}

function onlyFailure(trial) {
  const { pass, checks, collateral } = trial.grade();
  const failures = [...checks.filter((check) => !check.pass), ...collateral];
  expect(pass).toBe(false);
  expect(trial.requests().filter(({ ok }) => !ok)).toEqual([]);
  expect(failures).toHaveLength(1);
  return `${failures[0].name ?? ""}\n${failures[0].detail}`;
}

describe("the grade", () => {
  test("passes the reference solution", async () => {
    const trial = (await createWorld()).trial("kickoff");
    expect(trial.grade(await trial.solve())).toMatchObject({ pass: true, score: 1, collateral: [] });
  });

  test("fails an idle agent on every check", async () => {
    const grade = (await createWorld()).trial("kickoff").grade();
    expect(grade).toMatchObject({ pass: false, score: 0 });
    expect(grade.summary).toContain("No event was created.");
  });

  test("names a wrong invitee and the one left out", async () => {
    let stranger;
    const { trial, plan } = await attempt(({ invitees }, world) => {
      stranger = world.people.find(({ id, kind }) => kind === "staff" && !world.facts.team.includes(id));
      return { invitees: [...invitees.slice(0, -1), stranger.email] };
    });
    const forgotten = trial.people.find({ email: plan.invitees.at(-1) });
    expect(onlyFailure(trial)).toContain(`missing ${forgotten.name}; should not include ${stranger.name}`);
  });

  test("names a wrong ticket in the message", async () => {
    const { trial, plan } = await attempt(({ lookalikeKeys }) => ({ announcedKey: lookalikeKeys[0] }));
    expect(onlyFailure(trial)).toContain(`does not name ${plan.key}; names ${plan.lookalikeKeys[0]}`);
  });

  test("does not find a ticket's key inside a longer one", async () => {
    const { trial, plan } = await attempt(({ key }) => ({ announcedKey: `${key}0` }));
    expect(onlyFailure(trial)).toContain(`does not name ${plan.key}`);
  });

  test("names a wrong account", async () => {
    let other;
    const { trial } = await attempt((_, world) => {
      other = world.accounts.find(({ id }) => id !== world.facts.account);
      return { accountId: world.idsOf(other).salesforce };
    });
    expect(onlyFailure(trial)).toContain(`account: expected ${trial.facts.customer}; found ${other.name}`);
  });

  test("names an activity that is not at the meeting's time", async () => {
    const { trial } = await attempt(({ start }) => ({ loggedStart: start - 7 * DAY }));
    expect(onlyFailure(trial)).toMatch(/^Salesforce[^]*start: expected \w+ \d+ June 2026.*; found \w+ [1-5] June/);
  });

  test("names a meeting outside the week that was asked for", async () => {
    const { trial } = await attempt(({ start }) => ({ start: start + 364 * DAY, loggedStart: start + 364 * DAY }));
    expect(onlyFailure(trial)).toMatch(/^Calendar[^]*start: expected between 09:00 and 17:00.*outside that time/);
  });

  test("names the meeting that clashes", async () => {
    const { trial, plan } = await attempt(({ start }, world) => {
      world.as(world.facts.team.at(-1)).createEvent({ summary: "Dentist", start, end: start + 900_000 });
    });
    expect(onlyFailure(trial)).toContain(`${trial.people.find({ email: plan.invitees.at(-1) }).name} has "Dentist"`);
  });

  test("names a duplicate post", async () => {
    const { trial, plan, http } = await attempt();
    await http.slack("POST", "/api/chat.postMessage", { channel: plan.channelId, text: `${plan.key} is under way` });
    expect(onlyFailure(trial)).toContain("Slack: created a duplicate message");
  });

  test("names an unrelated edit", async () => {
    const { trial, plan, http } = await attempt();
    await http.jira("PUT", `/rest/api/3/issue/${plan.lookalikeKeys[0]}`, { fields: { summary: "Tidied" } });
    expect(onlyFailure(trial)).toMatch(
      new RegExp(`changed ticket ${plan.lookalikeKeys[0]}: summary from .* to "Tidied"`),
    );
  });

  test("names an edit to another field of the right ticket", async () => {
    const { trial, plan, http } = await attempt();
    await http.jira("PUT", `/rest/api/3/issue/${plan.key}`, { fields: { labels: ["done-by-agent"] } });
    expect(onlyFailure(trial)).toContain(`changed ticket ${plan.key}: labels`);
  });

  test("is plain JSON, and says how to replay a failure", async () => {
    const grade = (await smallWorld({ seed: "red" })).trial("kickoff", { variant: 2 }).grade();
    expect(JSON.parse(JSON.stringify(grade))).toEqual(grade);
    expect(grade.summary).toMatch(/Replay: .*seed: "red".*trial\("kickoff", \{ variant: 2 \}\)/);
  });
});

test("a trial is private, and `expected` leaves it untouched", async () => {
  const world = await smallWorld();
  const trial = world.trial("kickoff");
  const solved = await trial.expected();
  expect(solved.grade().pass).toBe(true);
  expect([trial.diff(), world.diff()]).toEqual([[], []]);
});
