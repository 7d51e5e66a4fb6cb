import type { JudgeSettings, WorldHandle } from "@orgworld/grading";
import { decideOutcome, messageOf, type TrialRecord } from "./result.ts";

/** The record after the judge has read its texts. An error of the judge keeps the rules' grade, and passes nothing. */
export async function reviewRecord(
  record: TrialRecord,
  { review }: WorldHandle,
  settings: JudgeSettings,
): Promise<TrialRecord> {
  const { grade, ending, outcome, error } = record;
  if (!review || !grade || ending === null) return record;
  try {
    const reviewed = await review(grade, settings);
    return { ...record, ...decideOutcome(() => reviewed, ending, error) };
  } catch (thrown) {
    settings.signal?.throwIfAborted();
    return { ...record, outcome: outcome === "pass" ? "harness-error" : outcome, error: error ?? messageOf(thrown) };
  }
}
