import { type Call, defineEndpoint, type Endpoint, type Method, Reply } from "@orgworld/runtime";
import { isRecord } from "@orgworld/store";
import { z } from "zod";
import { calendarError } from "./errors.ts";
import { masked, parseMask } from "./field-mask.ts";
import { STANDARD_PARAMETERS } from "./parameters.ts";
import { describeFields, type Description, descriptionOf, type Wire } from "./resources/kinds.ts";

export const SERVICE_PATH = "/calendar/v3";
const SCOPE_PREFIX = "https://www.googleapis.com/auth/calendar";

export function scope(name: string): string {
  return name === "" ? SCOPE_PREFIX : `${SCOPE_PREFIX}.${name}`;
}

type Parameters = Record<string, z.ZodType>;
export type QueryOf<Of extends Parameters> = z.output<z.ZodObject<Of>>;

interface Definition<
  Path extends string,
  Query extends Parameters,
  Request extends z.ZodType,
  Response extends z.ZodType,
> {
  readonly name: string;
  readonly method: Method;
  /** Under the service's path. */
  readonly path: Path;
  /** Beside the full scope, which every method takes. */
  readonly scopes: readonly string[];
  readonly query?: Query;
  readonly request?: Request;
  readonly response?: Response;
  /** The call's `scopes` are only those of the token's that this method takes. */
  handle(call: Call<Path, QueryOf<Query>, Wire<Request>>): Wire<Response> | undefined;
}

/** An endpoint, with what the discovery document says about it. */
export interface CalendarMethod extends Endpoint {
  readonly parameters: Readonly<Record<string, Description>>;
  readonly request: Description | undefined;
  readonly response: Description | undefined;
}

function isAmong(header: string, etag: unknown): boolean {
  return header.split(",").some((each) => each.trim() === "*" || each.trim() === etag);
}

/** Refuses a write whose `If-Match` names another version. */
export function requireVersion({ request }: Call, { etag }: { etag?: string | null | undefined }): void {
  const header = request.header("if-match");
  if (header === undefined || isAmong(header, etag)) return;
  const cause = { reason: "conditionNotMet", message: "Precondition Failed" };
  throw calendarError(412, { ...cause, locationType: "header", location: "If-Match" });
}

/** A patch merges objects at every level and replaces everything else, lists included. */
export function patched<Value>(current: Value, patch: Value): Value {
  if (!isRecord(current) || !isRecord(patch)) return patch;
  const changed = Object.entries(patch).map(([key, value]): [string, unknown] => [key, patched(current[key], value)]);
  return { ...current, ...Object.fromEntries(changed) };
}

/** The resource that a PUT or a PATCH asks for. */
export function requested<Resource>(call: Call<string, unknown, Resource>, current: Resource): Resource {
  return call.request.method === "PATCH" ? patched(current, call.body) : call.body;
}

/** Declares a method. Every one takes the standard parameters, a `fields` mask and `If-None-Match`. */
export function defineMethod<
  Path extends string,
  Query extends Parameters = Record<never, never>,
  Request extends z.ZodType = z.ZodUnknown,
  Response extends z.ZodType = z.ZodNever,
>(definition: Definition<Path, Query, Request, Response>): CalendarMethod {
  const { name, method, path, query = {}, request, response } = definition;
  const scopes = ["", ...definition.scopes].map(scope);
  const answer = response && descriptionOf(response);
  const endpoint = defineEndpoint({
    name,
    method,
    path: SERVICE_PATH + path,
    scopes,
    query: z.object({ ...STANDARD_PARAMETERS, ...query }),
    ...(request && { body: request }),
    handle(call) {
      const mask = answer && call.query.fields ? parseMask(call.query.fields, answer) : true;
      const granted = scopes.filter((each) => call.scopes.includes(each));
      const given = { ...call, scopes: granted, body: call.body ?? {} };
      const result: unknown = definition.handle(given as unknown as Call<Path, QueryOf<Query>, Wire<Request>>);
      if (!isRecord(result)) return undefined;
      const headers: Record<string, string> = typeof result.etag === "string" ? { etag: result.etag } : {};
      const known = method === "GET" ? call.request.header("if-none-match") : undefined;
      if (known !== undefined && isAmong(known, result.etag)) return new Reply(304, undefined, headers);
      return new Reply(200, masked(result, mask), headers);
    },
  });
  return {
    ...endpoint,
    parameters: describeFields(query),
    request: request && descriptionOf(request),
    response: answer,
  };
}

/** A resource's `update` and `patch`, which differ only in what `requested` gives. */
export function defineChanges<Path extends string, Query extends Parameters, Resource extends z.ZodType>(
  collection: string,
  definition: Omit<Definition<Path, Query, Resource, Resource>, "name" | "method">,
): CalendarMethod[] {
  return [
    defineMethod({ ...definition, name: `${collection}.update`, method: "PUT" }),
    defineMethod({ ...definition, name: `${collection}.patch`, method: "PATCH" }),
  ];
}
