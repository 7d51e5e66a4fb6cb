import type { Json } from "@orgworld/store";

/** One answer of one operation. */
export interface Sample {
  readonly operation: string;
  /** The operation, and for a query the object too. Answers with one subject have one shape. */
  readonly subject: string;
  readonly answer: Json;
  /** The request chose its fields, so a missing one is no drift. */
  readonly selects: boolean;
  /** The request asked for more than usual, so an extra field is no drift. */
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

/** A field with a fixed set of values. Those in `known` or in orgworld's own answers are no drift. */
export interface Vocabulary {
  readonly at: RegExp;
  readonly known?: readonly string[];
  /** The customer chooses its words, so they are never shown. */
  readonly isCustom?: boolean;
}

/** What to allow for when answers are compared. Each pattern is tried on a subject and a path: `users.list members[].id`. */
export interface ComparisonRules {
  /** Custom fields, and the insides of free-form documents and maps. */
  readonly ignored: RegExp;
  /** Fields that may be absent or null, even if a sample has them on every record or on none. */
  readonly optional: RegExp;
  /** Fields that a customer can hide or leave empty. Unlike an optional one, a new one among them is drift. */
  readonly configurable?: RegExp;
  readonly vocabularies: readonly Vocabulary[];
}

/** The calls that `orgworld drift` makes to a real service, and how it compares their answers with ours. */
export interface DriftSpec {
  /** The only calls that are made, in order. The first also shows whether the credential works. */
  readonly probes: readonly Probe[];
  /** The end of the service's URL that the probes' paths repeat. Defaults to the system's base path. */
  readonly root?: RegExp;
  /** The start of a recorded path that a gateway added. */
  readonly gateway?: RegExp;
  /** The token may come with an e-mail address, for Basic authentication. */
  readonly takesEmail?: boolean;
  /** Operations in a recording that answer as a probed one does. */
  readonly aliases?: Readonly<Record<string, string>>;
  /** Tells the kinds of record in one list apart, where each has other fields. */
  variantOf?(record: Readonly<Record<string, unknown>>): string;
  /** What a request's path and parameters change about its sample. */
  adjustSample?(sample: Sample, path: string, parameters: URLSearchParams): Partial<Sample>;
  /** By default, every field is compared. */
  rules?(ours: readonly Sample[]): Partial<ComparisonRules>;
}
