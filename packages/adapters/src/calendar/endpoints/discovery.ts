import { defineEndpoint, type Endpoint, type Incoming } from "@orgworld/runtime";
import { notFound } from "../errors.ts";
import { type CalendarMethod, SERVICE_PATH } from "../method.ts";
import { STANDARD_PARAMETERS } from "../parameters.ts";
import { describeFields, type Description } from "../resources/kinds.ts";
import { BATCH_PATH } from "./batch.ts";

export const DISCOVERY_PATHS = ["/discovery/v1/apis/calendar/v3/rest", "/$discovery/rest"] as const;
/** The revision of Google's API that these methods follow. */
const REVISION = "20260225";

function mapValues<From, To>(record: Readonly<Record<string, From>>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));
}

function inQuery(parameters: Readonly<Record<string, Description>>): object {
  return mapValues(parameters, (parameter) => ({ ...parameter, location: "query" }));
}

/** Moves every named description into `schemas`, and leaves a reference to it. */
function hoisted(description: Description, schemas: Record<string, object>): object {
  const { id, properties, items, additionalProperties } = description;
  const schema = {
    ...description,
    properties: properties && mapValues(properties, (each) => hoisted(each, schemas)),
    items: items && hoisted(items, schemas),
    additionalProperties: additionalProperties && hoisted(additionalProperties, schemas),
  };
  if (id === undefined) return schema;
  schemas[id] = schema;
  return { $ref: id };
}

function describeMethod(method: CalendarMethod, schemas: Record<string, object>): object {
  const { name, path, parameters, request, response } = method;
  const inPath = Array.from(path.matchAll(/:(\w+)/g), ([, each = ""]) => each);
  const pathParameter = { type: "string", required: true, location: "path" };
  return {
    id: `calendar.${name}`,
    httpMethod: method.method,
    path: path.slice(SERVICE_PATH.length + 1).replace(/:(\w+)/g, "{$1}"),
    parameters: { ...Object.fromEntries(inPath.map((each) => [each, pathParameter])), ...inQuery(parameters) },
    parameterOrder: [...inPath, ...Object.keys(parameters).filter((each) => parameters[each]?.required)],
    request: request && hoisted(request, schemas),
    response: response && hoisted(response, schemas),
    scopes: method.scopes,
  };
}

function documentOf(methods: readonly CalendarMethod[], origin: string): object {
  const schemas: Record<string, object> = {};
  const resources: Record<string, { methods: Record<string, object> }> = {};
  for (const method of methods) {
    const [collection = "", verb = ""] = method.name.split(".");
    (resources[collection] ??= { methods: {} }).methods[verb] = describeMethod(method, schemas);
  }
  const scopes = [...new Set(methods.flatMap((method) => method.scopes ?? []))].sort();
  return {
    kind: "discovery#restDescription",
    discoveryVersion: "v1",
    id: "calendar:v3",
    name: "calendar",
    version: "v3",
    revision: REVISION,
    title: "Calendar API",
    description: "The Calendar API as orgworld serves it.",
    protocol: "rest",
    rootUrl: `${origin}/`,
    servicePath: `${SERVICE_PATH.slice(1)}/`,
    basePath: `${SERVICE_PATH}/`,
    baseUrl: `${origin}${SERVICE_PATH}/`,
    batchPath: BATCH_PATH.slice(1),
    auth: { oauth2: { scopes: Object.fromEntries(scopes.map((each) => [each, {}])) } },
    parameters: inQuery(describeFields(STANDARD_PARAMETERS)),
    resources,
    schemas,
  };
}

/** A client that is built from the document calls the origin that served it, for batches too. */
export function discoveryOf(methods: readonly CalendarMethod[]): Endpoint[] {
  const answer = ({ origin, query }: Incoming): object => {
    if ((query.get("version") ?? "v3") !== "v3") throw notFound();
    return documentOf(methods, origin);
  };
  return DISCOVERY_PATHS.map((path, index) =>
    defineEndpoint({
      name: index === 0 ? "discovery.getRest" : "discovery.rest",
      method: "GET",
      path,
      handle: ({ request }) => answer(request),
      anonymous: answer,
    }),
  );
}
