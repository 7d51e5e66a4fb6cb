import type { Matcher } from "@orgworld/store";

/** A matcher from a predicate. A grade shows `expected` as the value that it wanted. */
export function matcherFrom(expected: string, test: (actual: unknown) => boolean): Matcher<"any"> {
  return { matches: "any", operands: [], test, describe: () => expected };
}
