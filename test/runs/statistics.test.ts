import { compareRuns, runTrials } from "orgworld";
import { expect, test } from "vitest";
import { estimatePassRate, pairedTest, passToTheK } from "../../packages/evals/src/statistics.ts";
import { Random } from "../../packages/store/src/random.ts";
import { echo, post, TINY } from "../support/echo-task.ts";

function succeeding(share, seed, options = {}) {
  const random = Random.fromSeed(seed);
  const agent = async (run) => {
    if (random.chance(run.id, share)) await post(run);
  };
  return runTrials({ agent, tasks: [echo], world: TINY, variants: 40, k: 8, ...options });
}

const tally = (passes, trials) => ({ passes, trials });

test("an agent that succeeds 70% of the time gets the pass^k that the formula predicts", async () => {
  const run = await succeeding(0.7, "first");
  expect(run.passK.map(({ k }) => k)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  for (const { k, value, low, high } of run.passK) {
    expect(Math.abs(value - 0.7 ** k)).toBeLessThan(0.07);
    expect(low < 0.7 ** k && 0.7 ** k < high).toBe(true);
  }
  expect(run.failingChecks).toMatchObject([
    { task: "echo", check: "The word is posted", failures: run.outcomes.fail, scored: 320 },
  ]);
});

test("a comparison tells a worse agent from noise", async () => {
  const few = { variants: 25, k: 4 };
  const [first, again, worse] = [
    await succeeding(0.7, "a", few),
    await succeeding(0.7, "b", few),
    await succeeding(0.4, "c", few),
  ];
  expect(compareRuns(first, again)).toMatchObject({ verdict: "noise", cases: 25 });
  expect(compareRuns(first, worse)).toMatchObject({
    verdict: "worse",
    summary: expect.stringContaining("worse by more than noise"),
  });
  expect(compareRuns(worse, first).difference).toBeCloseTo(first.passRate.value - worse.passRate.value);
  const elsewhere = await succeeding(0.7, "a", { seeds: [1], variants: 1, k: 1 });
  expect(() => compareRuns(first, elsewhere)).toThrow("no scored case in common");
});

test("the figures agree with those worked out by hand", () => {
  expect(passToTheK([tally(7, 10), tally(10, 10), tally(2, 2)], 3)).toMatchObject({
    value: expect.closeTo((35 / 120 + 1) / 2),
    cases: 2,
  });
  expect(passToTheK([tally(2, 2)], 3)).toBeNull();
  expect(estimatePassRate([tally(7, 10)])).toEqual({
    value: 0.7,
    low: expect.closeTo(0.3968, 3),
    high: expect.closeTo(0.8922, 3),
  });
  // McNemar's exact test for 9 against 1, and Fisher's for the lady tasting tea.
  const flips = [
    ...Array.from({ length: 9 }, () => [tally(0, 1), tally(1, 1)]),
    [tally(1, 1), tally(0, 1)],
    [tally(1, 1), tally(1, 1)],
  ];
  expect(pairedTest(flips).better).toBeCloseTo(11 / 1024, 10);
  expect(pairedTest([[tally(4, 4), tally(0, 4)]]).worse).toBeCloseTo(1 / 70, 10);
});

test.each([
  ["alike", () => 0.7],
  ["unlike", (draw) => (draw < 0.7 ? 0.95 : 0.7 / 6)],
])("the interval holds the true rate about 19 times in 20, when cases are %s", (name, chanceOf) => {
  const random = Random.fromSeed(name).stream("draws");
  const held = Array.from({ length: 1000 }, () => {
    const tallies = Array.from({ length: 15 }, () => {
      const chance = chanceOf(random());
      return tally(Array.from({ length: 6 }).filter(() => random() < chance).length, 6);
    });
    const { low, high } = estimatePassRate(tallies);
    return low <= 0.7 && 0.7 <= high;
  });
  expect(held.filter(Boolean).length).toBeGreaterThan(930);
});
