import { isList } from "@orgworld/store";
import { z } from "zod";
import { splitList } from "./input-limits.ts";

function first(value: unknown): unknown {
  return isList(value) ? value[0] : value;
}

function integer(value: unknown): unknown {
  return typeof value === "string" && /^[+-]?\d{1,15}$/.test(value) ? Number(value) : value;
}

function boolean(value: unknown): unknown {
  return typeof value === "string" && /^(true|false)$/i.test(value) ? value.toLowerCase() === "true" : value;
}

/** For an API that takes a number or a boolean where it expects a string. */
export function scalarAsText(value: unknown): unknown {
  return typeof value === "number" || typeof value === "boolean" ? String(value) : value;
}

function commaSeparated(value: unknown): string[] {
  return splitList([value].flat().map(String));
}

/** Schemas for optional query parameters, which arrive as text. Where one is repeated, the first counts. */
export const parameter = {
  text: z.preprocess(first, z.string()).optional(),
  integer: z.preprocess((value) => integer(first(value)), z.int()).optional(),
  boolean: z.preprocess((value) => boolean(first(value)), z.boolean()).optional(),
  /** Repeated, separated by commas, or both. */
  list: z.preprocess(commaSeparated, z.array(z.string())).optional(),
};
