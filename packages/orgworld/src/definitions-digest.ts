import { readFileSync } from "node:fs";
import { isList, isRecord, type Json } from "@orgworld/store";
import { z } from "zod";
import { isExtended } from "./extension.ts";
import type { Settings } from "./options.ts";

/** Any definition as JSON, with each function as its source text. */
function outlineOf(value: unknown, parents: readonly unknown[]): Json {
  if (value == null || parents.includes(value)) return null;
  if (typeof value === "function" || value instanceof RegExp) return value.toString();
  if (value instanceof Date) return value.getTime();
  const inner = (part: unknown): Json => outlineOf(part, [...parents, value]);
  if (value instanceof z.core.$ZodType || value instanceof z.core.$ZodCheck) {
    // Zod caches under an underscore, and a default may be drawn anew whenever it is read.
    const isDrawn = ([key]: [string, unknown]): boolean =>
      key === "defaultValue" && Reflect.get(value._zod.def, key) !== Reflect.get(value._zod.def, key);
    const parts = Object.entries(value._zod.def).filter((part) => !part[0].startsWith("_") && !isDrawn(part));
    return inner([parts, (value as z.ZodType).description]);
  }
  if (isList(value) || value instanceof Map || value instanceof Set) return [...value].map(inner);
  if (!isRecord(value)) return typeof value === "bigint" ? String(value) : (value as Json);
  return inner(Object.entries(value));
}

/** JSON that changes whenever the user's own systems, extensions, storylines or scripts do. */
export function definitionsDigestInput({ systems, storylines, scripts, file }: Settings): Json {
  const own = systems.map((system) => (isExtended(system) ? [system.name, system.extensions] : system));
  const definitions = [...own, ...storylines, ...Object.entries(scripts)];
  // A function's text lacks the constants and helpers beside it.
  const source = file && definitions.length > 0 ? readFileSync(file.path, "utf8") : null;
  return [outlineOf(definitions, []), source];
}
