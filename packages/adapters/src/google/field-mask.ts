import { isList, isRecord, shorten } from "@orgworld/store";
import { invalidParameter } from "./errors.ts";
import type { Description } from "./schemas.ts";

/** The fields to keep. `true` keeps all that is under one. */
export type Mask = Map<string, Mask | true>;

const LONGEST_MASK = 10_000;
const DEEPEST_MASK = 20;

function mergeMasks(left: Mask | true | undefined, right: Mask | true): Mask | true {
  if (left === undefined) return right;
  if (left === true || right === true) return true;
  const both = new Map(left);
  for (const [name, inner] of right) both.set(name, mergeMasks(both.get(name), inner));
  return both;
}

/** What a name selects in a value, or undefined if the value has no such field. */
function findField(description: Description, name: string): Description | undefined {
  const { type, properties, additionalProperties } = description.items ?? description;
  if (name === "*" || type === "any") return { type: "any" };
  return properties && Object.hasOwn(properties, name) ? properties[name] : additionalProperties;
}

/** Reads a selection such as `nextPageToken,items(id,start/dateTime)`, and checks it against the answer's schema. */
export function parseMask(text: string, answer: Description): Mask {
  const refuse = (what: string): never => {
    throw invalidParameter("fields", `Invalid field selection ${shorten(what)}`);
  };
  if (text.length > LONGEST_MASK) refuse(text);
  const tokens = text.match(/[,/()]|[^,/()\s]+/g) ?? [];
  let position = 0;
  const takes = (token: string): boolean => tokens[position] === token && ++position > 0;

  const selection = (of: Description, depth: number): Mask => {
    const name = tokens[position++] ?? ",";
    if (",/()".includes(name) || depth > DEEPEST_MASK) refuse(text);
    const field = findField(of, name) ?? refuse(name);
    if (takes("/")) return new Map([[name, selection(field, depth + 1)]]);
    if (!takes("(")) return new Map([[name, true]]);
    const inner = selections(field, depth + 1);
    return takes(")") ? new Map([[name, inner]]) : refuse(text);
  };
  const selections = (of: Description, depth: number): Mask => {
    const mask: Mask = new Map();
    do for (const [name, inner] of selection(of, depth)) mask.set(name, mergeMasks(mask.get(name), inner));
    while (takes(","));
    return mask;
  };

  const mask = selections(answer, 0);
  return position === tokens.length ? mask : refuse(text);
}

export function applyMask(value: unknown, mask: Mask | true): unknown {
  if (mask === true) return value;
  if (isList(value)) return value.map((item) => applyMask(item, mask));
  if (!isRecord(value)) return undefined;
  const every = mask.get("*");
  const kept = Object.entries(value).flatMap(([name, item]): [string, unknown][] => {
    const inner = every ? mergeMasks(mask.get(name), every) : mask.get(name);
    return inner ? [[name, applyMask(item, inner)]] : [];
  });
  return Object.fromEntries(kept);
}
