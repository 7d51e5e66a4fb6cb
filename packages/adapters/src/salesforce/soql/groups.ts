import { type Row, spend } from "@orgworld/store";
import type { Value } from "../objects/model.ts";
import type { WireRecord } from "../wire/record.ts";
import { aggregateTerm } from "./aggregate-functions.ts";
import { compileComparison } from "./comparisons.ts";
import { compileCondition } from "./filters.ts";
import type { Scope } from "./scope.ts";
import type { Expression, Grouping, Query } from "./syntax.ts";
import { comparable, functionName, onlyArgument, rowTerm, shownTerm, sorter, type Term } from "./terms.ts";

const MOST_SUBTOTAL_KEYS = 3;

interface Group {
  readonly rows: Row[];
  /** For each key, its value, or undefined where this group is a total over that key. */
  readonly values: readonly (Value | undefined)[];
}

/** Which keys each level of totals keeps apart. The detail comes first and the grand total last. */
function levels(totals: Grouping["totals"], count: number): boolean[][] {
  const level = (isKept: (key: number) => boolean): boolean[] =>
    Array.from({ length: count }, (_unused, key) => isKept(key));
  if (totals === "none") return [level(() => true)];
  if (totals === "rollup")
    return Array.from({ length: count + 1 }, (_unused, dropped) => level((key) => key < count - dropped));
  return Array.from({ length: 2 ** count }, (_unused, dropped) =>
    level((key) => (dropped & (1 << (count - 1 - key))) === 0),
  );
}

function groupRows(level: readonly boolean[], keys: readonly Term[], rows: readonly Row[]): Group[] {
  // A total exists even if there is nothing to add up.
  if (!level.includes(true)) return [{ rows: [...rows], values: level.map(() => undefined) }];
  spend(rows.length * (5 + keys.length));
  const groups = new Map<string, Group>();
  for (const row of rows) {
    const values = keys.map((key, index) => (level[index] ? key.read(row) : undefined));
    const identity = JSON.stringify(keys.map(({ type }, index) => comparable(type, values[index] ?? null)));
    const group = groups.get(identity) ?? { rows: [], values };
    groups.set(identity, group);
    group.rows.push(row);
  }
  return [...groups.values()];
}

type Place = "select" | "having" | "order";

function groupTerm(scope: Scope, keys: readonly Term[], expression: Expression, place: Place): Term<Group> {
  const aggregate = aggregateTerm(scope, expression);
  if (aggregate) {
    if (place === "select" && keys.some(({ signature }) => signature === aggregate.over)) {
      throw scope.malformed(undefined, `Grouped field should not be aggregated: ${aggregate.field.name}`);
    }
    return { ...aggregate, read: ({ rows }) => aggregate.read(rows) };
  }
  const asksForLevel = functionName(expression) === "grouping";
  const term = rowTerm(scope, asksForLevel ? onlyArgument(scope, expression) : expression);
  const index = keys.findIndex(({ signature }) => signature === term.signature);
  // A function of a date, though not of a time, may stand where the date itself is grouped.
  const dayKey = keys.findIndex(({ signature, type }) => type === "date" && term.signature.endsWith(`(${signature})`));
  if (index < 0 && dayKey >= 0 && !asksForLevel) {
    return {
      ...term,
      read: ({ rows: [row], values }) => (row && values[dayKey] !== undefined ? term.read(row) : null),
    };
  }
  if (index < 0) {
    const subject = place === "order" ? "Ordered field" : "Field";
    throw scope.malformed(undefined, `${subject} must be grouped or aggregated: ${term.field.name}`);
  }
  if (!asksForLevel) return { ...term, read: ({ values }) => values[index] ?? null };
  return { ...term, type: "int", path: undefined, read: ({ values }) => Number(values[index] === undefined) };
}

function compileColumns(
  scope: Scope,
  { select, from }: Query,
  keys: readonly Term[],
): Map<string, (group: Group) => Value> {
  const columns = new Map<string, (group: Group) => Value>();
  const taken = new Set(["attributes"]);
  let unnamed = 0;
  for (const item of select) {
    if (item.kind !== "value") {
      throw scope.malformed(from[0].path, "Subqueries, TYPEOF and FIELDS() are not allowed in an aggregate query");
    }
    const { term, show } = shownTerm(scope, item.expression, (inner) => groupTerm(scope, keys, inner, "select"));
    const name = item.alias?.text ?? (term.path ? term.field.name : `expr${unnamed++}`);
    if (taken.has(name.toLowerCase())) throw scope.malformed(item.alias ?? item.expression, `duplicate alias: ${name}`);
    taken.add(name.toLowerCase());
    columns.set(name, show);
  }
  return columns;
}

/** Checks an aggregate query, and gives the function from its rows to its results, before `LIMIT` and `OFFSET`. */
export function compileGroups(scope: Scope, query: Query): (rows: readonly Row[]) => WireRecord[] {
  const { totals = "none", keys: expressions = [], having } = query.grouping ?? {};
  if (totals !== "none" && expressions.length > MOST_SUBTOTAL_KEYS) {
    throw scope.malformed(undefined, `${totals.toUpperCase()} takes at most ${MOST_SUBTOTAL_KEYS} fields`);
  }
  const keys = expressions.map((expression) => rowTerm(scope, expression, "grouped"));
  const columns = [...compileColumns(scope, query, keys)];
  for (const clause of query.grouping ? [] : (["limit", "offset"] as const)) {
    if (query[clause] === undefined) continue;
    throw scope.malformed(
      undefined,
      `Non-grouped query that uses overall aggregate functions cannot also use ${clause.toUpperCase()}`,
    );
  }
  const filter =
    having &&
    compileCondition<Group>(having, (leaf) => {
      if (leaf.kind === "comparison")
        return compileComparison(scope, leaf, groupTerm(scope, keys, leaf.left, "having"));
      throw scope.malformed(leaf.left, "Semi join sub-selects are not allowed in a HAVING clause");
    });
  const sorted = sorter(query.orderBy, (expression) => groupTerm(scope, keys, expression, "order"));
  return (rows) => {
    const groups = levels(totals, keys.length).flatMap((level) => groupRows(level, keys, rows));
    spend(groups.length * 4 * columns.length);
    return sorted(filter ? groups.filter(filter.test) : groups).map((group) => ({
      attributes: { type: "AggregateResult" },
      ...Object.fromEntries(columns.map(([name, show]) => [name, show(group)])),
    }));
  };
}
