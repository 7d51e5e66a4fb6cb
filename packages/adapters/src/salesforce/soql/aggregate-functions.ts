import { compareValues, type Row, spend } from "@orgworld/store";
import { canBe, isNumber, type Value } from "../objects/model.ts";
import type { Scope } from "./scope.ts";
import type { Expression, Query } from "./syntax.ts";
import { comparable, fieldTerm, functionName, onlyArgument, sortKey, type Term } from "./terms.ts";

/** Drops the error that binary fractions gather, as in 0.1 + 0.2. */
function tidy(number: number): number {
  return Number(number.toPrecision(15));
}

function total(values: readonly Value[]): number {
  return values.reduce<number>((sum, value) => sum + Number(value), 0);
}

function extreme(values: readonly Value[], term: Term, direction: number): Value {
  const isBeyond = (value: Value, best: Value): boolean =>
    compareValues(sortKey(term, value), sortKey(term, best)) === direction;
  return values.reduce((best, value) => (best === null || isBeyond(value, best) ? value : best), null);
}

/** Each gets the values that are not null. */
const AGGREGATES = new Map<string | undefined, (values: readonly Value[], term: Term) => Value>([
  ["count", (values) => values.length],
  ["count_distinct", (values, { type }) => new Set(values.map((value) => comparable(type, value))).size],
  ["sum", (values) => (values.length > 0 ? tidy(total(values)) : null)],
  ["avg", (values) => (values.length > 0 ? tidy(total(values) / values.length) : null)],
  ["min", (values, term) => extreme(values, term, -1)],
  ["max", (values, term) => extreme(values, term, 1)],
]);

export function isAggregate(expression: Expression): boolean {
  return AGGREGATES.has(functionName(expression)) || (expression.args?.some(isAggregate) ?? false);
}

export function selectsAggregate({ select }: Query): boolean {
  return select.some((item) => item.kind === "value" && isAggregate(item.expression));
}

/** Undefined if the expression is not a call of an aggregate function. `over` is the signature of its field. */
export function aggregateTerm(scope: Scope, call: Expression): (Term<readonly Row[]> & { over: string }) | undefined {
  const aggregate = AGGREGATES.get(functionName(call));
  if (!aggregate) return undefined;
  const name = call.text.toUpperCase();
  const term = fieldTerm(scope, onlyArgument(scope, call));
  const isArithmetic = name === "SUM" || name === "AVG";
  if (!canBe("aggregated", term.field) || (isArithmetic && !isNumber(term.type))) {
    throw scope.malformed(call, `field ${term.field.name} does not support aggregate operator ${name}`);
  }
  const filledValues = (rows: readonly Row[]): Value[] => {
    spend(3 + 2 * rows.length);
    return rows.map(term.read).filter((value) => value !== null);
  };
  return {
    field: term.field,
    type: name.startsWith("COUNT") ? "int" : isArithmetic && term.type === "int" ? "double" : term.type,
    signature: `${name}(${term.signature})`,
    over: term.signature,
    read: (rows) => aggregate(filledValues(rows), term),
  };
}
