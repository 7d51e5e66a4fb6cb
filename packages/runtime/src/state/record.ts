import { type Counters, itemsSince, type JournalEntry, type Json, type RowMigrator, type Setup } from "@orgworld/store";
import type { LoggedRequest } from "../api/logged-request.ts";
import { appendLoggedRequest, toLoggedRequest } from "./request-log.ts";
import { NO_RULES, type RuntimeRules } from "./runtime-rules.ts";
import type { WorldState } from "./world-state.ts";

/** What happened in a world from some point on. Plain JSON, which files and databases keep. */
export interface WorldChanges {
  readonly now: number;
  readonly journal: readonly JournalEntry[];
  readonly calls: readonly LoggedRequest[];
  readonly counters: Counters;
  /** Those that changed. */
  readonly conditions: Partial<RuntimeRules>;
  readonly notes: readonly (readonly [string, Json])[];
  readonly answer: string | null;
}

/** A whole world but for its base. */
export interface WorldRecord extends WorldChanges {
  readonly setup: Setup & { readonly now: number; readonly conditions: Partial<RuntimeRules> };
}

/** Progress that may start with a reset. */
export interface WorldDelta extends WorldChanges {
  readonly wasReset: boolean;
}

/** A point in a world's life. All its parts are immutable, so taking one copies nothing. */
export type StateCursor = Pick<WorldState, "now" | "log" | "conditions" | "notes"> & {
  readonly history: WorldState["store"]["history"];
};

export function stateCursor({ now, log, conditions, notes, store: { history } }: WorldState): StateCursor {
  return { now, log, conditions, notes, history };
}

/** With no mark, since the checkpoint. */
function changesSince(state: WorldState, mark: StateCursor | undefined): WorldChanges {
  const conditions = Object.entries(state.conditions);
  return {
    now: state.now,
    journal: itemsSince(state.store.history, mark?.history).flat(),
    calls: itemsSince(state.log.entries, mark?.log.entries).map(toLoggedRequest),
    counters: state.store.history === mark?.history && mark ? {} : state.store.counters(),
    conditions: Object.fromEntries(
      conditions.filter(([key, value]) => mark?.conditions[key as keyof RuntimeRules] !== value),
    ),
    notes: [...state.notes].filter(([key, value]) => mark?.notes.get(key) !== value),
    answer: state.answer,
  };
}

function apply(
  state: WorldState,
  { now, journal, calls, counters, conditions, notes, answer }: WorldChanges,
  migrator: RowMigrator,
): void {
  state.store.replay(journal, counters, migrator);
  state.now = now;
  state.log = calls.reduce(appendLoggedRequest, state.log);
  state.change(conditions);
  for (const [key, value] of notes) state.note(key, value);
  state.answer = answer;
}

export function recordWorld(state: WorldState): WorldRecord {
  const { now, conditions } = state.checkpointState;
  return {
    setup: { ...state.store.setup(), now, conditions },
    ...changesSince(state, undefined),
  };
}

/** Makes a new stage over the same base into the one that was recorded. */
export function applyRecord(state: WorldState, record: WorldRecord, migrator: RowMigrator): void {
  const { now, conditions } = record.setup;
  state.store.arrange(record.setup, migrator);
  state.checkpointState = { now, conditions: { ...NO_RULES, ...conditions } };
  apply(state, record, migrator);
}

/** Undefined if nothing has happened. */
export function deltaSince(state: WorldState, mark: StateCursor): WorldDelta | undefined {
  const current = stateCursor(state);
  if (Object.entries(mark).every(([key, value]) => current[key as keyof StateCursor] === value)) return undefined;
  const wasReset = state.conditions.ledger.era !== mark.conditions.ledger.era;
  return { wasReset, ...changesSince(state, wasReset ? undefined : mark) };
}

export function applyDelta(state: WorldState, stride: WorldDelta, migrator: RowMigrator): void {
  if (stride.wasReset) state.reset();
  apply(state, stride, migrator);
}
