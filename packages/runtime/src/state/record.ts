import { type Counters, itemsSince, type JournalEntry, type Json, type RowMigrator, type Setup } from "@orgworld/store";
import type { LoggedRequest } from "../api/logged-request.ts";
import { appendLoggedRequest, toLoggedRequest } from "./request-log.ts";
import { NO_RULES, type RuntimeRules } from "./runtime-rules.ts";
import type { WorldState } from "./world-state.ts";

/** What changed in a world since some point. Plain JSON. */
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

/** A whole world, apart from its generated company. */
export interface WorldRecord extends WorldChanges {
  readonly setup: Setup & { readonly now: number; readonly conditions: Partial<RuntimeRules> };
}

/** The changes since a cursor. With `wasReset`, they count from the checkpoint instead. */
export interface WorldDelta extends WorldChanges {
  readonly wasReset: boolean;
}

/** A world's state at one moment, to find later changes. Its parts are immutable, so taking one copies nothing. */
export type StateCursor = Pick<WorldState, "now" | "log" | "conditions" | "notes"> & {
  readonly history: WorldState["store"]["history"];
};

export function stateCursor({ now, log, conditions, notes, store: { history } }: WorldState): StateCursor {
  return { now, log, conditions, notes, history };
}

/** With no cursor, since the checkpoint. */
function changesSince(state: WorldState, cursor: StateCursor | undefined): WorldChanges {
  const conditions = Object.entries(state.conditions);
  return {
    now: state.now,
    journal: itemsSince(state.store.history, cursor?.history).flat(),
    calls: itemsSince(state.log.entries, cursor?.log.entries).map(toLoggedRequest),
    counters: state.store.history === cursor?.history && cursor ? {} : state.store.counters(),
    conditions: Object.fromEntries(
      conditions.filter(([key, value]) => cursor?.conditions[key as keyof RuntimeRules] !== value),
    ),
    notes: [...state.notes].filter(([key, value]) => cursor?.notes.get(key) !== value),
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

/** Replays a record onto a new state over the same company. */
export function applyRecord(state: WorldState, record: WorldRecord, migrator: RowMigrator): void {
  const { now, conditions } = record.setup;
  state.store.arrange(record.setup, migrator);
  state.checkpointState = { now, conditions: { ...NO_RULES, ...conditions } };
  apply(state, record, migrator);
}

/** Undefined if nothing has happened. */
export function deltaSince(state: WorldState, cursor: StateCursor): WorldDelta | undefined {
  const current = stateCursor(state);
  if (Object.entries(cursor).every(([key, value]) => current[key as keyof StateCursor] === value)) return undefined;
  const wasReset = state.conditions.ledger.era !== cursor.conditions.ledger.era;
  return { wasReset, ...changesSince(state, wasReset ? undefined : cursor) };
}

export function applyDelta(state: WorldState, delta: WorldDelta, migrator: RowMigrator): void {
  if (delta.wasReset) state.reset();
  apply(state, delta, migrator);
}
