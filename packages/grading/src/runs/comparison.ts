import { groupedBy, isRecord, OrgworldError } from "@orgworld/core";
import type { TrialResult } from "./result.ts";
import { type Run, talliesOf } from "./run.ts";
import { pairedPValue, sum, type Tally, Z } from "./statistics.ts";
import { aligned, percent } from "./wording.ts";

/** Two runs' pass rates on the cases that both have scored. */
export interface Difference {
  readonly cases: number;
  readonly baseline: number;
  readonly candidate: number;
  /** The candidate's rate less the baseline's, and its 95% interval. */
  readonly difference: number;
  readonly low: number;
  readonly high: number;
  /** The chance that two runs of one agent on these cases would differ this much. */
  readonly p: number;
}

/** Plain JSON. */
export interface Comparison extends Difference {
  /** `noise` unless `p` is below 0.05. */
  readonly verdict: "better" | "worse" | "noise";
  /** These `p` are not corrected for there being many. */
  readonly byTask: readonly (Difference & { readonly task: string })[];
  readonly summary: string;
}

const SIGNIFICANT = 0.05;

function differenceOf(baseline: ReadonlyMap<string, Tally>, candidate: readonly TrialResult[]): Difference | undefined {
  const pairs = [...talliesOf(candidate)].flatMap(([id, right]): (readonly [Tally, Tally])[] => {
    const left = baseline.get(id);
    return left ? [[left, right]] : [];
  });
  if (pairs.length === 0) return undefined;
  // Mantel and Haenszel's weights, so that the difference points the same way as the test.
  const weightOf = ([left, right]: readonly [Tally, Tally]): number =>
    (left.trials * right.trials) / (left.trials + right.trials);
  const whole = sum(pairs.map(weightOf));
  const rateOf = (side: 0 | 1): number =>
    sum(pairs.map((pair) => (weightOf(pair) * pair[side].passes) / pair[side].trials)) / whole;
  const variances = pairs.map((pair) => {
    const [trials, passes] = [pair[0].trials + pair[1].trials, pair[0].passes + pair[1].passes];
    return (weightOf(pair) * passes * (trials - passes)) / (trials * (trials - 1));
  });
  const [difference, margin] = [rateOf(1) - rateOf(0), (Z * Math.sqrt(sum(variances))) / whole];
  const interval = { low: Math.max(-1, difference - margin), high: Math.min(1, difference + margin) };
  return {
    cases: pairs.length,
    baseline: rateOf(0),
    candidate: rateOf(1),
    difference,
    ...interval,
    p: pairedPValue(pairs),
  };
}

export function points(difference: number): string {
  return `${difference < 0 ? "" : "+"}${(difference * 100).toFixed(1)}`;
}

export function pValue(p: number): string {
  return p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(3)}`;
}

/** Says whether the candidate differs from the baseline by more than noise, case by case. */
export function compareRuns(baseline: Run, candidate: Run): Comparison {
  if (![baseline, candidate].every((run) => isRecord(run) && Array.isArray(run.results)))
    throw new OrgworldError(
      "misuse",
      "compareRuns takes two runs, from runTrials or readRun. Did you forget to await one?",
    );
  const earlier = talliesOf(baseline.results);
  const overall = differenceOf(earlier, candidate.results);
  if (!overall) {
    const rule =
      "A case is one version and variant of a task, in a world with the same options, under the same faults.";
    throw new OrgworldError("invalid-option", `The two runs have no scored case in common. ${rule}`);
  }
  const byTask = [...groupedBy(candidate.results, ({ task }) => task.name)].flatMap(([task, own]) => {
    const found = differenceOf(earlier, own);
    return found ? { task, ...found } : [];
  });
  const { cases, difference, low, high, p } = overall;
  const verdict = p >= SIGNIFICANT ? "noise" : difference > 0 ? "better" : "worse";
  const moved = byTask.filter((each) => each.baseline !== each.candidate);
  const summary = [
    `Against ${baseline.label ?? "the baseline"}, on ${cases} ${cases === 1 ? "case" : "cases"} in common`,
    ...aligned(
      moved.map((each) => [each.task, `${percent(each.baseline)} → ${percent(each.candidate)}`, pValue(each.p)]),
    ),
    `${percent(overall.baseline)} → ${percent(overall.candidate)}: ${points(difference)} points (${points(low)} to ${points(high)}), ${pValue(p)}. ` +
      (verdict === "noise" ? "That could be noise." : `That is ${verdict} by more than noise.`),
  ].join("\n");
  return { ...overall, verdict, byTask, summary };
}
