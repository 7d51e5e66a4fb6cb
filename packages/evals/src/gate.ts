import { counted } from "@orgworld/store";
import { compareRuns, type Comparison } from "./comparison.ts";
import { followedGap, isUndecided, type Run, type TrialResult } from "./result.ts";
import { summarizeRun } from "./run.ts";
import { describeUnfiredFault } from "./wording.ts";

/** What a run has to meet. */
export interface Gate {
  readonly threshold: number | undefined;
  /** The figure that the threshold is for. Undefined if the run has too few trials for it. */
  readonly metric: (run: Run) => number | undefined;
  readonly baseline: Run | undefined;
  /** Refuses a run with missing trials or an unfired fault even without a threshold or a baseline. */
  readonly mustBeComplete: boolean;
}

export interface GateResult {
  readonly verdict: "pass" | "fail" | "error";
  readonly comparison: Comparison | undefined;
  readonly meetsThreshold: boolean;
  /** Why the run cannot be judged, a sentence for each reason. */
  readonly errors: readonly string[];
}

/** A mean of fractions can fall short of the very same threshold in its last digit. */
const ROUNDING = 1e-12;
const MOST_GAPS_NAMED = 10;

export function hasCriteria({ threshold, baseline }: Gate): boolean {
  return Boolean(threshold) || baseline !== undefined;
}

function meets({ threshold, metric }: Gate, run: Run): boolean {
  return threshold === undefined || (metric(run) ?? -1) >= threshold - ROUNDING;
}

function compare({ baseline }: Gate, run: Run): Comparison | Error | undefined {
  try {
    return baseline && compareRuns(baseline, run);
  } catch (error) {
    return error as Error;
  }
}

/** Whether the run is worse than its baseline, or fell and has too few trials to show that this is noise. */
function hasRegressed(comparison: Comparison | Error | undefined): boolean {
  if (!comparison || comparison instanceof Error) return false;
  const hasBrokenTask = comparison.byTask.some(({ baseline, candidate }) => baseline === 1 && candidate === 0);
  return comparison.verdict === "worse" || hasBrokenTask || (comparison.isTooSmall && comparison.difference < 0);
}

/** Defined if the run would have passed, had every trial that met a gap in orgworld passed. */
function gapError(gate: Gate, run: Run): string | undefined {
  const failures = run.results.filter(followedGap);
  if (failures.length === 0) return undefined;
  const forgiven = summarizeRun(
    run.results.map((each): TrialResult => (followedGap(each) ? { ...each, outcome: "pass" } : each)),
  );
  if (!meets(gate, forgiven) || hasRegressed(compare(gate, forgiven))) return undefined;
  const gaps = [...new Set(failures.flatMap(({ grade }) => grade?.unsupported ?? []))].slice(0, MOST_GAPS_NAMED);
  return `The verdict rests on ${counted(failures.length, "failure")} after a call that orgworld lacks: ${gaps.join(" ")}`;
}

/** What keeps a run from showing that it meets any gate. */
export function listIncomplete(run: Run): string[] {
  const isShard = run.trials + run.missing < run.planned;
  return [
    ...(run.missing > 0 ? [`${run.missing} of its ${run.planned} trials are missing.`] : []),
    ...(run.isMixed ? ["Its file mixes runs with different settings."] : []),
    // A rule may fire in another shard.
    ...(isShard ? [] : run.unfiredFaults.map(describeUnfiredFault)),
  ];
}

export function checkGate(gate: Gate, run: Run): GateResult {
  const compared = compare(gate, run);
  const comparison = compared instanceof Error ? undefined : compared;
  const meetsThreshold = meets(gate, run);
  const undecided = run.results.filter(isUndecided).length;
  const harnessErrors = run.outcomes["harness-error"] - undecided;
  const errors = hasCriteria(gate) || gate.mustBeComplete ? listIncomplete(run) : [];
  if (gate.baseline?.isMixed) errors.push("Its baseline mixes runs with different settings.");
  if (run.trials === 0) errors.push("Its shard has no trial. Use fewer shards.");
  if (comparison?.baseline === 0 && comparison.candidate === 0)
    errors.push("Neither it nor its baseline passed a trial, so it could not have been worse.");
  if (harnessErrors > 0) errors.push(`${counted(harnessErrors, "trial")} could not be bound or graded.`);
  if (undecided > 0)
    errors.push(
      `The judge gave no verdict on ${counted(undecided, "trial")}. To ask it again about a saved run, give --from FILE --regrade --judge.`,
    );
  if (compared instanceof Error) errors.push(compared.message);

  const gaps = !meetsThreshold || hasRegressed(comparison) ? gapError(gate, run) : undefined;
  const hasFailed = !meetsThreshold || comparison?.verdict === "worse";
  if (gaps) errors.push(gaps);
  else if (!hasFailed && hasRegressed(comparison))
    errors.push("It fell below its baseline, with too few trials to tell that from noise. Raise --seeds or -k.");
  if (comparison?.verdict === "incomplete") {
    const tasks = new Set(comparison.uncompared.map(({ task }) => task));
    errors.push(`It could not be compared with its baseline on ${[...tasks].join(", ")}.`);
  }
  const verdict = errors.length > 0 ? "error" : hasFailed ? "fail" : "pass";
  return { verdict, comparison, meetsThreshold, errors };
}
