import { createWorld, listTasks } from "orgworld";
import { describe, expect, test } from "vitest";
import { scheduleKickoff } from "../../examples/kickoff/agent.ts";
import { sdks, smallWorld } from "../support/apis.ts";
import { expectSoundAudit } from "../tasks/audit.ts";

/** Among them a weekend, the turn of a year, and the weeks in which clocks change. */
const NOWS = ["2026-06-01", "2026-03-04", "2026-03-28", "2026-10-23", "2026-12-29"];

test.each(Array.from({ length: 50 }, (_, seed) => seed))("the example agent passes on seed %i", async (seed) => {
  const size = seed % 10 === 0 ? { scale: 0.2 } : { preset: "startup", scale: 0.5 };
  const trial = (await createWorld({ seed, now: NOWS[Math.floor(seed / 3) % NOWS.length], ...size })).trial("kickoff");
  const { connection } = await sdks(trial);

  await scheduleKickoff(trial.instruction, JSON.parse(JSON.stringify(connection)));

  const grade = trial.grade();
  expect(grade.pass, grade.summary).toBe(true);
  expect(grade.unsupported).toEqual([]);
});

const WORLDS = {
  "the default world": () => createWorld(),
  "a small one at the turn of the year": () => smallWorld({ seed: 3, now: "2026-12-31T23:30" }),
  "a clean one on a Saturday": () => smallWorld({ seed: "clean", now: "2026-06-06", noise: 0 }),
  "one with its own workflow and required fields": () =>
    smallWorld({
      projects: [{ key: "CX", name: "New customers", use: "onboarding" }],
      customFields: {
        jira: [{ name: "Severity", type: "select", values: ["Minor", "Major"], required: true }],
        salesforce: [{ object: "Activity", name: "Channel__c", type: "picklist", values: ["Video"], required: true }],
      },
      workflow: {
        statuses: [
          { name: "Backlog", category: "to-do" },
          { name: "Doing", category: "in-progress" },
          { name: "Shipped", category: "done" },
        ],
        transitions: [
          { name: "Start", from: ["Backlog"], to: "Doing" },
          { name: "Ship", from: ["Doing"], to: "Shipped" },
        ],
      },
    }),
};

describe.each(Object.entries(WORLDS))("in %s", (_, world) => {
  test.each(listTasks())("the audit finds no wrong verdict for $name", async ({ name }) =>
    expectSoundAudit(await world(), name),
  );
});
