import { isList, isRecord, shorten } from "@orgworld/store";

/** What is wrong with a value, in the words of Slack's own validator, which a general one cannot give. */
export type Check = (value: unknown, pointer: string) => string[];
export type Fields = Readonly<Record<string, Check>>;

/** More would only repeat a mistake, and an answer must stay small. */
export const MOST_FAULTS = 50;

export function fault(reason: string, pointer: string): string[] {
  return [`${reason} [json-pointer:${pointer}]`];
}

export function lengthOf(text: string): number {
  let length = 0;
  for (let at = 0; at < text.length; at += (text.codePointAt(at) ?? 0) > 0xff_ff ? 2 : 1) length++;
  return length;
}

export const anything: Check = () => [];

export const boolean: Check = (value, pointer) =>
  typeof value === "boolean" ? [] : fault("must provide a boolean", pointer);

export const number: Check = (value, pointer) =>
  typeof value === "number" ? [] : fault("must provide a number", pointer);

export function string(longest = Infinity, { mayBeEmpty = false } = {}): Check {
  return (value, pointer) => {
    if (typeof value !== "string") return fault("must provide a string", pointer);
    if (value === "" && !mayBeEmpty) return fault("must be more than 0 characters", pointer);
    return lengthOf(value) > longest ? fault(`must be less than ${longest + 1} characters`, pointer) : [];
  };
}

export function oneOf(...allowed: readonly unknown[]): Check {
  return (value, pointer) => (allowed.includes(value) ? [] : fault("must be a valid enum value", pointer));
}

export function satisfying(isMet: (value: unknown) => boolean, reason: string): Check {
  return (value, pointer) => (isMet(value) ? [] : fault(reason, pointer));
}

/** Stops at the first check that fails, so a later one may count on the earlier. */
export function allOf(...checks: readonly Check[]): Check {
  return (value, pointer) => {
    for (const check of checks) {
      const faults = check(value, pointer);
      if (faults.length > 0) return faults;
    }
    return [];
  };
}

export const url = allOf(
  string(3000),
  satisfying((value) => URL.canParse(String(value)), "invalid url"),
);

export function list(item: Check, most = Infinity, fewest = 1): Check {
  return (value, pointer) => {
    if (!isList(value)) return fault("must provide an array", pointer);
    if (value.length < fewest) return fault(`must provide at least ${fewest} items`, pointer);
    if (value.length > most) return fault(`no more than ${most} items allowed`, pointer);
    return value.flatMap((entry, index) => item(entry, `${pointer}/${index}`)).slice(0, MOST_FAULTS);
  };
}

/** An object with these fields and no others. */
export function object(required: Fields, optional: Fields = {}): Check {
  const known = new Map(Object.entries({ ...optional, ...required }));
  return (value, pointer) => {
    if (!isRecord(value)) return fault("must provide an object", pointer);
    const missing = Object.keys(required).filter((name) => value[name] === undefined);
    return [
      ...missing.flatMap((name) => fault(`missing required field: ${name}`, pointer)),
      ...Object.entries(value).flatMap(
        ([name, item]) =>
          known.get(name)?.(item, `${pointer}/${name}`) ??
          fault(`invalid additional property: ${shorten(name)}`, pointer),
      ),
    ];
  };
}

export function withEither(first: string, second: string): Check {
  const isMet = (value: unknown): boolean => isRecord(value) && (first in value || second in value);
  return satisfying(isMet, `must define either \`${first}\` or \`${second}\``);
}

/** An object whose `type` picks the check for its other fields. */
export function byType(kinds: Fields): Check {
  const known = new Map(Object.entries(kinds));
  return (value, pointer) => {
    if (!isRecord(value)) return fault("must provide an object", pointer);
    const { type, ...rest } = value;
    if (type === undefined) return fault("missing required field: type", pointer);
    if (typeof type !== "string") return fault("must provide a string", `${pointer}/type`);
    return known.get(type)?.(rest, pointer) ?? fault(`unsupported type: ${shorten(type)}`, `${pointer}/type`);
  };
}

/** Where Slack tries several schemas in turn, it first says that none fitted. */
export function alternative(check: Check): Check {
  return (value, pointer) => {
    const faults = check(value, pointer);
    return faults.length === 0 ? [] : [...fault("failed to match all allowed schemas", pointer), ...faults];
  };
}

/** For a list of objects, no two of which may share this field's value. */
export function distinct(field: string): Check {
  return (value, pointer) => {
    const ids = (isList(value) ? value : []).map((item) => (isRecord(item) ? item[field] : undefined));
    return ids.flatMap((id, index) =>
      typeof id === "string" && id !== "" && ids.indexOf(id) < index
        ? fault(`\`${field}\` "${id}" already exists`, `${pointer}/${index}/${field}`)
        : [],
    );
  };
}

/** The same check for each of the names, which are separated by spaces. */
export function each(names: string, check: Check): Fields {
  return Object.fromEntries(names.split(" ").map((name) => [name, check]));
}
