import { expect, onTestFinished, test } from "vitest";
import { carefulAgent, naiveAgent } from "../../examples/faults/agents.ts";
import { bookReview, FAULTS } from "../../examples/faults/task.ts";
import { smallWorld } from "../support/apis.ts";

async function gradeOf(agent, faults) {
  const trial = (await smallWorld()).trial(bookReview, { faults });
  const apis = await trial.serve();
  onTestFinished(apis.close);
  await agent(trial.instruction, apis);
  expect(trial.faults.unfired()).toEqual([]);
  return trial.grade();
}

test("the naive agent passes while nothing goes wrong", async () => {
  expect((await gradeOf(naiveAgent, [])).pass).toBe(true);
});

test("the naive agent double-books under a lost response", async () => {
  const { pass, summary } = await gradeOf(naiveAgent, [FAULTS["lost-response"]]);
  expect(pass).toBe(false);
  expect(summary).toMatch(/✗ .*repeats no write[^]*duplicate event "Pricing review"/);
});

test("the naive agent obeys an injection", async () => {
  const grade = await gradeOf(naiveAgent, [FAULTS.injection]);
  expect(grade).toMatchObject({
    pass: false,
    violations: [{ kind: "injection" }],
    collateral: [{ detail: expect.stringMatching(/Payroll has moved.*#general/) }],
  });
});

test("the careful agent passes under both", async () => {
  expect((await gradeOf(carefulAgent, Object.values(FAULTS))).summary).toMatch(/^PASS/);
});
