import { groupedBy, isList } from "@orgworld/store";
import { followedGap, isScored, type Outcome, OUTCOMES, type RunIdentity, type TrialResult } from "./result.ts";
import { type Estimate, passRateOf, passToTheK, type Tally } from "./statistics.ts";
import { describeRun } from "./wording.ts";

/** The figures for some trials. */
export interface Measures {
  readonly trials: number;
  readonly outcomes: Readonly<Record<Outcome, number>>;
  /** The denominator of every rate: all the trials that the agent ran. */
  readonly scored: number;
  /** The failures, crashes and time-outs that followed a call which orgworld lacks. They are in the rates. */
  readonly failuresAfterGap: number;
  /** Null if no trial was scored. */
  readonly passRate: Estimate | null;
  /** The chance that k trials of one case all pass, for each k from 1 that any case has enough trials for. */
  readonly passK: readonly (Estimate & { readonly k: number; readonly cases: number })[];
}

export interface FailingCheck {
  readonly task: string;
  /** The check's name, or `Collateral in <table>`. */
  readonly check: string;
  /** The trials that ended with a reply and missed it, out of the task's scored trials. */
  readonly failures: number;
  readonly scored: number;
  readonly rate: Estimate;
}

/** A fault rule that fired in no trial, and so tested nothing. */
export interface UnfiredFault {
  readonly rule: string;
  /** Null for a rule of the world's. */
  readonly faultSet: string | null;
}

/** What `runTrials` measured. Plain JSON. */
export interface Run extends Measures {
  readonly label: string | null;
  /** More than `trials` for one shard, or for a run that was interrupted. */
  readonly planned: number;
  /** The planned trials that saved files lack. A shard that has just been run lacks none. */
  readonly missing: number;
  /** Its file was written by several runs with different settings. */
  readonly isMixed: boolean;
  readonly unfiredFaults: readonly UnfiredFault[];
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
    failuresAfterGap: results.filter(followedGap).length,
    passRate: passRateOf(tallies),
    passK: ks.flatMap((k) => {
      const estimate = passToTheK(tallies, k);
      return estimate ? { k, ...estimate } : [];
    }),
  };
}

function missedBy({ ending, grade }: TrialResult): string[] {
  if (ending !== "returned" || !grade) return [];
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

function unfiredFaultsIn(results: readonly TrialResult[]): UnfiredFault[] {
  const uses = results.flatMap(({ world, faultSet, faults }) => {
    const worldRules = isList(world.faults) ? world.faults.length : 0;
    return faults.map((use, index) => ({ ...use, index, faultSet: index < worldRules ? null : faultSet }));
  });
  const rules = groupedBy(uses, ({ faultSet, index }) => JSON.stringify([faultSet, index]));
  return [...rules.values()]
    .filter((own) => own.every(({ fired }) => fired === 0))
    .flatMap((own) => own.slice(0, 1).map(({ rule, faultSet }) => ({ rule, faultSet })));
}

/** Without the trials that were run again. */
export function latestResults(results: readonly TrialResult[]): TrialResult[] {
  const latest = new Map<string, number>();
  for (const { id, reruns } of results) latest.set(id, Math.max(reruns, latest.get(id) ?? 0));
  return results.filter(({ id, reruns }) => reruns === latest.get(id));
}

/** `expected` is how many trials there should be, if not all that were planned. */
export function summarizeRun(given: readonly TrialResult[], expected?: number): Run {
  const keyed = latestResults(given).map((result) => ({ result, key: orderOf(result) }));
  const results = keyed.sort((left, right) => collator.compare(left.key, right.key)).map(({ result }) => result);
  const tasks = [...groupedBy(results, ({ task }) => task.name)];
  const faultSets = [
    ...groupedBy(
      results.filter(({ faultSet }) => faultSet !== null),
      ({ faultSet }) => faultSet ?? "",
    ),
  ];
  const planned = results[0]?.run.trials ?? 0;
  const run = {
    label: results[0]?.label ?? null,
    planned,
    missing: Math.max(0, (expected ?? planned) - new Set(results.map(({ id }) => id)).size),
    isMixed: results.some((each) => changedSettings(each.run, results[0]?.run ?? each.run).length > 0),
    unfiredFaults: unfiredFaultsIn(results),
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
