import type { ToolInputSchema } from "@orgworld/runtime";
import { LEFT_OUT, type PortableSchema, takesNull } from "./portable-schema.ts";

function strictObject({ properties = {}, required = [] }: PortableSchema): StrictInputSchema {
  const entries = Object.entries(properties).map(([name, each]) => [name, strict(each, !required.includes(name))]);
  return {
    type: "object",
    properties: Object.fromEntries(entries) as Record<string, object>,
    required: Object.keys(properties),
    additionalProperties: false,
  };
}

function strictBranch({ nullable: _nullable, ...schema }: PortableSchema): object {
  if (schema.properties) return { ...schema, ...strictObject(schema) };
  return schema.items ? { ...schema, items: strict(schema.items, false) } : schema;
}

function strict(schema: PortableSchema, isOptional: boolean): object {
  const isNullable = takesNull(schema);
  if (!schema.anyOf && !isNullable && !isOptional) return strictBranch(schema);
  const anyOf = (schema.anyOf ?? [schema]).map(strictBranch);
  if (isNullable || isOptional) anyOf.push({ type: "null" });
  if (isNullable && isOptional)
    anyOf.push({
      type: "string",
      enum: [LEFT_OUT],
      description: "Leaves this input out, where null would set it to null.",
    });
  return { anyOf };
}

/** A tool's input schema for OpenAI's strict mode. */
export type StrictInputSchema = ToolInputSchema & { additionalProperties: false };

/**
 * A tool's `inputSchema` as OpenAI's strict mode demands it: objects are closed, every input is required, and an optional
 * one may be null. The tool takes what a model then sends.
 *
 * @example
 * const { name, description, inputSchema } = tool;
 * const forOpenAi = { type: "function", name, description, parameters: toStrictSchema(inputSchema), strict: true };
 */
export function toStrictSchema(inputSchema: ToolInputSchema): StrictInputSchema {
  return strictObject(structuredClone(inputSchema));
}
