import { isList, isRecord, type Json } from "@orgworld/store";

/** One answer of one operation. */
export interface Sample {
  readonly operation: string;
  /** The operation, and for a query the object too. Answers with one subject have one shape. */
  readonly subject: string;
  readonly answer: Json;
  /** The request chose its fields, so those that are absent say nothing. */
  readonly selects: boolean;
  /** The request asked for more than usual, so further fields say nothing. */
  readonly expands: boolean;
}

/** One operation that may be called on a real service. Each is a GET that changes nothing, not even a read mark. */
export interface Probe {
  readonly operation: string;
  /** From the origin's root. `{}` stands for each id from `ids`. */
  readonly paths: readonly string[];
  /** An earlier probe's operation, and the keys that lead from its answers to the ids. */
  readonly ids?: readonly [operation: string, ...keys: string[]];
}

/** A field whose values are a vocabulary. orgworld knows these, and those that its own answers hold. */
export interface Vocabulary {
  readonly at: RegExp;
  readonly known?: readonly string[];
  /** The customer chooses its words, so they are never shown. */
  readonly isCustom?: boolean;
}

/** What a sample of answers cannot show. Each pattern is tried on a subject and a path: `users.list members[].id`. */
export interface Lore {
  /** Custom fields, and the insides of free-form documents and maps. */
  readonly ignored: RegExp;
  /** Fields that may be absent or null, even if a sample has them on every record or on none. */
  readonly optional: RegExp;
  /** Fields that a customer can hide or leave empty. Unlike an optional one, a new one among them is drift. */
  readonly configurable?: RegExp;
  readonly vocabularies: readonly Vocabulary[];
}

/** What `orgworld drift` knows about one service. */
export interface Vendor {
  readonly name: string;
  /** The end of a URL that users give with or without. */
  readonly root: RegExp;
  /** The allow-list. The first also shows whether the credential works. */
  readonly probes: readonly Probe[];
  /** Recorded operations that answer as a probed one does. */
  readonly aliases?: Readonly<Record<string, string>>;
  /** Tells the kinds of record in one list apart, where each has other fields. */
  variantOf?(record: Readonly<Record<string, unknown>>): string;
  /** What a request changes about its sample. */
  read?(sample: Sample, path: string, parameters: URLSearchParams): Partial<Sample>;
  lore(ours: readonly Sample[]): Lore;
}

/** The values at these keys, through any lists on the way. */
export function valuesAt(value: unknown, keys: readonly string[]): unknown[] {
  if (isList(value)) return value.flatMap((item) => valuesAt(item, keys));
  const [key, ...rest] = keys;
  if (key === undefined) return [value];
  return isRecord(value) && Object.hasOwn(value, key) ? valuesAt(value[key], rest) : [];
}

/** Matches a path that ends in one of these words, which may have dots and brackets. */
export function endingIn(words: string): RegExp {
  const ends = words
    .trim()
    .split(/\s+/)
    .map((word) => word.replace(/[.[\]]/g, "\\$&"));
  return new RegExp(`[ .](?:${ends.join("|")})$`);
}

export function anyOf(...patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"));
}

export function sampleOf(
  vendor: Vendor,
  operation: string,
  path: string,
  parameters: URLSearchParams,
  answer: Json,
): Sample {
  const plain = { operation, subject: operation, answer, selects: false, expands: false };
  return { ...plain, ...vendor.read?.(plain, path, parameters) };
}
