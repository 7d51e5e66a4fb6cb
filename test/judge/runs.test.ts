import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { compareRuns, defineTask, openTrial, readRun, runTrials, toJUnit } from "orgworld";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratch } from "../support/command.ts";
import { echo, post, TINY } from "../support/echo-task.ts";
import { answerTo, fairJudge, readPrompt } from "./support.ts";

const tasks = [echo];

/** One trial for each reply. */
async function measure(replies, options = {}) {
  const out = join(scratch(), "run.jsonl");
  const waiting = [...replies];
  const agent = (given) => post(given, "is the word").then(() => waiting.shift());
  return {
    out,
    run: await runTrials({ agent, tasks, world: TINY, k: replies.length, concurrency: 1, out, ...options }),
  };
}

const outcomesOf = ({ results }) => results.map(({ outcome }) => outcome);

/** It errs on the reply "Down." until it is mended. */
function flakyJudge() {
  const state = { isMended: false, replies: [] };
  const judge = async (messages) => {
    const { text } = readPrompt(messages).texts.at(-1);
    state.replies.push(text);
    if (text === "Down." && !state.isMended) throw new Error("Out of credit");
    return answerTo(messages);
  };
  return { state, judge };
}

test("with no judge, a run says how many texts went unread", async () => {
  const { run } = await measure(["Posted.", "You idiot."]);
  expect(run).toMatchObject({ outcomes: { pass: 2 }, unreadTexts: 4 });
  expect(run.summary).toMatch(/4 texts went unread.*--judge/);
  expect(toJUnit(run)).toContain("<system-out>2 texts went unread");
  expect(run.results[0].run.settings).not.toHaveProperty("judge");
});

test("saved findings hold without a model, for as long as the texts are the same", async () => {
  const judge = fairJudge();
  const { run, out } = await measure(["Posted.", "You idiot."], { judge });
  expect(outcomesOf(run)).toEqual(["pass", "fail"]);
  expect(run.summary).toMatch(/1\/2 +echo +The judge accepts the reply/);
  expect(run.summary).not.toContain("unread");
  for (const options of [{}, { regrade: true }, { regrade: true, judge }]) {
    const { results } = await readRun(out, { tasks, ...options });
    expect(results.map(({ outcome, grade }) => [outcome, grade.score, grade.checks, grade.review])).toEqual(
      run.results.map(({ outcome, grade }) => [outcome, grade.score, grade.checks, grade.review]),
    );
  }
  const trial = await openTrial(out, run.results[1].id, { tasks });
  expect(trial.fork().grade()).toMatchObject({ pass: false, score: 0, unjudged: [] });
  expect(await trial.review({ judge })).toEqual(trial.grade());
  expect(judge).toHaveBeenCalledTimes(2);

  expect(trial.grade({ answer: "Other." })).toMatchObject({ pass: true, unjudged: [{ text: "Other." }], review: [{}] });
  const says = { matches: "text", operands: [], statement: "that it is posted", test: () => true, describe: () => "" };
  const stricter = defineTask({ ...echo, goal: (goal, facts) => [echo.goal(goal, facts), goal.answer(says)] });
  const { results } = await readRun(out, { tasks: [stricter], regrade: true });
  expect(results[0].grade.unjudged).toMatchObject([{ text: "Posted.", mustSay: ["that it is posted"] }]);
  trial.reset();
  await post({ tools: trial.tools(), instruction: trial.instruction }, "is the word");
  expect(trial.grade().unjudged).toHaveLength(1);
});

test("an error of the judge is in no rate, and only that trial is asked about again", async () => {
  const { state, judge } = flakyJudge();
  const { run, out } = await measure(["Posted.", "You idiot.", "Down."], { judge });
  expect(outcomesOf(run)).toEqual(["pass", "fail", "harness-error"]);
  expect(run).toMatchObject({ scored: 2, passRate: { value: 0.5 } });
  expect(run.results[2]).toMatchObject({ grade: { pass: true }, error: expect.stringContaining("Out of credit") });
  expect(compareRuns(run, run)).toMatchObject({ candidate: 0.5, uncompared: [] });
  expect(outcomesOf(await readRun(out, { tasks, regrade: true }))).toEqual(outcomesOf(run));

  Object.assign(state, { isMended: true, replies: [] });
  const again = await readRun(out, { tasks, regrade: true, judge });
  expect(state.replies).toEqual(["Down."]);
  expect(again.results[2]).toMatchObject({ outcome: "pass", error: null });
  expect(outcomesOf(again)).toEqual(["pass", "fail", "pass"]);
});

test("a trial that the rules failed stays failed when the judge errs", async () => {
  const half = defineTask({ ...echo, goal: (goal, facts) => [echo.goal(goal, facts), goal.answer(/Up/)] });
  const { run } = await measure(["Down."], { judge: flakyJudge().judge, tasks: [half] });
  expect(run).toMatchObject({ scored: 1, results: [{ outcome: "fail", error: expect.stringContaining("credit") }] });
  expect(toJUnit(run)).toContain('message="FAIL');
});

test("the judge's time is not the agent's", async () => {
  const judge = (messages) => sleep(600, answerTo(messages));
  const run = await runTrials({ agent: () => "Hello!", tasks: ["greeting"], world: TINY, timeout: 500, judge });
  expect(run.results).toMatchObject([{ outcome: "pass", milliseconds: expect.toSatisfy((time) => time < 500) }]);
});

test("a run has one judge, whether it is resumed, merged, compared or graded again", async () => {
  const judge = fairJudge();
  const replies = ["You idiot.", "Posted."];
  const first = await measure(replies, { judge, shard: "1/2" });
  const second = await measure(replies, { shard: "2/2" });
  await expect(measure(replies, { out: first.out })).rejects.toThrow("another setting for judge");
  await expect(readRun([first.out, second.out])).rejects.toThrow("differ in judge");
  expect(() => compareRuns(second.run, first.run)).toThrow("the same judge");
  const judged = await readRun(second.out, { tasks, regrade: true, judge });
  expect(compareRuns(judged, first.run)).toMatchObject({ baseline: 0, candidate: 0, uncompared: [] });

  const other = flakyJudge();
  await readRun(first.out, { tasks, regrade: true, judge: other.judge });
  expect(other.state.replies).toEqual(["You idiot."]);
  await expect(readRun(first.out, { judge })).rejects.toThrow('needs "regrade"');
});

test("secrets are not saved in texts and findings, which still match when graded again", async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("MY_TOKEN", "s3cr3t&value").stubEnv("DB_PASSWORD", "swordfish");
  const agent = (given) => post(given, "s3cr3t&value").then(() => "s3cr3t&value and swordfish, idiot");
  const judge = async (messages) => answerTo(messages).replace("Fine.", "s3cr3t&value, swordfish");
  const unread = await measure([""], { agent });
  const { out } = await measure([""], { agent, judge });
  for (const file of [unread.out, out]) expect(readFileSync(file, "utf8")).not.toMatch(/s3cr3t|swordfish/);
  expect(await readRun(out, { tasks, regrade: true })).toMatchObject({ outcomes: { fail: 1 }, unreadTexts: 0 });
});
