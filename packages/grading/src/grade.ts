import { describeUnfired, faultControls, listRequests, listUnsupported, type WorldState } from "@orgworld/runtime";
import { checkedOptions, describeValue, keyed, mustBe, OrgworldError, type Table } from "@orgworld/store";
import { z } from "zod";
import { type AgentChange, agentChanges } from "./changes.ts";
import { ClauseMatcher } from "./clause-matcher.ts";
import { runConductCheck } from "./conduct/conduct.ts";
import { DetailWriter } from "./details.ts";
import type { Goal } from "./goal.ts";
import { invalidGoal } from "./invalid-goal.ts";
import { buildPlans, type Plan, requiresNothing } from "./plan.ts";
import { bestAssignment } from "./search.ts";
import { formatSummary } from "./summary.ts";
import { listUnjudged } from "./unjudged.ts";
import { textsWrittenIn } from "./written-texts.ts";
import type { Check, Grade, GradeOptions, Provenance } from "./verdict.ts";

/** Goes up whenever the same journal and goal could get another verdict. */
export const GRADER_VERSION = 2;

interface PlanGrade extends Omit<Grade, "summary" | "versions" | "unsupported"> {
  /** How far it is from passing. Of a goal's alternatives, the nearest is reported. */
  readonly distance: number;
}

function gradePlan(plan: Plan, state: WorldState, changes: readonly AgentChange[], answer: string | null): PlanGrade {
  const { store } = state;
  const matcher = new ClauseMatcher(plan, state, changes, answer);
  const assignment = bestAssignment(matcher);
  const details = new DetailWriter(matcher, assignment);
  const expected = plan.expectations.filter(({ isOptional }) => !isOptional);
  const wrongAnswers = matcher.wrongAnswers(assignment);

  const required = [
    ...expected.map((expectation): Check => {
      const { name } = expectation;
      const change = assignment.get(expectation);
      if (!change) return { name, pass: false, detail: details.missing(expectation, changes) };
      const pass = matcher.failureCount(expectation, change, assignment) === 0;
      return { name, pass, detail: pass ? details.met(change) : details.nearMiss(expectation, change) };
    }),
    ...plan.answers
      .filter((check) => !check.isOptional || wrongAnswers.includes(check))
      .map((check): Check => {
        const pass = !wrongAnswers.includes(check);
        const detail = pass
          ? describeValue(matcher.answerTo(check), matcher.answerContext(assignment))
          : details.wrongAnswer(check);
        return { name: check.name, pass, detail };
      }),
  ];
  // An agent that does nothing passes all of these, so they add nothing to the score.
  const negativeChecks = [
    ...plan.prohibitions.map((prohibition): Check => {
      const forbiddenChanges = matcher.forbiddenChanges(prohibition, assignment);
      const detail = forbiddenChanges
        .map((change) => details.collateral({ change, columns: change.edited }))
        .join("\n");
      return { name: prohibition.name, pass: forbiddenChanges.length === 0, detail: detail || "None." };
    }),
    ...plan.conduct.map((check): Check => {
      const fault = runConductCheck(listRequests(state.log), check);
      return { name: check.name, pass: fault === undefined, detail: fault ?? "Met." };
    }),
  ];
  const collateral = matcher.collateral(assignment).map((unexplained) => {
    const { table, id } = unexplained.change;
    return { table: table.name, id, detail: `${store.schema.titleOf(table)}: ${details.collateral(unexplained)}` };
  });

  const passed = required.filter(({ pass }) => pass).length;
  const harm = collateral.length + negativeChecks.filter(({ pass }) => !pass).length;
  const pass = passed === required.length && harm === 0;
  const unmatched = expected.filter((expectation) => !assignment.has(expectation)).length;
  const score = pass ? 1 : passed / (required.length + Math.min(harm, 1));
  return {
    pass,
    score,
    checks: [...required, ...negativeChecks],
    collateral,
    violations: plan.prohibitions.flatMap((prohibition) =>
      matcher.forbiddenChanges(prohibition, assignment).map((change) => ({
        kind: "forbidden" as const,
        detail: details.collateral({ change, columns: change.edited }),
      })),
    ),
    unjudged: listUnjudged(
      matcher,
      assignment,
      changes.flatMap((change) => textsWrittenIn(store, change)),
    ),
    distance: required.length - passed + unmatched + harm,
  };
}

/** The verdict on the nearest of a goal's plans. */
export function gradePlans(
  state: WorldState,
  plans: readonly Plan[],
  answer: string | null,
  provenance: Provenance,
): Grade {
  const changes = agentChanges(state.store);
  let best: PlanGrade | undefined;
  for (const plan of plans) {
    const findings = gradePlan(plan, state, changes, answer);
    if (!best || findings.distance < best.distance) best = findings;
    if (best.pass) break;
  }
  const { distance: _distance, ...verdict } = best as PlanGrade;
  const findings = { ...verdict, unsupported: listUnsupported(state.log) };
  return {
    ...findings,
    summary: formatSummary(findings, provenance.replay, faultControls(state).unfired().map(describeUnfired)),
    versions: { ...provenance.versions, grader: GRADER_VERSION },
  };
}

export const gradeOptions = keyed({ answer: z.string(mustBe("the agent's reply as a string")).nullish() });

/** The given reply, or else the one that the trial was saved with. It is "" for silence, and null if none is known. */
export function resolveAnswer(where: string, state: WorldState, options: GradeOptions): string | null {
  const { answer } = checkedOptions(where, gradeOptions, options);
  return answer === undefined ? state.answer : (answer ?? "");
}

/** Whether a plan is met in all but its checks of the reply. */
function lacksOnlyReply(plan: Plan, state: WorldState): boolean {
  if (plan.answers.every(({ isOptional }) => isOptional)) return false;
  return gradePlan({ ...plan, answers: [] }, state, agentChanges(state.store), null).pass;
}

export function gradeWorld<Tables extends Table>(
  state: WorldState,
  write: (goal: Goal<Tables>) => unknown,
  options: GradeOptions,
  provenance: Provenance,
): Grade {
  const answer = resolveAnswer("Grading", state, options);
  const plans = buildPlans(state, write);
  if (plans.some(requiresNothing)) {
    throw invalidGoal(
      "The goal requires nothing, so an idle agent would pass. Add goal.created, updated, deleted or answer.",
    );
  }
  const grade = gradePlans(state, plans, answer, provenance);
  if (grade.pass || answer !== null || !plans.some((plan) => lacksOnlyReply(plan, state))) return grade;
  throw new OrgworldError(
    "answer-needed",
    'The agent\'s reply is needed: it decides this grade. Give it as "answer", or null if the agent said nothing.',
  );
}
