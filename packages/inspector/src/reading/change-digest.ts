import { messageOf } from "@orgworld/evals";
import type { Grade, WorldHandle } from "@orgworld/grading";
import { stateCursor, type WorldState } from "@orgworld/runtime";
import { itemsOf, OrgworldError, sha256 } from "@orgworld/store";

export type Graded = { readonly grade: Grade } | { readonly error: string; readonly needsReply: boolean };

interface Cached {
  readonly parts: readonly unknown[];
  readonly version: string;
  graded?: Graded & { readonly answer: string | null };
}

const cache = new WeakMap<WorldState, Cached>();

/** Each part of a world's state is replaced when it changes, so comparing references shows whether the cache holds. */
function cachedFor(state: WorldState): Cached {
  const parts = [...Object.values<unknown>(stateCursor(state)), state.checkpointState];
  const last = cache.get(state);
  if (last?.parts.every((part, place) => part === parts[place])) return last;
  const { store, log, now, rules } = state;
  // The digest comes from content rather than a counter, so that servers which share a world agree on it.
  const content = [
    now,
    store.exportSetup().sequence,
    store.history?.item.at(-1)?.sequence,
    itemsOf(log.entries).length,
  ];
  const version = sha256(JSON.stringify([content, rules])).slice(0, 16);
  const current = { parts, version };
  cache.set(state, current);
  return current;
}

/** A digest that changes whenever a page could. */
export function worldVersion(state: WorldState): string {
  return cachedFor(state).version;
}

/** Grades only if the world or the reply has changed. Undefined for a world without a task. */
export function cachedGrade({ state, grade }: WorldHandle, answer: string | null): Graded | undefined {
  if (!grade) return undefined;
  const current = cachedFor(state);
  if (current.graded?.answer === answer) return current.graded;
  try {
    current.graded = { answer, grade: grade({ answer: answer ?? undefined }) };
  } catch (error) {
    const needsReply = error instanceof OrgworldError && error.code === "answer-needed";
    current.graded = { answer, error: messageOf(error), needsReply };
  }
  return current.graded;
}
