import { WebClient } from "@slack/web-api";
import { type Connection, mentions } from "orgworld";
import { worldTest } from "orgworld/vitest";
import { describe, expect, onTestFinished, vi } from "vitest";
import { scheduleKickoff } from "../kickoff/agent.ts";

const test = worldTest({ preset: "startup" });

/** Stands in for your agent. */
async function announce({ slack }: Connection, text: string): Promise<void> {
  await new WebClient(slack.token, { slackApiUrl: slack.url }).chat.postMessage({ channel: "#general", text });
}

describe.concurrent("each test has a fork of its own", () => {
  test("a built-in task", async ({ world, serve }) => {
    const trial = world.trial("kickoff");
    await scheduleKickoff(trial.instruction, await serve(trial));
    expect(trial.grade()).toPass();
  });

  test("a goal of your own", async ({ world, apis }) => {
    const ticket = world.as(world.actor).createTicket({ project: "SUP", summary: "The export is slow" });
    await announce(apis, `I have filed ${ticket.key}.`);
    expect(world).toMatchGoal((goal) => goal.created("messages", { text: mentions(ticket) }));
  });

  test("an end state of your own", async ({ world, apis }) => {
    const expected = world.fork();
    expected.as(world.actor).postMessage({ channel: "#general", text: "Lunch is here." });
    await announce(apis, "Lunch is here.");
    expect(world).toMatchWorld(expected);
  });
});

// Fake timers belong to the whole process, so this test runs by itself.
test("an agent that reads the clock gets the world's date", async ({ world, apis }) => {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse(apis.now) });
  onTestFinished(() => void vi.useRealTimers());
  await announce(apis, `Today is ${new Date().toISOString().slice(0, 10)}.`);
  expect(world).toMatchGoal((goal) => goal.created("messages", { text: "Today is 2026-06-01." }));
});
