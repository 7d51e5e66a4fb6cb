import { isRecord } from "@orgworld/store";
import type { FaultShapes } from "../api/fault-shapes.ts";

/** One field of an answer, at any depth. */
export interface Field {
  readonly holder: Record<string, unknown>;
  readonly key: string;
  /** The keys down to it, each after a dot. Places in lists are left out. */
  readonly path: string;
}

/** Ids and paging fields. Faults leave these alone unless a rule names one. */
const STRUCTURAL = /^(ok|id|key|ts|self|kind|type|etag|attributes|url|response_metadata)$|(_id|Id|Token|Url)$/;

/** Outermost first. */
export function listFields(root: unknown, skips: (value: unknown) => boolean = () => false): Field[] {
  const fields: Field[] = [];
  const queue: [unknown, string][] = [[root, ""]];
  for (const [value, path] of queue) {
    if (skips(value)) continue;
    if (Array.isArray(value)) for (const item of value) queue.push([item, path]);
    if (!isRecord(value)) continue;
    for (const [key, item] of Object.entries(value)) {
      fields.push({ holder: value, key, path: `${path}.${key}` });
      queue.push([item, `${path}.${key}`]);
    }
  }
  return fields;
}

export function readField({ holder, key }: Field): unknown {
  return holder[key];
}

/** The fields whose paths end in these names, in the order of the names. */
export function fieldsNamed(root: unknown, names: readonly string[]): Field[] {
  const fields = listFields(root);
  return names.flatMap((name) => fields.filter(({ path }) => path.endsWith(`.${name}`)));
}

/** A record's own strings, numbers and booleans, without its ids. */
export function listPlainValues(root: unknown): Field[] {
  const isStructural = ({ path }: Field): boolean => path.split(".").some((key) => STRUCTURAL.test(key));
  return listFields(root).filter((field) => typeof readField(field) !== "object" && !isStructural(field));
}

/** The lists that an answer is about, if they hold anything. */
export function findLists(body: unknown, { lists }: FaultShapes): unknown[][] {
  const at = (path: string): unknown =>
    path.split(".").reduce((value, key) => (isRecord(value) ? value[key] : undefined), body);
  const unnamed = isRecord(body) && !("id" in body) ? Object.values(body) : [];
  const found = Array.isArray(body) ? [body] : (lists?.map(at) ?? unnamed);
  return found.filter((list): list is unknown[] => Array.isArray(list) && list.length > 0);
}
