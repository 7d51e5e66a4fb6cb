import type { TrialRecord } from "@orgworld/evals";
import { groupedBy, shorten } from "@orgworld/store";

export const MOST_IN_FULL = 100;
export const FIRST_CALLS = 10;
export const LAST_CALLS = 30;
/** Far more than a report shows of any one text. */
const LONGEST_KEPT_TEXT = 20_000;

/** Without the bulk that a report does not show, such as the content of uploads. */
function trimmed(record: TrialRecord): TrialRecord {
  const calls = record.calls.map((call, place) =>
    place < FIRST_CALLS || place >= record.calls.length - LAST_CALLS ? call : { ...call, body: null, answer: null },
  );
  const cut = (_key: string, value: unknown): unknown =>
    typeof value === "string" ? shorten(value, LONGEST_KEPT_TEXT) : value;
  return JSON.parse(JSON.stringify({ ...record, calls }, cut)) as TrialRecord;
}

function classifyFailure({ task, outcome, grade }: TrialRecord): string {
  const violations = [...new Set(grade?.violations.map(({ kind }) => kind))];
  return JSON.stringify([task.name, outcome, violations, outcome === "fail" && grade?.checks.map(({ pass }) => pass)]);
}

/** The failed trials that a report shows in full. They are kept as they come, so that no file has to hold the run. */
export class FailureSample {
  readonly #kept = new Map<string, { readonly record: TrialRecord; readonly kind: string }>();

  add(record: TrialRecord): void {
    if (record.reruns > 0) this.#kept.delete(record.id);
    if (record.outcome === "pass") return;
    this.#kept.set(record.id, { record: trimmed(record), kind: classifyFailure(record) });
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
