import { requireSmallJson, ToolError } from "@orgworld/runtime";
import { isList, isRecord } from "@orgworld/store";
import { z } from "zod";

type JsonSchema = z.core.JSONSchema.JSONSchema;
type Path = readonly (string | number)[];

/** The part of JSON Schema that every model's API takes. Gemini's `parameters` is the narrowest. */
export interface PortableSchema {
  type?: string;
  description?: string;
  nullable?: true;
  properties?: Record<string, PortableSchema>;
  required?: string[];
  items?: PortableSchema;
  anyOf?: PortableSchema[];
}

/** How an input is shown to a model, and how what the model sends becomes what the tool takes. */
export interface PortableInput {
  readonly schema: PortableSchema;
  decode(value: unknown, path: Path): unknown;
}

/** In strict mode every input must be sent. Where null has a meaning of its own, this stands for leaving one out. */
export const LEFT_OUT = "(leave out)";

/** OpenAI's strict mode takes ten levels, and limits the length of a longer enum. */
const MAX_DEPTH = 9;
const MAX_ENUM = 250;
const SCALAR_TYPES = ["string", "number", "integer", "boolean"];
const SHARED_KEYWORDS = ["minimum", "maximum", "minItems", "maxItems"];
/** Anthropic's rule for an input's name. */
const PORTABLE_NAME = /^[\w.-]{1,64}$/;

function asSchema(schema: unknown): JsonSchema {
  return isRecord(schema) ? schema : {};
}

function sentences(...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join("\n");
}

/** The alternatives of a schema, each with one type. */
function branchesOf(schema: JsonSchema): JsonSchema[] {
  const { anyOf, oneOf, type, ...rest } = schema;
  const union = anyOf ?? oneOf;
  if (union) return union.flatMap((each) => branchesOf({ ...rest, ...asSchema(each) }));
  if (type) return [type].flat().map((each) => ({ ...rest, type: each }));
  if (rest.allOf) return [{ ...rest, type: "object" }];
  const types = rest.enum?.map((value) => (value === null ? "null" : typeof value));
  const possible = types ? [...new Set(types)] : ["string", "number", "boolean", "object", "null"];
  return possible.map((each) => ({ ...rest, type: each }) as JsonSchema);
}

/** Keeps the keywords that all APIs share. The model reads the others in the description. */
function withKeywords(base: PortableSchema, { type: _type, description, ...keywords }: JsonSchema): PortableSchema {
  // Zod spells out each format as a long pattern.
  if (keywords.format) delete keywords.pattern;
  const shared: Record<string, unknown> = {};
  const others: Record<string, unknown> = {};
  for (const [keyword, value] of Object.entries(keywords)) {
    const [name, given] = keyword === "const" ? ["enum", [value]] : [keyword, value];
    const isShared =
      SHARED_KEYWORDS.includes(name) || (name === "enum" && base.type === "string" && isPortableEnum(given));
    (isShared ? shared : others)[name] = given;
  }
  const text = sentences(description, Object.keys(others).length > 0 ? JSON.stringify(others) : undefined);
  return { ...base, ...shared, ...(text && { description: text }) };
}

/** Gemini takes only strings that are not empty. */
function isPortableEnum(values: unknown): boolean {
  return isList(values) && values.length <= MAX_ENUM && values.every((each) => typeof each === "string" && each !== "");
}

export function takesNull({ nullable, anyOf = [] }: PortableSchema): boolean {
  return nullable ?? anyOf.some(takesNull);
}

function portableName(name: string, taken: ReadonlySet<string>): string {
  if (PORTABLE_NAME.test(name)) return name;
  const stem = name.replace(/[^\w.-]/g, "_").slice(0, 60) || "_";
  let candidate = stem;
  for (let count = 2; taken.has(candidate); count++) candidate = stem + count;
  return candidate;
}

