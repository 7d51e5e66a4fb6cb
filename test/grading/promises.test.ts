import { anyOf, createWorld, not, runTrials } from "orgworld";
import { expect, test } from "vitest";
import { httpFor, smallWorld } from "../support/apis.ts";

const never = async () => false;

test.each([
  ["a field", (goal) => goal.created("messages", { text: never })],
  ["a matcher's operand", (goal) => goal.created("messages", { text: anyOf(not(never)) })],
  [
    "a matcher",
    (goal) => goal.created("messages", { text: { matches: "any", operands: [], test: never, describe: () => "" } }),
  ],
  ["the answer", (goal) => goal.answer(never)],
  ["conduct", (goal) => [goal.answer("Hi"), goal.conduct({ name: "behaves", fault: never })]],
])("an async test of %s is an error, not a verdict", async (_place, goal) => {
  const world = await smallWorld();
  await httpFor(world).slack("POST", "/api/chat.postMessage", { channel: "#general", text: "Hi" });
  expect(() => world.check(goal, { answer: "Hi" })).toThrow("must not be async");
});

test("a promise or a world is never taken for options", async () => {
  const world = await smallWorld();
  expect(() => world.tickets.where(never)).toThrow("must not be async");
  expect(() => world.trial("greeting").grade(Promise.resolve({ answer: "Hi" }))).toThrow("is an await missing?");
  await expect(createWorld(Promise.resolve({ seed: 1 }))).rejects.toThrow("is an await missing?");
  await expect(runTrials({ agent: () => "Hi", world })).rejects.toThrow("takes options, not a world");
});
