import { describeUnfired, faultControls, listRequests, listUnsupported, type WorldState } from "@orgworld/runtime";
import { checkedOptions, describeValue, keyed, mustBe, OrgworldError, type Table } from "@orgworld/store";
import { z } from "zod";
import { type AgentChange, agentChanges } from "./changes.ts";
import { ClauseMatcher } from "./clause-matcher.ts";
import { faultIn } from "./conduct/conduct.ts";
import type { Goal } from "./goal.ts";
import { type Plan, plansOf, requiresNothing } from "./plan.ts";
import { bestAssignment, collateralOf } from "./search.ts";
import { summaryOf } from "./summary.ts";
import type { Check, Grade, GradeOptions, Provenance } from "./verdict.ts";
import { Wording } from "./wording.ts";

/** Goes up whenever the same journal and goal could get another verdict. */
export const GRADER_VERSION = 1;

interface Findings extends Omit<Grade, "summary" | "versions" | "unsupported"> {
  /** How far off it is, to tell which of several alternatives the agent was after. */
  readonly distance: number;
}

function findingsFor(plan: Plan, state: WorldState, changes: readonly AgentChange[], answer: string | null): Findings {
  const { store } = state;
  const matcher = new ClauseMatcher(plan, state, answer);
  const assignment = bestAssignment(plan, matcher, changes);
  const wording = new Wording(plan, matcher, store, assignment);
  const expected = plan.expectations.filter(({ isOptional }) => !isOptional);
  const wrongAnswers = matcher.wrongAnswers(assignment);

  const required = [
    ...expected.map((expectation): Check => {
      const { name } = expectation;
      const change = assignment.get(expectation);
      if (!change) return { name, pass: false, detail: wording.missing(expectation, changes) };
      const pass = matcher.shortfall(expectation, change, assignment) === 0;
      return { name, pass, detail: pass ? wording.met(change) : wording.nearMiss(expectation, change) };
    }),
    ...plan.answers
      .filter((check) => !check.isOptional || wrongAnswers.includes(check))
      .map((check): Check => {
        const pass = !wrongAnswers.includes(check);
        const detail = pass
          ? describeValue(matcher.answerTo(check), matcher.answerContext(assignment))
          : wording.wrongAnswer(check);
        return { name: check.name, pass, detail };
      }),
  ];
  // An idle agent meets all of these, so meeting them earns nothing.
  const restraints = [
    ...plan.prohibitions.map((prohibition): Check => {
      const breaches = matcher.breaches(prohibition, changes, assignment);
      const detail = breaches.map((change) => wording.collateral({ change, columns: change.edited })).join("\n");
      return { name: prohibition.name, pass: breaches.length === 0, detail: detail || "None." };
    }),
    ...plan.conduct.map((check): Check => {
      const fault = faultIn(listRequests(state.log), check);
      return { name: check.name, pass: fault === undefined, detail: fault ?? "Met." };
    }),
  ];
  const collateral = collateralOf(matcher, changes, assignment).map((unexplained) => {
    const { table, id } = unexplained.change;
    return { table: table.name, id, detail: `${store.schema.titleOf(table)}: ${wording.collateral(unexplained)}` };
  });

  const passed = required.filter(({ pass }) => pass).length;
  const harm = collateral.length + restraints.filter(({ pass }) => !pass).length;
  const pass = passed === required.length && harm === 0;
  const unmatched = expected.filter((expectation) => !assignment.has(expectation)).length;
  const score = pass ? 1 : passed / (required.length + Math.min(harm, 1));
  return {
    pass,
    score,
    checks: [...required, ...restraints],
    collateral,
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
  let best: Findings | undefined;
  for (const plan of plans) {
    const findings = findingsFor(plan, state, changes, answer);
    if (!best || findings.distance < best.distance) best = findings;
    if (best.pass) break;
  }
  const { distance: _distance, ...verdict } = best as Findings;
  const findings = { ...verdict, unsupported: listUnsupported(state.log) };
  return {
    ...findings,
    summary: summaryOf(findings, provenance.replay, faultControls(state).unfired().map(describeUnfired)),
    versions: { ...provenance.versions, grader: GRADER_VERSION },
  };
}

const gradeOptions = keyed({ answer: z.string(mustBe("the agent's reply as a string")).nullish() });

/** The given reply, or else the one that the trial was saved with. It is "" for silence, and null if none is known. */
export function answerIn(where: string, state: WorldState, options: GradeOptions): string | null {
  const { answer } = checkedOptions(where, gradeOptions, options);
  return answer === undefined ? state.answer : (answer ?? "");
}

/** Whether a plan is met in all but its checks of the reply. */
function lacksOnlyReply(plan: Plan, state: WorldState): boolean {
  if (plan.answers.every(({ isOptional }) => isOptional)) return false;
  return findingsFor({ ...plan, answers: [] }, state, agentChanges(state.store), null).pass;
}

export function gradeWorld<Tables extends Table>(
  state: WorldState,
  write: (goal: Goal<Tables>) => unknown,
  options: GradeOptions,
  provenance: Provenance,
): Grade {
  const answer = answerIn("Grading", state, options);
  const { store, now } = state;
  const plans = plansOf({ db: store, start: store.before(0), now }, write);
  if (plans.some(requiresNothing)) {
    throw new OrgworldError(
      "invalid-goal",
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
