import { isList, isRecord, type Json, type JsonObject } from "@orgworld/store";

export interface MatchingRule {
  readonly matchers: readonly { readonly match: "type" | "equality"; readonly min?: number }[];
}

/** An answer as a contract states it. */
export interface Template {
  readonly body: Json;
  readonly rules: Readonly<Record<string, MatchingRule>>;
}

/** An API whose answers have `ok`, such as Slack's, refuses with status 200. So these must match by value. */
const OUTCOME_KEYS = ["ok", "error"];

function jsonType(value: Json | undefined): string {
  return isList(value) ? "list" : value === null ? "null" : typeof value;
}

/**
 * One example with what all the values have in common, because Pact compares every item of a list with the first.
 * Undefined if they share no type. A null has none: it shows only that the field can be empty.
 */
function common(
  values: readonly (Json | undefined)[],
  path: string,
  rules: Record<string, MatchingRule>,
): Json | undefined {
  const [first] = values;
  if (first === null || values.some((value) => jsonType(value) !== jsonType(first))) return undefined;
  if (isList(first)) {
    const lists = values as readonly (readonly Json[])[];
    const item = common(lists.flat(), `${path}[*]`, rules);
    if (item === undefined) return [];
    if (lists.every(({ length }) => length > 0)) rules[path] = { matchers: [{ match: "type", min: 1 }] };
    return [item];
  }
  if (!isRecord(first)) return first;
  const fields = Object.keys(first).map((key): [string, Json | undefined] => {
    const inEach = (values as readonly JsonObject[]).map((value) =>
      Object.hasOwn(value, key) ? value[key] : undefined,
    );
    // Pact's paths cannot spell every key. Under such a one, the rule for the whole body still holds.
    return [key, common(inEach, `${path}.${key}`, /^[A-Za-z]\w*$/.test(key) ? rules : {})];
  });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

export function toTemplate(answer: JsonObject | readonly Json[]): Template {
  const rules: Record<string, MatchingRule> = { $: { matchers: [{ match: "type" }] } };
  const body = common([answer], "$", rules) ?? null;
  for (const key of "ok" in answer ? OUTCOME_KEYS : []) {
    if (key in answer) rules[`$.${key}`] = { matchers: [{ match: "equality" }] };
  }
  return { body, rules };
}
