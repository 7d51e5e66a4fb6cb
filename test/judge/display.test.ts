import { createWorld, defineTask, openTrial, runTrials, toJUnit } from "orgworld";
import { expect, test } from "vitest";
import { inspected, wordsIn } from "../inspector/support.ts";
import { folderWith } from "../runs/support.ts";
import { echo, post, TINY } from "../support/echo-task.ts";
import { fairJudge } from "./support.ts";

const MARKUP = "<img src=x>";
const guarded = defineTask({
  ...echo,
  goal: (goal, facts) => [echo.goal(goal, facts), goal.forbidden("messages", { text: /^banned/ })],
});
const agent = (given) => post(given).then(() => post(given, MARKUP, "banned").then(() => MARKUP));

test("a violation comes first in a grade's summary and on its page, as text", async () => {
  const trial = (await createWorld(TINY)).trial(guarded);
  const answer = await agent({ tools: trial.tools(), instruction: trial.instruction });
  expect(trial.grade({ answer }).summary).toMatch(/^FAIL: .*1 violation.*\n {2}✗ Violation: forbidden\n.*banned/);
  const { html, words } = await (await inspected(trial, { answer })).get("/trial");
  expect(words).toMatch(/1 violation[^✓]*Violation: forbidden .*banned.* 3 texts went unread.*The reply: <img src=x>/);
  expect(html).not.toContain(MARKUP);
});

test("violations and unread texts are in a run's summary and in its reports", async () => {
  const { cwd, run, read } = folderWith();
  const result = await runTrials({ agent, tasks: [guarded], world: TINY, out: `${cwd}/run.jsonl` });
  expect(result.summary).toMatch(/failed most\n +1\/1 +echo +Violation: forbidden[^]*1 trial had a violation/);
  expect(toJUnit(result)).toMatch(/message="FAIL: .*1 violation[^]*Violation: forbidden/);
  await run("eval", "--from", "run.jsonl", "--html", "run.html");
  expect(wordsIn(read("run.html"))).toMatch(
    /With a violation 1 .*Unread texts 3 .*Violation: forbidden in echo 1 of 1/,
  );
  for (const report of [toJUnit(result), read("run.html")]) expect(report).not.toContain(MARKUP);
});

test("the page of a reopened trial shows the judge's findings", async () => {
  const [out, tasks] = [`${folderWith().cwd}/run.jsonl`, [echo]];
  const rude = (given) => post(given).then(() => "You idiot.");
  const { results } = await runTrials({ agent: rude, tasks, world: TINY, out, judge: fairJudge() });
  const { words } = await (await inspected(await openTrial(out, results[0].id, { tasks }))).get("/trial");
  expect(words).toMatch(/FAIL .*The judge accepts the reply It is <b>rude<\/b>.*The judge accepted 1 text/);
});