function objectInput(schema: JsonSchema, depth: number): PortableInput {
  const { properties = {}, required = [], additionalProperties: _closed, ...rest } = schema;
  const taken = new Set(Object.keys(properties));
  const fields = Object.entries(properties).map(([name, property]) => {
    const shownAs = portableName(name, taken);
    taken.add(shownAs);
    return { name, shownAs, isRequired: required.includes(name), ...portableInput(asSchema(property), depth + 1) };
  });
  const byName = new Map(fields.flatMap((field) => [field.name, field.shownAs].map((name) => [name, field] as const)));
  const shape = {
    type: "object",
    properties: Object.fromEntries(fields.map((field) => [field.shownAs, field.schema])),
    required: fields.filter(({ isRequired }) => isRequired).map(({ shownAs }) => shownAs),
  };
  return {
    schema: withKeywords(shape, rest),
    decode(value, path) {
      if (!isRecord(value)) return value;
      const entries = Object.entries(value).flatMap(([key, item]): [string, unknown][] => {
        const field = byName.get(key);
        if (!field) return [[key, item]];
        const isLeftOut = takesNull(field.schema) ? item === LEFT_OUT && !field.isRequired : item === null;
        return isLeftOut ? [] : [[field.name, field.decode(item, [...path, key])]];
      });
      return Object.fromEntries(entries);
    },
  };
}

function arrayInput({ items, ...rest }: JsonSchema, depth: number): PortableInput {
  const item = portableInput(asSchema(items), depth + 1);
  return {
    schema: withKeywords({ type: "array", items: item.schema }, rest),
    decode: (value, path) => (isList(value) ? value.map((each, index) => item.decode(each, [...path, index])) : value),
  };
}

/** For what the shared keywords cannot say: an object with any keys, a tuple, or a choice among structures. */
function jsonTextInput({ description, ...schema }: JsonSchema, takesText: boolean): PortableInput {
  const { type, propertyNames, additionalProperties, ...rest } = schema;
  const saysMore =
    Object.keys({ ...rest, ...asSchema(additionalProperties) }).length > 0 ||
    Object.keys(asSchema(propertyNames)).length > 1;
  const what = type === "object" ? "An object" : "An object or a list";
  const form = takesText
    ? "Plain text, or an object or a list written as JSON text."
    : `${what}, written as JSON text.`;
  return {
    schema: {
      type: "string",
      description: sentences(description, form, saysMore ? `Its schema: ${JSON.stringify(schema)}` : undefined),
    },
    decode(value, path) {
      if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return value;
      requireSmallJson(value);
      try {
        return JSON.parse(value) as unknown;
      } catch (error) {
        if (takesText) return value;
        throw new ToolError(`The input ${z.core.toDotPath([...path])} is not valid JSON. ${(error as Error).message}`);
      }
    },
  };
}

/** Undefined if the shared keywords cannot describe it. */
function structuredInput(schema: JsonSchema, depth: number): PortableInput | undefined {
  if (depth >= MAX_DEPTH) return undefined;
  if (schema.type === "array") return schema.prefixItems ? undefined : arrayInput(schema, depth);
  const hasFixedKeys = Object.keys(schema.properties ?? {}).length > 0 && !schema.additionalProperties;
  return hasFixedKeys ? objectInput(schema, depth) : undefined;
}

function alternativesOf(schema: JsonSchema, branches: readonly JsonSchema[], depth: number): PortableInput[] {
  const scalars = branches.filter(({ type }) => SCALAR_TYPES.includes(type as string));
  const asScalar = (each: JsonSchema): PortableInput => ({
    schema: withKeywords({ type: each.type as string }, each),
    decode: (value) => value,
  });
  if (scalars.length === branches.length) return scalars.map(asScalar);
  const structured = branches.length === 1 ? structuredInput(branches[0] as JsonSchema, depth) : undefined;
  if (structured) return [structured];
  const others = scalars.filter(({ type }) => type !== "string");
  return [jsonTextInput(schema, others.length < scalars.length), ...others.map(asScalar)];
}

function portableInput(schema: JsonSchema, depth: number): PortableInput {
  const branches = branchesOf(schema);
  const values = branches.filter(({ type }) => type !== "null");
  // Only the first alternative can be a structure, so it decodes for all.
  const [first = jsonTextInput(schema, false), ...others] = alternativesOf(schema, values, depth);
  const shown: PortableSchema = { ...first.schema, ...(values.length < branches.length && { nullable: true }) };
  // Gemini takes no keyword beside `anyOf`.
  return { ...first, schema: others.length === 0 ? shown : { anyOf: [shown, ...others.map((each) => each.schema)] } };
}

/** A tool's whole input, from the JSON Schema of its `z.object(…)`. */
export function portableToolInput({ properties = {}, required = [] }: JsonSchema): PortableInput {
  return objectInput({ properties, required }, 0);
}
