import { parseJson, ProblemError, scalarAsText, splitList } from "@orgworld/runtime";
import { isList, SECOND } from "@orgworld/store";
import { z } from "zod";
import { slackError } from "./errors.ts";

/** Clients send a list with commas, as a JSON array, or as the text of one. */
function asItems(value: unknown): unknown {
  const joined = isList(value) && value.every((item) => typeof item === "string") ? value.join() : scalarAsText(value);
  if (typeof joined !== "string") return joined;
  const isArray = joined.startsWith("[") && joined.endsWith("]");
  const items = splitList([isArray ? joined.slice(1, -1) : joined]);
  return [...new Set(isArray ? items.map((item) => item.replace(/^"|"$/g, "").trim()) : items)].filter(Boolean);
}

function isTrue(value: string): boolean {
  return value === "1" || value.toLowerCase() === "true";
}

const text = z.preprocess(scalarAsText, z.string());
const list = z
  .preprocess(asItems, z.array(z.string()))
  .meta({ type: "string", items: undefined, description: "With commas between them" });

/** Schemas for arguments, which arrive as text in a form and as any type in JSON. */
export const argument = {
  required: text,
  text: text.optional(),
  flag: text
    .optional()
    .transform((value) => isTrue(value ?? ""))
    .meta({ type: "boolean" }),
  /** A flag that is on unless it is turned off. */
  optOut: text
    .optional()
    .transform((value) => !value || isTrue(value))
    .meta({ type: "boolean" }),
  /** Slack reads what is no number as 0, which means the default. */
  count: text
    .optional()
    .transform((value) => Number.parseInt(value ?? "", 10) || undefined)
    .meta({ type: "integer" }),
  requiredList: list,
  list: list.optional(),
  /** A JSON value, or its text. Read it with `readJson`. */
  json: z.unknown().optional(),
};

export type Arguments<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>;

/** The value of a JSON argument. One that cannot be read is refused with the method's own code. */
export function readJson(value: unknown, error: string): unknown {
  if (typeof value !== "string") return value;
  try {
    return value === "" ? undefined : (parseJson(value) ?? undefined);
  } catch (problem) {
    throw problem instanceof ProblemError ? slackError(error) : problem;
  }
}

/** The instant of a Unix timestamp in seconds, or undefined if the text is none. */
export function parseTimestamp(timestamp: string | undefined): number | undefined {
  return /^\d+(?:\.\d*)?$/.test(timestamp ?? "") ? Math.floor(Number(timestamp)) * SECOND : undefined;
}
