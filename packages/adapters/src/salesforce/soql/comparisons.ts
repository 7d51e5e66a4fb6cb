import { ORDER_TESTS } from "@orgworld/runtime";
import { compareValues, type Span, spend } from "@orgworld/store";
import { isKey, isText, type Value } from "../objects/model.ts";
import { likePattern, literalValue } from "./literals.ts";
import type { Scope } from "./scope.ts";
import type { Comparison } from "./syntax.ts";
import { comparable, type Term } from "./terms.ts";
import { matchesWildcards } from "./wildcards.ts";

type Test = (value: Value) => boolean;

function isSpan(value: Value | Span): value is Span {
  return typeof value === "object" && value !== null;
}

function compareToSpan({ start, end }: Span, value: Value): number {
  return Number(value) < start ? -1 : Number(value) < end ? 0 : 1;
}

function operatorError({ operator }: Comparison, { type }: Pick<Term, "type">): string | undefined {
  const isForLists = operator === "includes" || operator === "excludes";
  if (type === "address") return "Address fields can only be filtered using Distance expressions.";
  if (isForLists)
    return type === "multipicklist" ? undefined : "includes or excludes operator only valid on multipicklist field";
  if (operator !== "like" && !ORDER_TESTS[operator]) return undefined;
  const isAllowed = type !== "multipicklist" && (operator === "like" ? isText(type) : type !== "boolean");
  return isAllowed ? undefined : `invalid operator on ${isKey(type) ? "id" : type} field`;
}

function equalsAny(wanted: readonly (Value | Span)[]): Test {
  const values = new Set(wanted);
  const spans = wanted.filter(isSpan);
  return (value) => {
    spend(spans.length >> 2);
    return values.has(value) || (value !== null && spans.some((span) => compareToSpan(span, value) === 0));
  };
}

/** `'a;b'` asks for both values, and a list of such strings for any one of them. */
function includesAny(wanted: readonly (Value | Span)[]): Test {
  const sets = wanted.map((each) => (typeof each === "string" ? each.split(";") : [null]));
  const members = sets.flat().length;
  return (value) => {
    const held: Value[] = typeof value === "string" ? value.split(";") : [null];
    spend(members * (1 + (held.length >> 3)));
    return sets.some((set) => set.every((member) => held.includes(member)));
  };
}

/** The test of one comparison, and the values that it looks for if it looks for nothing else. */
export function compileComparison<Item>(
  scope: Scope,
  comparison: Comparison,
  term: Term<Item>,
): { test: (item: Item) => boolean; values?: readonly Value[] } {
  const { operator, left, literals } = comparison;
  const over = (test: Test) => (item: Item) => {
    spend(1);
    return test(comparable(term.type, term.read(item)));
  };
  const problem = operatorError(comparison, term);
  if (problem) throw scope.invalidOperator(left, problem);
  if (operator === "like") {
    const pattern = likePattern(scope, comparison, term);
    return { test: over((value) => value !== null && matchesWildcards(pattern, String(value))) };
  }
  const given = literals.map((literal) => literalValue(scope, comparison, term, literal));
  const wanted = given.map((each) => (isSpan(each) ? each : comparable(term.type, each)));
  const isInOrder = ORDER_TESTS[operator];
  if (isInOrder) {
    const [bound = null] = wanted;
    if (literals[0]?.kind === "null")
      throw scope.invalidOperator(left, `invalid operator ${operator} with a null value`);
    const order = (value: Value): number => (isSpan(bound) ? compareToSpan(bound, value) : compareValues(value, bound));
    return { test: over((value) => value !== null && isInOrder(order(value))) };
  }
  const test = over(operator === "includes" || operator === "excludes" ? includesAny(wanted) : equalsAny(wanted));
  // Unlike in SQL, a negative test takes in the rows where the field is empty.
  if (operator === "!=" || operator === "not in" || operator === "excludes") return { test: (item) => !test(item) };
  return operator === "includes" || given.some(isSpan) ? { test } : { test, values: given as Value[] };
}
