import { z } from "zod";
import { sizeOfJson } from "./json.ts";

const LARGE_INPUT = 10_000;
const MOST_ISSUES = 20;

export type Checked<Value> =
  | { readonly data: Value; readonly issues?: undefined }
  | { readonly data?: undefined; readonly issues: z.core.$ZodIssue[] };

/**
 * Like `safeParse`, which would spend a kilobyte on the message for each wrong item of a long list. A large input
 * is checked only up to its first mistake.
 */
export function checkInput<Value>(
  schema: z.ZodType<Value>,
  value: unknown,
  isLarge: boolean = sizeOfJson(value, LARGE_INPUT) > LARGE_INPUT,
): Checked<Value> {
  const context = { async: false, reportInput: true, abortEarly: isLarge };
  const result = schema._zod.run({ value, issues: [] }, context);
  if (result instanceof Promise) throw new z.core.$ZodAsyncError();
  if (result.issues.length === 0) return { data: result.value as Value };
  const first = result.issues.slice(0, MOST_ISSUES);
  return { issues: first.map((issue) => z.core.util.finalizeIssue(issue, context, z.config())) };
}
