import { isList, isRecord } from "@orgworld/store";
import { z } from "zod";
import { type Endpoint, type Method, methodsOf } from "./endpoint.ts";
import { parameterNames, withParameters } from "./routes.ts";
import type { System } from "./system.ts";

/** Schemas that refer to each other would otherwise grow exponentially. */
const MAX_REFERENCE_DEPTH = 3;

/** A reference would point into the wrong document, so it is written out. What repeats or lies too deep takes anything from there on. */
function inlined(value: unknown, definitions: Readonly<Record<string, object>>, within: readonly string[]): unknown {
  if (isList(value)) return value.map((item) => inlined(item, definitions, within));
  if (!isRecord(value)) return value;
  const { $ref, ...rest } = value;
  if (typeof $ref !== "string") {
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    return Object.fromEntries(entries.map(([key, item]) => [key, inlined(item, definitions, within)]));
  }
  const target =
    within.includes($ref) || within.length >= MAX_REFERENCE_DEPTH ? {} : definitions[$ref.replace("#/$defs/", "")];
  return inlined({ ...target, ...rest }, definitions, [...within, $ref]);
}

/** What a schema takes, in a form that can stand inside another document. */
export function toJsonSchema(schema: z.core.$ZodType): z.core.JSONSchema.JSONSchema {
  const {
    $schema: _draft,
    $defs = {},
    ...rest
  } = z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    override({ jsonSchema }) {
      // Zod bounds every integer by JavaScript's range, which tells a reader nothing.
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    },
  });
  return inlined(rest, $defs, []) as typeof rest;
}

function operationOf({ openApi }: System, endpoint: Endpoint, method: Method): object {
  const { name, path, query, body } = endpoint;
  const { properties = {}, required = [] } = query ? toJsonSchema(query) : {};
  const inPath = parameterNames(path).filter((each) => openApi.pinned(each, endpoint) === undefined);
  const hasBody = body && method !== "GET";
  return {
    // Model providers take no dots in a tool's name.
    operationId: name.replace(/\W/g, "_"),
    summary: endpoint.summary ?? name,
    parameters: [
      ...inPath.map((each) => ({ name: each, in: "path", required: true, schema: { type: "string" } })),
      ...Object.entries(properties).map(([each, schema]) => ({
        name: each,
        in: "query",
        required: required.includes(each),
        schema,
      })),
    ],
    ...(hasBody && {
      requestBody: { required: true, content: { [openApi.bodyType]: { schema: toJsonSchema(body) } } },
    }),
    responses: { default: { description: "The answer or the refusal, in the system's own shape." } },
  };
}

/** The operations that a system implements, each under the last of its methods. */
export function toOpenApi(system: System, origin: string): object {
  const { openApi, title, version, basePath } = system;
  const paths: Record<string, Record<string, object>> = {};
  for (const endpoint of system.endpoints.filter(({ hidden }) => !hidden)) {
    const path = withParameters(basePath + endpoint.path, (name) => openApi.pinned(name, endpoint) ?? `{${name}}`);
    const method = methodsOf(endpoint).at(-1) ?? "GET";
    (paths[path] ??= {})[method.toLowerCase()] = operationOf(system, endpoint, method);
  }
  return {
    openapi: "3.1.0",
    info: { title, version: String(version), description: openApi.description },
    servers: [{ url: origin }],
    security: [{ token: [] }],
    components: { securitySchemes: { token: { type: "http", scheme: openApi.scheme } } },
    paths,
  };
}
