import { describeValue, isExpected, isMatcher, listed, type Matcher } from "@orgworld/store";
import { invalidGoal } from "../invalid-goal.ts";

const ANYTHING: Matcher<"any"> = { matches: "any", operands: [], test: () => true, describe: () => "anything" };

function requireSome(name: string, operands: readonly unknown[]): void {
  if (operands.length === 0) throw invalidGoal(`${name}() needs at least one value.`);
}

/**
 * Any one of these values or matchers.
 * @example goal.updated(ticket, { priority: anyOf("High", "Highest") });
 */
export function anyOf(...operands: readonly unknown[]): Matcher<"any"> {
  requireSome("anyOf", operands);
  return {
    matches: "any",
    operands,
    test: (actual, context) => operands.some((operand) => isExpected(operand, actual, context)),
    describe(context) {
      const choices = operands.map((operand) => describeValue(operand, context));
      return listed(choices, "or");
    },
  };
}

/**
 * Every one of these values or matchers.
 * @example goal.created("messages", { text: allOf(mentions(ticket), not(/sorry/i)) });
 */
export function allOf(...operands: readonly unknown[]): Matcher<"any"> {
  requireSome("allOf", operands);
  return {
    matches: "any",
    operands,
    test: (actual, context) => operands.every((operand) => isExpected(operand, actual, context)),
    describe: (context) => operands.map((operand) => describeValue(operand, context)).join(", "),
    explain: (actual, context) =>
      operands
        .filter((operand) => !isExpected(operand, actual, context))
        .map(
          (operand) =>
            (isMatcher(operand) && operand.explain?.(actual, context)) || `not ${describeValue(operand, context)}`,
        )
        .join("; "),
  };
}

/**
 * Any value at all, for a field that may change freely.
 * @example goal.allowed(ticket, { labels: anything() });
 */
export function anything(): Matcher<"any"> {
  return ANYTHING;
}

/** Whether the goal frees a field from the usual bounds, with `anything()` alone or inside another matcher. */
export function isFreed(expected: unknown): boolean {
  return expected === ANYTHING || (isMatcher(expected) && expected.operands.some(isFreed));
}

/**
 * Anything but this value or matcher.
 * @example goal.updated(ticket, { assignee: not(null) });
 */
export function not(operand: unknown): Matcher<"any"> {
  return {
    matches: "any",
    operands: [operand],
    test: (actual, context) => !isExpected(operand, actual, context),
    describe: (context) => `not ${describeValue(operand, context)}`,
  };
}
