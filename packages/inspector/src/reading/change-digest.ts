import { createHash } from "node:crypto";
import { messageOf } from "@orgworld/evals";
import type { Grade, Hosted } from "@orgworld/grading";
import { markOf, type Stage } from "@orgworld/runtime";
import { itemsOf, OrgworldError } from "@orgworld/store";

export type Graded = { readonly grade: Grade } | { readonly error: string; readonly needsReply: boolean };

interface Known {
  readonly parts: readonly unknown[];
  readonly version: string;
  graded?: Graded & { readonly answer: string | null };
}

const known = new WeakMap<Stage, Known>();

/** All the parts are immutable, so an unchanged world costs a few comparisons. */
function knownOf(stage: Stage): Known {
  const parts = [...Object.values<unknown>(markOf(stage)), stage.sealed];
  const last = known.get(stage);
  if (last?.parts.every((part, place) => part === parts[place])) return last;
  const { store, log, now, conditions } = stage;
  // From content rather than a counter, so that servers which share a world agree on it.
  const content = [now, store.setup().sequence, store.history?.item.at(-1)?.sequence, itemsOf(log.entries).length];
  const version = createHash("sha256")
    .update(JSON.stringify([content, conditions]))
    .digest("hex")
    .slice(0, 16);
  const current = { parts, version };
  known.set(stage, current);
  return current;
}

/** It differs whenever a page could. */
export function versionOf(stage: Stage): string {
  return knownOf(stage).version;
}

/** Grades only if the world or the reply has changed. Undefined for a world without a task. */
export function gradeOf({ stage, grade }: Hosted, answer: string | null): Graded | undefined {
  if (!grade) return undefined;
  const current = knownOf(stage);
  if (current.graded?.answer === answer) return current.graded;
  try {
    current.graded = { answer, grade: grade({ answer: answer ?? undefined }) };
  } catch (error) {
    const needsReply = error instanceof OrgworldError && error.code === "answer-needed";
    current.graded = { answer, error: messageOf(error), needsReply };
  }
  return current.graded;
}
