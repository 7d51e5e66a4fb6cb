import { groupedBy } from "@orgworld/core";
import type { TrialRecord } from "@orgworld/grading";

export const MOST_IN_FULL = 100;

function kindOf({ task, outcome, grade }: TrialRecord): string {
  return JSON.stringify([task.name, outcome, outcome === "fail" && grade?.checks.map(({ pass }) => pass)]);
}

/** The failed trials that a report shows in full. They are kept as they come, so that no file has to hold the run. */
export class FailureSample {
  readonly #kept = new Map<string, { readonly record: TrialRecord; readonly kind: string }>();

  add(record: TrialRecord): void {
    if (record.reruns > 0) this.#kept.delete(record.id);
    if (record.outcome === "pass") return;
    this.#kept.set(record.id, { record, kind: kindOf(record) });
    if (this.#kept.size <= MOST_IN_FULL) return;
    // The commonest kind of failure makes room, so that it cannot crowd out a rare one.
    const kinds = [...groupedBy([...this.#kept.values()], ({ kind }) => kind).values()];
    const commonest = kinds.reduce((most, own) => (own.length >= most.length ? own : most));
    this.#kept.delete(commonest.at(-1)?.record.id ?? record.id);
  }

  get records(): TrialRecord[] {
    return Array.from(this.#kept.values(), ({ record }) => record);
  }
}
