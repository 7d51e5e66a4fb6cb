import type { AnyTask } from "@orgworld/grading";
import { counted, type JsonObject, OrgworldError, sha256 } from "@orgworld/store";
import { stringify } from "safe-stable-stringify";
import { type CheckedRunOptions, MOST_TRIALS } from "./options.ts";
import { hasErred, type TrialCase, type TrialResult } from "./result.ts";

export type Seed = number | string;

/** What a run's cases are made of, beside the variants. */
export interface CaseGrid {
  readonly isBuiltIn: (task: AnyTask) => boolean;
  /** The world's options, whose seed each of `seeds` replaces. */
  readonly world: JsonObject;
  readonly seeds: readonly Seed[];
  readonly tasks: readonly AnyTask[];
  /** Each set's name and its options for a trial. A run without sets has one, with no name. */
  readonly faultSets: readonly (readonly [string | null, object])[];
}

export interface PlannedCase extends TrialCase {
  readonly definition: AnyTask;
  readonly trialOptions: object;
}

export interface PlannedTrial {
  readonly id: string;
  /** The index of its case. */
  readonly place: number;
  readonly attempt: number;
  readonly reruns: number;
}

export function digestOf(value: unknown): string {
  return sha256(stringify(value) ?? "").slice(0, 12);
}

export function countTrials({ seeds, tasks, faultSets }: CaseGrid, { variants, k }: CheckedRunOptions): number {
  const count = seeds.length * tasks.length * variants * faultSets.length * k;
  if (count <= MOST_TRIALS) return count;
  throw new OrgworldError("limit", `runTrials: that would be ${count} trials, and a run may have ${MOST_TRIALS}.`);
}

/** Cases of one company are neighbours, so that it is generated once and each shard generates few. */
export function seedAt({ seeds, tasks, faultSets }: CaseGrid, { variants }: CheckedRunOptions, index: number): Seed {
  return seeds[Math.floor(index / (variants * faultSets.length * tasks.length))] as Seed;
}

export function caseAt(grid: CaseGrid, options: CheckedRunOptions, index: number): PlannedCase {
  const { tasks, faultSets } = grid;
  const { variants } = options;
  const perTask = variants * faultSets.length;
  const world = { ...grid.world, seed: seedAt(grid, options, index) };
  const definition = tasks[Math.floor(index / perTask) % tasks.length] as AnyTask;
  const variant = Math.floor(index / faultSets.length) % variants;
  const [faultSet, faultOptions] = faultSets[index % faultSets.length] as CaseGrid["faultSets"][number];
  const task = { name: definition.name, version: definition.version, variant };
  // Release 0.1.0 had `edition` among the options. It stays in the digest, so that its cases and ids pair with new ones.
  // A built-in task keeps its cases when its goal is fixed, so that a baseline which is graded again still pairs.
  const version = grid.isBuiltIn(definition) ? 1 : task.version;
  const id = digestOf([{ world: { ...world, edition: 1 }, task: { ...task, version }, faultSet }, faultOptions]);
  return { case: id, world, task, faultSet, definition, trialOptions: { variant, ...faultOptions } };
}

/** The trials of this shard. */
export function planTrials(grid: CaseGrid, options: CheckedRunOptions): PlannedTrial[] {
  const { k } = options;
  const [shard, shards] = options.shard;
  const boundary = (index: number): number => Math.ceil((countTrials(grid, options) * index) / shards);
  const first = boundary(shard - 1);
  return Array.from({ length: boundary(shard) - first }, (_unused, offset) => {
    const place = Math.floor((first + offset) / k);
    const attempt = ((first + offset) % k) + 1;
    return { id: digestOf([caseAt(grid, options, place).case, attempt]), place, attempt, reruns: 0 };
  });
}

/** The trials that have no result yet, or one that is to be replaced. */
export function remainingTrials(
  options: CheckedRunOptions,
  trials: readonly PlannedTrial[],
  results: readonly TrialResult[],
): PlannedTrial[] {
  const finished = new Map(results.map((result) => [result.id, result]));
  const remaining = trials.flatMap((planned) => {
    const result = finished.get(planned.id);
    if (!result) return [planned];
    return options.rerunErrors && hasErred(result) ? [{ ...planned, reruns: result.reruns + 1 }] : [];
  });
  if (remaining.length > 0 || trials.length === 0) return remaining;
  const erred = results.filter(hasErred).length;
  const rerun = erred > 0 ? ` To run its ${counted(erred, "trial")} with an error again, add --rerun-errors.` : "";
  throw new OrgworldError(
    "invalid-option",
    `${options.out} holds this run, finished, so no trial would run. Use another file, or read it with --from.${rerun}`,
  );
}
