import type { Grade, GradeOptions } from "@orgworld/grading";
import { isRecord, OrgworldError, show } from "@orgworld/store";
import type { World } from "./types.ts";

interface MatcherResult {
  readonly pass: boolean;
  readonly message: () => string;
}

function verdict({ pass, summary }: Grade): MatcherResult {
  return { pass, message: () => (pass ? `Expected a failure, but the grade is:\n${summary}` : summary) };
}

/** It throws rather than fails, so that `.not` cannot pass on a mistake. */
function misuse(matcher: string, wanted: string, received: unknown): OrgworldError {
  const found = received instanceof Promise ? "a promise. Did you forget to await it?" : `${show(received)}.`;
  return new OrgworldError("misuse", `${matcher} takes ${wanted}, not ${found}`);
}

function requireWorld(matcher: string, received: unknown): World {
  if (isRecord(received) && typeof received.check === "function") return received as unknown as World;
  throw misuse(matcher, "a world or a trial", received);
}

/** For `expect.extend`, in Jest or Vitest. `orgworld/vitest` adds them by itself. */
export const matchers = {
  toPass(received: unknown): MatcherResult {
    if (isRecord(received) && typeof received.pass === "boolean" && typeof received.summary === "string")
      return verdict(received as unknown as Grade);
    throw misuse("toPass", "a grade, such as trial.grade({ answer })", received);
  },
  toMatchGoal(received: unknown, goal: (goal: never) => unknown, options?: GradeOptions): MatcherResult {
    return verdict(requireWorld("toMatchGoal", received).check(goal as never, options));
  },
  toMatchWorld(received: unknown, expected: unknown): MatcherResult {
    return verdict(requireWorld("toMatchWorld", received).compare(requireWorld("toMatchWorld", expected)));
  },
};
