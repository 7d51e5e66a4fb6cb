import { groupedBy, OrgworldError } from "@orgworld/core";
import { isScored, type Outcome, OUTCOMES, type RunIdentity, type TrialResult } from "./result.ts";
import { type Estimate, passRateOf, passToTheK, type Tally } from "./statistics.ts";
import { describeRun } from "./wording.ts";

/** The figures for some trials. */
export interface Measures {
  readonly trials: number;
  readonly outcomes: Readonly<Record<Outcome, number>>;
  /** The denominator of every rate: all trials but `unsupported` and `harness-error`, which are not the agent's doing. */
  readonly scored: number;
  /** Null if no trial was scored. */
  readonly passRate: Estimate | null;
  /** The chance that k trials of one case all pass, for each k from 1 that any case has enough trials for. */
  readonly passK: readonly (Estimate & { readonly k: number; readonly cases: number })[];
}

export interface FailingCheck {
  readonly task: string;
  /** The check's name, or `Collateral in <table>`. */
  readonly check: string;
  /** The trials with the outcome `fail` that missed it, out of the task's scored trials. */
  readonly failures: number;
  readonly scored: number;
  readonly rate: Estimate;
}

/** What `runTrials` measured. Plain JSON. */
export interface Run extends Measures {
  readonly label: string | null;
  /** More than `trials` for one shard, or for a run that was interrupted. */
  readonly planned: number;
  readonly byTask: readonly (Measures & { readonly task: string })[];
  /** Empty without fault sets. */
  readonly byFaultSet: readonly (Measures & { readonly faultSet: string })[];
  /** The commonest first. */
  readonly failingChecks: readonly FailingCheck[];
  /** By task, seed and attempt. The journals and calls are in the run's file. */
  readonly results: readonly TrialResult[];
  /** The figures, for people. */
  readonly summary: string;
}

/** Past this, pass^k is given only for the highest k. */
const LONGEST_CURVE = 100;

/** For each case that has a scored trial. */
export function talliesOf(
  results: readonly TrialResult[],
  counts = ({ outcome }: TrialResult): boolean => outcome === "pass",
): Map<string, Tally> {
  const cases = groupedBy(results.filter(isScored), (result) => result.case);
  return new Map(Array.from(cases, ([id, own]) => [id, { trials: own.length, passes: own.filter(counts).length }]));
}

function measuresOf(results: readonly TrialResult[]): Measures {
  const tallies = [...talliesOf(results).values()];
  const most = tallies.reduce((highest, { trials }) => Math.max(highest, trials), 0);
  const ks = Array.from({ length: most }, (_unused, index) => index + 1).filter(
    (k) => k <= LONGEST_CURVE || k === most,
  );
  const counts = OUTCOMES.map((name) => [name, results.filter(({ outcome }) => outcome === name).length]);
  return {
    trials: results.length,
    outcomes: Object.fromEntries(counts) as Measures["outcomes"],
    scored: results.filter(isScored).length,
    passRate: passRateOf(tallies),
    passK: ks.flatMap((k) => {
      const estimate = passToTheK(tallies, k);
      return estimate ? { k, ...estimate } : [];
    }),
  };
}

function missedBy({ outcome, grade }: TrialResult): string[] {
  if (outcome !== "fail" || !grade) return [];
  return [
    ...grade.checks.filter(({ pass }) => !pass).map(({ name }) => name),
    ...grade.collateral.map(({ table }) => `Collateral in ${table}`),
  ];
}

function failingChecksOf(task: string, results: readonly TrialResult[]): FailingCheck[] {
  const scored = results.filter(isScored);
  return [...new Set(scored.flatMap(missedBy))].map((check) => {
    const misses = (result: TrialResult): boolean => missedBy(result).includes(check);
    const rate = passRateOf([...talliesOf(scored, misses).values()]) as Estimate;
    return { task, check, failures: scored.filter(misses).length, scored: scored.length, rate };
  });
}

export function changedSettings({ settings }: RunIdentity, other: RunIdentity): string[] {
  return Object.keys({ ...settings, ...other.settings }).filter((name) => settings[name] !== other.settings[name]);
}

const collator = new Intl.Collator("en", { numeric: true });

function orderOf({ task, world, faultSet, attempt }: TrialResult): string {
  return JSON.stringify([task.name, world.seed, task.variant, faultSet ?? "", attempt]);
}

/** Refuses results that are not the parts of one run. */
function requireOneRun(results: readonly TrialResult[]): void {
  const [first] = results;
  const seen = new Set<string>();
  for (const { id, run } of results) {
    const changed = first ? changedSettings(first.run, run) : [];
    if (changed.length > 0)
      throw new OrgworldError(
        "invalid-file",
        `These results are of different runs: they differ in ${changed.join(", ")}.`,
      );
    if (seen.size === seen.add(id).size)
      throw new OrgworldError("invalid-file", `The trial ${id} is there twice. Give each part of a run once.`);
  }
}

export function runOf(given: readonly TrialResult[]): Run {
  requireOneRun(given);
  const keyed = given.map((result) => ({ result, key: orderOf(result) }));
  const results = keyed.sort((left, right) => collator.compare(left.key, right.key)).map(({ result }) => result);
  const tasks = [...groupedBy(results, ({ task }) => task.name)];
  const faultSets = [
    ...groupedBy(
      results.filter(({ faultSet }) => faultSet !== null),
      ({ faultSet }) => faultSet ?? "",
    ),
  ];
  const run = {
    label: results[0]?.label ?? null,
    planned: results[0]?.run.trials ?? 0,
    ...measuresOf(results),
    byTask: tasks.map(([task, own]) => ({ task, ...measuresOf(own) })),
    byFaultSet: faultSets.map(([faultSet, own]) => ({ faultSet, ...measuresOf(own) })),
    failingChecks: tasks
      .flatMap(([task, own]) => failingChecksOf(task, own))
      .sort((left, right) => right.failures - left.failures),
    results,
  };
  return { ...run, summary: describeRun(run) };
}
