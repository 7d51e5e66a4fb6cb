import type { DriftSpec, Sample, System } from "@orgworld/runtime";
import { isList, isRecord, type Json } from "@orgworld/store";

/** A system that `orgworld drift` can check. */
export type Vendor = System & { readonly drift: DriftSpec };

export function withDriftSpecs(systems: readonly System[]): Vendor[] {
  return systems.filter((system): system is Vendor => system.drift !== undefined);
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

export function eitherPattern(...patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"));
}

export function createSample(
  vendor: Vendor,
  operation: string,
  path: string,
  parameters: URLSearchParams,
  answer: Json,
): Sample {
  const plain = { operation, subject: operation, answer, selects: false, expands: false };
  return { ...plain, ...vendor.drift.adjustSample?.(plain, path, parameters) };
}
