import type { Person } from "@orgworld/core";
import { checkKeys, isList, type Json, OrgworldError, show, type Tx } from "@orgworld/store";
import type { z } from "zod";
import type { ApiFlags } from "../state/world-state.ts";
import type { Incoming } from "./incoming.ts";
import type { Reply } from "./reply.ts";

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"] as const;
export type Method = (typeof METHODS)[number];

type ParamName<Segment> = Segment extends `:${infer Name}{${string}`
  ? Name
  : Segment extends `:${infer Name}`
    ? Name
    : never;
type ParamNames<Path> = Path extends `${infer Head}/${infer Tail}`
  ? ParamName<Head> | ParamNames<Tail>
  : ParamName<Path>;

/** One part of a batch. */
export interface Subrequest {
  readonly method: string;
  /** From the origin's root, with any query. */
  readonly url: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly text?: string;
}

/** One authenticated call, with its input checked. */
export interface Call<Path extends string = string, Query = unknown, Body = unknown> {
  /** Its writes land together when the handler returns, or not at all if it throws. */
  readonly db: Tx;
  readonly actor: Person;
  /** The world's time, in milliseconds since 1970. */
  readonly now: number;
  readonly scopes: readonly string[];
  readonly params: Readonly<Record<ParamNames<Path>, string>>;
  readonly query: Query;
  readonly body: Body;
  readonly request: Incoming;
  readonly switches: ApiFlags;
  /** Under a `short-page` fault, the most that a page may hold. Inputs such as `limit` are lowered to it already. */
  readonly pageLimit: number | undefined;
  /** A token for the same person with only these scopes, for a URL that must work without a credential. */
  readonly sign: (scopes: readonly string[]) => string;
  /** For what a read must keep, such as a query's cursor. Grades ignore notes, and a world keeps its last 100 until a reset. */
  readonly notes: { get(key: string): Json | undefined; set(key: string, value: Json): void };
  /** Lists a feature under the grade's `unsupported` while the call still answers, for an answer that is a guess. */
  readonly markUnsupported: (feature: string) => void;
  /** Runs a part of a batch in this call's commit. A refusal is returned, and undoes that part alone. */
  readonly send: (part: Subrequest) => Reply;
}

/** One operation of an API. Routing and the request log follow from a list of these. */
export interface Endpoint<Path extends string = string, Query = unknown, Body = unknown> {
  /** The operation's name in the request log, such as `chat.postMessage`. */
  readonly name: string;
  /** One sentence for the OpenAPI document, and for the tool that is made from the endpoint. */
  readonly summary?: string;
  readonly method: Method | readonly Method[];
  /** Under the system's base path, with parameters such as `/notes/:id`. */
  readonly path: Path;
  /** The token needs any one of these. */
  readonly scopes?: readonly string[];
  readonly query?: z.ZodType<Query>;
  readonly body?: z.ZodType<Body>;
  /** Synchronous. Returns JSON, a `Reply`, or nothing for 204; throws a `Refusal` to refuse. */
  handle(call: Call<Path, Query, Body>): unknown;
  /** Answers a call without a valid credential, for a vendor that does not simply refuse one. */
  anonymous?(request: Incoming): unknown;
}

export function methodsOf({ method }: Endpoint): readonly Method[] {
  return typeof method === "string" ? [method] : method;
}

/** One route of a system. Its handler is synchronous, and its writes commit whole or not at all. */
export function defineEndpoint<Path extends string, Query = unknown, Body = unknown>(
  definition: Endpoint<Path, Query, Body>,
): Endpoint {
  checkKeys("defineEndpoint", definition, [
    "name",
    "summary",
    "method",
    "path",
    "scopes",
    "query",
    "body",
    "handle",
    "anonymous",
  ]);
  const endpoint = definition as unknown as Endpoint;
  const insist = (isMet: boolean, option: keyof Endpoint, allowed: string): void => {
    if (isMet) return;
    const problem = `"${option}" is ${show(endpoint[option])}, but must be ${allowed}.`;
    throw new OrgworldError("invalid-definition", `defineEndpoint(${show(endpoint.name)}): ${problem}`);
  };
  insist(typeof endpoint.name === "string" && endpoint.name !== "", "name", 'a name such as "notes.create"');
  insist(
    [endpoint.method].flat().every((method) => METHODS.includes(method)),
    "method",
    `one of ${METHODS.join(", ")}`,
  );
  insist(typeof endpoint.path === "string" && endpoint.path.startsWith("/"), "path", 'a path that starts with "/"');
  insist(typeof endpoint.handle === "function", "handle", "a function");
  const { scopes = [] } = endpoint;
  insist(isList(scopes) && scopes.every((scope) => typeof scope === "string"), "scopes", "a list of strings");
  for (const part of ["query", "body"] as const) {
    const schema = endpoint[part];
    insist(schema === undefined || typeof schema?.safeParse === "function", part, "a schema such as z.object({ … })");
  }
  return endpoint;
}
