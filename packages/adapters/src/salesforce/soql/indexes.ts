import type { Row } from "@orgworld/store";
import { type Field, isKey, type Value } from "../objects/model.ts";
import type { Org } from "../objects/org.ts";
import type { Path } from "./scope.ts";

/** A way to find every row that may meet a condition, without reading the table. */
export interface Lookup {
  /** Lower is expected to find fewer rows. */
  readonly breadth: number;
  readonly rows: () => readonly Row[];
}

function breadthOf({ targets }: Field): number {
  return targets ? (targets.includes("User") ? 2 : 1) : 0;
}

/** Finds the records at the path's end, and walks back along its references. `values` is asked only if it is used. */
export function lookupAlong(org: Org, { steps, field }: Path, values: () => readonly Value[]): Lookup | undefined {
  const chain = [...steps, field];
  if (!chain.every(({ find }) => find)) return undefined;
  const storedForm = (value: Value): string | number | never[] => {
    if (isKey(field.type)) return org.recordWithId(String(value))?.id ?? [];
    return typeof value === "number" ? value : String(value).toLowerCase();
  };
  const findAll = ({ find }: Field, keys: readonly (string | number)[]): Row[] =>
    [...new Set(keys)].flatMap((key) => find?.(org.db, key) ?? []);
  const findChildren = (parents: readonly Row[], step: Field): Row[] => {
    const ids = parents.map(({ id }) => id);
    return findAll(step, ids);
  };
  return {
    breadth: Math.max(...chain.map(breadthOf)),
    rows: () => steps.reduceRight(findChildren, findAll(field, values().flatMap(storedForm))),
  };
}

export function narrowest(lookups: readonly (Lookup | undefined)[]): Lookup | undefined {
  return lookups.flatMap((lookup) => lookup ?? []).sort((left, right) => left.breadth - right.breadth)[0];
}

export function union(lookups: readonly (Lookup | undefined)[]): Lookup | undefined {
  if (!lookups.every((lookup) => lookup !== undefined)) return undefined;
  return {
    breadth: lookups.reduce((widest, { breadth }) => Math.max(widest, breadth), 0),
    rows: () => lookups.flatMap(({ rows }) => rows()),
  };
}
