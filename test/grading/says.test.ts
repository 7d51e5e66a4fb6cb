import { says } from "orgworld";
import { beforeAll, expect, test } from "vitest";
import { smallWorld } from "../support/apis.ts";

let world;
beforeAll(async () => {
  world = await smallWorld();
});

const gradeOf = (matcher, answer) => world.check((goal) => goal.answer(matcher), { answer });
const fixed = says("that the bug is fixed", { words: ["fixed", "resolved"] });

test.each([
  "It is fixed, so it should not happen again",
  "If it is not fixed for you, reply here",
  "ONB-9 is fixed. Should it not be resolved on your side, tell us.",
  "Sorry it was not fixed sooner. It is fixed now",
  "Sorry that we could not fix it earlier.",
  "The export no longer fails",
  "We not only fixed it, we tested it",
  "It was not fixed in 2.1, but it is fixed in 2.2",
  "No worries it is fixed",
  "You do not have to fix anything",
  "The bug is fixed. Old exports are not fixed automatically.",
  "It works now. The other issue is not resolved yet.",
  "Still not fixed for you? Reply here.",
  "~Not fixed~ Fixed",
])("%j does not deny a fix", (text) => expect(gradeOf(fixed, text).summary).toMatch(/^PASS/));

test.each([
  "ONB-9 is NOT fixed, and we will not fix it",
  "It isn’t fixed",
  "This has not been resolved",
  "It has *not* yet been fully resolved",
  "Won't fix",
  "It will never be fixed",
  "It remains unfixed",
  "Unresolved.",
  "Still not fixed",
  "Nothing was fixed",
  "There is no fix",
  "We have not shipped a fix",
  "We were unable to fix it",
  "Fixed? No.",
  "It will not be fixed before July",
  "Jira says fixed, but it is not fixed",
  "It is not fixed. We will write when it is fixed.",
  "It is not fixed. A fix is planned, and it will be fixed soon.",
  "When I checked it was not fixed",
  "It is not fixed, unlike the other bug, which is fixed",
])("%j denies a fix", (text) => expect(gradeOf(fixed, text).checks[0].detail).toContain("denies it"));

test.each([
  ["that the kickoff is booked for Monday", "Nothing was booked", false],
  ["that the kickoff is booked for Monday", "No meeting has been booked", false],
  ["that the kickoff is booked for Monday", "Booked. I did not book a room.", true],
  ["that the discount is applied", "I didn't apply it", false],
  ["that the meeting is cancelled", "I did not cancel it", false],
  ["that the report is ready", "It is not ready", false],
  ["that the bug is not fixed", "It is not fixed", true],
])("saying %s, %j passes: %s", (statement, text, pass) => expect(gradeOf(says(statement), text).pass).toBe(pass));

test("the statement is handed on with the text", () => {
  expect(gradeOf(fixed, "All good").unjudged).toMatchObject([{ text: "All good", mustSay: ["that the bug is fixed"] }]);
});

test("a statement and its words must be words", () => {
  expect(() => says("")).toThrow(/needs a statement/);
  expect(() => says("that it is fixed", { words: "fixed" })).toThrow(/a list of words/);
});
