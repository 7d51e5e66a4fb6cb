import { z } from "zod";
import { type Endpoint, methodsOf } from "../endpoint.ts";
import { toJsonSchema } from "../openapi.ts";
import { parameterNames, withParameters } from "../routes.ts";
import { defineTool, segment, type ToolDefinition } from "./tool.ts";

function shapeOf(schema: z.ZodType | undefined): z.ZodRawShape {
  return schema instanceof z.ZodObject ? schema.shape : {};
}

/** One flat input for the path's parameters, the query and the body's fields. If their names clash, the body goes under `body`. */
function toolFor(system: string, endpoint: Endpoint): ToolDefinition {
  const methods = methodsOf(endpoint);
  // A GET cannot carry a body.
  const method = methods.find((each) => !endpoint.body || each !== "GET") ?? "GET";
  const params = Object.fromEntries(parameterNames(endpoint.path).map((name) => [name, z.string()]));
  const [query, fields] = [shapeOf(endpoint.query), shapeOf(endpoint.body)];
  const sent = method === "GET" ? undefined : endpoint.body;
  const isFlat = sent instanceof z.ZodObject && !Object.keys(fields).some((key) => key in params || key in query);
  const body = isFlat ? fields : sent ? { body: sent } : {};
  // The endpoint checks and converts its own input, so the tool hands on what it was given.
  const asGiven = Object.entries({ ...query, ...body }).map(([key, schema]) => {
    const given = z.unknown().meta(toJsonSchema(schema));
    return [key, z.safeParse(schema, undefined).success ? given.optional() : given] as const;
  });
  return defineTool({
    name: `${system}_${endpoint.name}`.replace(/\W/g, "_").slice(0, 64),
    description: endpoint.summary ?? `${method} ${endpoint.path} in ${system}.`,
    input: z.object({ ...Object.fromEntries(asGiven), ...params }),
    readOnly: method === "GET",
    destructive: method !== "GET",
    idempotent: method === "PUT" || method === "DELETE",
    run(input, api) {
      const picked = (shape: z.ZodRawShape): Record<string, unknown> =>
        Object.fromEntries(Object.keys(shape).map((key) => [key, input[key]]));
      const path = withParameters(endpoint.path, (name) => segment(String(input[name])));
      return api.call(method, path, { query: picked(query), body: isFlat ? picked(fields) : sent && input.body });
    },
  });
}

/** For a system that brings no tools of its own. */
export function toolsFromEndpoints(system: string, endpoints: readonly Endpoint[]): ToolDefinition[] {
  return endpoints.map((endpoint) => toolFor(system, endpoint));
}
