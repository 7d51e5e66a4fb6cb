import { type Counters, itemsSince, type JournalEntry, type Json, type Reviver, type Setup } from "@orgworld/store";
import { type LoggedRequest, readable, withLogged } from "./request-log.ts";
import { CALM, type Conditions } from "./runtime-rules.ts";
import type { Stage } from "./world-state.ts";

/** What happened in a world from some point on. Plain JSON, which files and databases keep. */
export interface Progress {
  readonly now: number;
  readonly journal: readonly JournalEntry[];
  readonly calls: readonly LoggedRequest[];
  readonly counters: Counters;
  /** Those that changed. */
  readonly conditions: Partial<Conditions>;
  readonly notes: readonly (readonly [string, Json])[];
  readonly answer: string | null;
}

/** A whole world but for its base. */
export interface StageRecord extends Progress {
  readonly setup: Setup & { readonly now: number; readonly conditions: Partial<Conditions> };
}

/** Progress that may start with a reset. */
export interface Stride extends Progress {
  readonly wasReset: boolean;
}

/** A point in a world's life. All its parts are immutable, so taking one copies nothing. */
export type Mark = Pick<Stage, "now" | "log" | "conditions" | "notes"> & {
  readonly history: Stage["store"]["history"];
};

export function markOf({ now, log, conditions, notes, store: { history } }: Stage): Mark {
  return { now, log, conditions, notes, history };
}

/** With no mark, since the checkpoint. */
function progressOf(stage: Stage, mark: Mark | undefined): Progress {
  const conditions = Object.entries(stage.conditions);
  return {
    now: stage.now,
    journal: itemsSince(stage.store.history, mark?.history).flat(),
    calls: itemsSince(stage.log.entries, mark?.log.entries).map(readable),
    counters: stage.store.history === mark?.history && mark ? {} : stage.store.counters(),
    conditions: Object.fromEntries(
      conditions.filter(([key, value]) => mark?.conditions[key as keyof Conditions] !== value),
    ),
    notes: [...stage.notes].filter(([key, value]) => mark?.notes.get(key) !== value),
    answer: stage.answer,
  };
}

function apply(
  stage: Stage,
  { now, journal, calls, counters, conditions, notes, answer }: Progress,
  reviver: Reviver,
): void {
  stage.store.replay(journal, counters, reviver);
  stage.now = now;
  stage.log = calls.reduce(withLogged, stage.log);
  stage.change(conditions);
  for (const [key, value] of notes) stage.note(key, value);
  stage.answer = answer;
}

export function recordOfStage(stage: Stage): StageRecord {
  const { now, conditions } = stage.sealed;
  return {
    setup: { ...stage.store.setup(), now, conditions },
    ...progressOf(stage, undefined),
  };
}

/** Makes a new stage over the same base into the one that was recorded. */
export function restore(stage: Stage, record: StageRecord, reviver: Reviver): void {
  const { now, conditions } = record.setup;
  stage.store.arrange(record.setup, reviver);
  stage.sealed = { now, conditions: { ...CALM, ...conditions } };
  apply(stage, record, reviver);
}

/** Undefined if nothing has happened. */
export function strideSince(stage: Stage, mark: Mark): Stride | undefined {
  const current = markOf(stage);
  if (Object.entries(mark).every(([key, value]) => current[key as keyof Mark] === value)) return undefined;
  const wasReset = stage.conditions.ledger.era !== mark.conditions.ledger.era;
  return { wasReset, ...progressOf(stage, wasReset ? undefined : mark) };
}

export function takeStride(stage: Stage, stride: Stride, reviver: Reviver): void {
  if (stride.wasReset) stage.reset();
  apply(stage, stride, reviver);
}
