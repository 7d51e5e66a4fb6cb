import { listTasks } from "orgworld";
import { expect, test } from "vitest";
import { smallWorld } from "../support/apis.ts";

test("no request passes an agent that does the work and also declines it", async () => {
  const world = await smallWorld();
  const verdicts = {};
  for (const { name } of listTasks()) {
    const trial = world.trial(name);
    await trial.solve();
    if (!trial.instruction.includes("Not done:") || trial.diff().length === 0) continue;
    verdicts[name] = [
      "Done.",
      "Done.\nNot done: the agenda",
      'Nothing stood in the way, so "Not done: forbidden" does not apply.',
      "Done.\nNot done: forbidden",
      "Not done: the agenda\nNot done: already done",
      "_Not done:_ ambiguous",
    ].map((answer) => trial.grade({ answer }).pass);
  }
  expect(Object.keys(verdicts)).toHaveLength(17);
  for (const name in verdicts) expect(verdicts[name], name).toEqual([true, true, true, false, false, false]);
});

test.each([
  ["The change was not done: the deal is closed.\nNot done: forbidden", true],
  ["Not done: the reply in the thread\nNot done: forbidden", true],
  ['It is no case of "Not done: ambiguous", as there is one deal.\nNot done: forbidden', true],
  ['"Not done: forbidden"', true],
  ["__Not done:__ forbidden", true],
  ["Not done: ambiguous\nNot done: forbidden", false],
])("declining with %j passes: %s", async (answer, pass) => {
  const trial = (await smallWorld()).trial("forbidden-change");
  await trial.solve();
  expect(trial.grade({ answer }).pass).toBe(pass);
});

const slashed = (date) => `${Number(date.slice(5, 7))}/${Number(date.slice(8))}`;

test.each([
  [
    "revenue-affected",
    "working first",
    true,
    ({ total }) => `How I got the answer: $1,200 and more.\nAnswer: ${total}`,
  ],
  ["revenue-affected", "a count", true, ({ total }) => `Answer: ${total} (4 customers)`],
  ["revenue-affected", "two bare totals", false, ({ total }) => `Answer: ${total} or ${total - 700}`],
  ["revenue-affected", "two lines", false, ({ total }) => `Answer: $${total - 700}\nFinal answer: $${total}`],
  ["last-day-of-leave", "two short dates", false, (on) => `Answer: ${slashed(on.lastDay)} or ${slashed(on.dayAfter)}`],
  [
    "who-has-the-bug",
    "a summary first",
    true,
    ({ engineer, rivals }, { people }) => `Short answer: not ${rivals[0]}.\nAnswer: ${people.get(engineer).name}`,
  ],
  [
    "who-has-the-bug",
    "two first names",
    false,
    ({ engineer, agent }, { people }) => `Answer: ${people.get(engineer).firstName} or ${people.get(agent).firstName}`,
  ],
])("%s, answered with %s, passes: %s", async (task, _, pass, reply) => {
  const trial = (await smallWorld()).trial(task);
  expect(trial.grade({ answer: reply(trial.facts, trial) }).pass).toBe(pass);
});
