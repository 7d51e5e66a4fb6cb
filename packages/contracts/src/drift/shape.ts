import type { ComparisonRules, Sample } from "@orgworld/runtime";
import { isList, isRecord } from "@orgworld/store";
import type { Vendor } from "./spec.ts";

export type Kind = "string" | "number" | "boolean" | "list" | "object";

/** All that was seen at one place in some answers. */
export interface Shape {
  /** The subject and the path, which is what the patterns of the comparison's rules are tried on. */
  readonly place: string;
  /** The path, with each list's kind of record in its brackets. */
  readonly path: string;
  /** How often there was a value, how often that was an object, and how often null. */
  seen: number;
  objects: number;
  nulls: number;
  /** How often it was neither null nor an empty string, list or object. */
  filled: number;
  readonly kinds: Set<Kind>;
  /** Only for a field of a vocabulary. */
  readonly words: Set<string> | undefined;
  readonly fields: Map<string, Shape>;
  /** A list's items by their kind of record, and a map's values. */
  readonly items: Map<string, Shape>;
}

const MAP_VALUE = "*";
const MOST_WORDS = 50;

/** False for a key that is data, such as an id or an e-mail address. Such a key is never shown. */
export function isFieldName(key: string): boolean {
  if (/^\d{2,3}x\d{2,3}$/.test(key)) return true;
  return /^[A-Za-z_$][\w$]{0,63}$/.test(key) && !/^[A-Z][A-Z\d]{7,}$|\d{5}|(?:\d+[A-Za-z]+){3}/.test(key);
}

function isFilled(value: unknown): boolean {
  return typeof value === "object" ? value !== null && Object.keys(value).length > 0 : value !== "";
}

/** The samples must have one subject. */
export function inferShape(samples: readonly Sample[], vendor: Vendor, rules: ComparisonRules): Shape {
  const blank = (place: string, path: string): Shape => {
    const words = rules.vocabularies.some(({ at }) => at.test(place)) ? new Set<string>() : undefined;
    return {
      place,
      path,
      seen: 0,
      objects: 0,
      nulls: 0,
      filled: 0,
      kinds: new Set(),
      words,
      fields: new Map(),
      items: new Map(),
    };
  };
  const descend = (children: Map<string, Shape>, key: string, place: string, path: string, value: unknown): void => {
    if (!children.has(key) && rules.ignored.test(place)) return;
    const child = children.get(key) ?? blank(place, path);
    children.set(key, child);
    record(child, value);
  };
  const record = (shape: Shape, value: unknown): void => {
    const { place, path, fields, items, words } = shape;
    shape.seen++;
    if (isFilled(value)) shape.filled++;
    if (value === null) shape.nulls++;
    else shape.kinds.add(isList(value) ? "list" : (typeof value as Kind));
    if (typeof value === "string" && value !== "" && words && words.size < MOST_WORDS) words.add(value);
    for (const item of isList(value) ? value : []) {
      const variant = (isRecord(item) && vendor.drift.variantOf?.(item)) || "";
      descend(items, `[${variant}]`, `${place}[]`, `${path}[${variant}]`, item);
    }
    if (!isRecord(value)) return;
    shape.objects++;
    const dot = path === "" ? "" : ".";
    for (const [key, item] of Object.entries(value)) {
      if (isFieldName(key)) descend(fields, key, place + dot + key, path + dot + key, item);
      else if (!rules.ignored.test(place + dot + key))
        descend(items, MAP_VALUE, place + dot + MAP_VALUE, path + dot + MAP_VALUE, item);
    }
  };
  const root = blank(`${samples[0]?.subject} `, "");
  for (const { answer } of samples) record(root, answer);
  return root;
}

export function* walkShapes(shape: Shape): Generator<Shape> {
  yield shape;
  for (const child of [...shape.fields.values(), ...shape.items.values()]) yield* walkShapes(child);
}
