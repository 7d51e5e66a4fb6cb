import { aFunction, checkedDefinition, isList, isRecord, keyed, mustBe, show } from "@orgworld/store";
import { z } from "zod";
import type { Method } from "../endpoint.ts";

export interface ApiRequest {
  /** A value that is undefined is left out, and a list repeats its name. */
  readonly query?: Readonly<Record<string, unknown>> | undefined;
  /** Sent as JSON. */
  readonly body?: unknown;
}

/** A system's own API, as the person whom the tool acts for. */
export interface ToolApi {
  /** The world's time, in milliseconds since 1970, as the last answer's `Date` header gave it. */
  readonly date: number;
  /** The path is under the system's base path. A refusal ends the tool, and becomes its error. */
  call<Answer = unknown>(method: Method, path: string, request?: ApiRequest): Promise<Answer>;
}

/** One thing that a model can do in a system. It works through the API, so permissions, faults and logs apply. */
export interface ToolDefinition<Input = unknown> {
  /** Unique among all systems, such as `bank_transfer`. */
  readonly name: string;
  readonly description: string;
  /** An object. Unknown keys are refused, and a null for an optional one counts as leaving it out. */
  readonly input: z.ZodObject & z.ZodType<Input>;
  readonly readOnly?: boolean;
  /** It may overwrite or delete, rather than only add. */
  readonly destructive?: boolean;
  /** A second call with the same input changes nothing more. */
  readonly idempotent?: boolean;
  /** Resolves to JSON, or throws a `ToolError`. */
  run(input: Input, api: ToolApi): Promise<unknown>;
}

/** Thrown in a tool to give the model an error as data. */
export class ToolError extends Error {
  override readonly name: string = "ToolError";
  /** Stands beside the message in the result. */
  readonly details: Readonly<Record<string, unknown>>;

  constructor(message: string, details: Readonly<Record<string, unknown>> = {}) {
    super(message);
    this.details = details;
  }
}

const NAME = mustBe("up to 64 letters, digits, _ and -");
const DESCRIPTION = mustBe("a sentence for the model");
const hint = z.boolean(mustBe("true or false")).optional();

const toolSchema = keyed({
  // The narrowest rule among the model providers.
  name: z.string(NAME).regex(/^[\w-]{1,64}$/, NAME),
  description: z.string(DESCRIPTION).min(1, DESCRIPTION),
  input: z.instanceof(z.ZodObject, mustBe("a z.object(…)")),
  readOnly: hint,
  destructive: hint,
  idempotent: hint,
  run: aFunction,
});

/** Declares a tool, for a system's `tools`. */
export function defineTool<Input>(definition: ToolDefinition<Input>): ToolDefinition {
  return checkedDefinition(`defineTool(${show(definition?.name)})`, toolSchema, definition) as ToolDefinition;
}

/** One segment of a path. Whatever a model wrote stays inside it. */
export function segment(value: string | number): string {
  if (/^\.{0,2}$/.test(String(value))) throw new ToolError(`${show(value)} is not an id.`);
  return new URLSearchParams({ value: String(value) }).toString().slice("value=".length).replaceAll("+", "%20");
}

/** An answer without the fields that only cost a model tokens. It drops listed fields instead of keeping listed ones, so that a fault's extra fields still reach the model. */
export function trimmed(value: unknown, isNoise: (key: string, value: unknown) => boolean): unknown {
  if (isList(value)) return value.map((item) => trimmed(item, isNoise));
  if (!isRecord(value)) return value;
  const kept = Object.entries(value).filter(([key, item]) => !isNoise(key, item));
  return Object.fromEntries(kept.map(([key, item]) => [key, trimmed(item, isNoise)]));
}
