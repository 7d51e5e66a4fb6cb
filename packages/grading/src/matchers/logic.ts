import { describeValue, isExpected, isMatcher, listed, type Matcher, OrgworldError } from "@orgworld/store";

function requireSome(name: string, operands: readonly unknown[]): void {
  if (operands.length === 0) throw new OrgworldError("invalid-goal", `${name}() needs at least one value.`);
}

/** Any one of these values or matchers. */
export function anyOf(...operands: readonly unknown[]): Matcher<"any"> {
  requireSome("anyOf", operands);
  return {
    matches: "any",
    operands,
    test: (actual, context) => operands.some((operand) => isExpected(operand, actual, context)),
    describe: (context) =>
      listed(
        operands.map((operand) => describeValue(operand, context)),
        "or",
      ),
  };
}

/** Every one of these values or matchers. */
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

/** Any value at all, for a field that may change freely. */
export function anything(): Matcher<"any"> {
  return { matches: "any", operands: [], test: () => true, describe: () => "anything" };
}

/** Anything but this value or matcher. */
export function not(operand: unknown): Matcher<"any"> {
  return {
    matches: "any",
    operands: [operand],
    test: (actual, context) => !isExpected(operand, actual, context),
    describe: (context) => `not ${describeValue(operand, context)}`,
  };
}
