import type { Person } from "@orgworld/core";
import { type ErrorCode, isRecord, OrgworldError, shorten, type Tx } from "@orgworld/store";
import { z } from "zod";
import type { Call, Endpoint, Subrequest } from "../api/endpoint.ts";
import type { Incoming } from "../api/incoming.ts";
import { type Problem, ProblemError, unsupported } from "../api/problem.ts";
import type { Exchange } from "../api/protocol.ts";
import { asReply, Refusal, type Reply } from "../api/reply.ts";
import { matchRoute, tidyPath } from "../api/routes.ts";
import type { System } from "../api/system.ts";
import type { WorldState } from "../state/world-state.ts";

/** Whom a valid credential stands for. */
export interface Session {
  readonly state: WorldState;
  readonly actor: Person;
  readonly scopes: readonly string[];
  readonly sign: Call["sign"];
}

/** A request, and where it leads. */
export interface Routed {
  readonly request: Incoming;
  readonly endpoint: Endpoint | undefined;
  readonly allowed: readonly string[];
}

const BAD_WRITES = new Set<ErrorCode>(["constraint", "invalid-value", "not-found"]);

export function routed(system: System, sent: Incoming): Routed {
  const request = system.protocol.rewrite?.(sent) ?? sent;
  const { endpoint, params, allowed } = matchRoute(system, request.method, request.path);
  return { request: { ...request, params }, endpoint, allowed };
}

export function requireScope(provided: readonly string[], needed: readonly string[]): void {
  if (needed.length > 0 && !needed.some((scope) => provided.includes(scope))) {
    throw new ProblemError({ kind: "missing-scope", needed, provided });
  }
}

function checked(part: "query" | "body", schema: z.ZodType | undefined, value: unknown): unknown {
  const result = schema?.safeParse(value, { reportInput: true });
  if (result && !result.success) throw new ProblemError({ kind: "invalid-input", part, issues: result.error.issues });
  return result ? result.data : value;
}

function withPageSize(input: unknown, schema: z.ZodType | undefined, names: readonly string[], size: number): unknown {
  const name = schema instanceof z.ZodObject ? names.find((each) => each in schema.shape) : undefined;
  return name !== undefined && isRecord(input) ? { ...input, [name]: size } : input;
}

function incomingFor(outer: Incoming, { method, url, headers = {}, text = "" }: Subrequest): Incoming {
  const [, path = "", query] = /^(?:https?:\/\/[^/?#]*)?([^?#]*)(?:\?([^#]*))?/.exec(url) ?? [];
  const named = new Map(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
  return {
    ...outer,
    method,
    path: tidyPath(path),
    query: new URLSearchParams(query),
    bytes: Buffer.from(text),
    text,
    form: undefined,
    header: (name) => named.get(name.toLowerCase()),
  };
}

/** One call to a system, with any parts that it has. */
export class Performance {
  /** What the call met that the vendor has and orgworld lacks. */
  readonly gaps = new Set<string>();
  readonly #system: System;
  #isInPart = false;

  constructor(system: System) {
    this.#system = system;
  }

  /** Decodes the input and runs the handler. It throws to refuse, and the caller undoes what was written. */
  handle({ request, endpoint, allowed }: Routed, session: Session, db: Tx, pageLimit?: number): Reply {
    if (!endpoint) throw new ProblemError({ kind: "unknown-route", allowed });
    const { protocol, faults } = this.#system;
    const { state, actor, scopes, sign } = session;
    requireScope(scopes, endpoint.scopes ?? []);
    const raw = protocol.decode(request, endpoint);
    const input = (part: "query" | "body"): unknown => {
      const value = checked(part, endpoint[part], raw[part]);
      return pageLimit === undefined ? value : withPageSize(value, endpoint[part], faults.pageSizes, pageLimit);
    };
    const call: Call = {
      db,
      actor,
      now: state.now,
      scopes,
      params: request.params,
      query: input("query"),
      body: input("body"),
      request,
      switches: state.config.switches,
      pageLimit,
      sign,
      notes: { get: (key) => state.notes.get(key), set: (key, value) => state.note(key, value) },
      markUnsupported: (feature) => void this.gaps.add(unsupported(feature).message),
      send: (part) => this.#part(incomingFor(request, part), session, db),
    };
    const result = endpoint.handle(call);
    if (result instanceof Promise) {
      // The error below says it all; the promise's own rejection would only crash the process.
      result.catch(() => undefined);
      throw new OrgworldError("misuse", "A handler must be synchronous, but this one returned a promise.");
    }
    const reply = asReply(result);
    return protocol.succeed?.(reply, call) ?? reply;
  }

  /** Anything that was thrown, in the vendor's words. */
  refusal(error: unknown, exchange: Exchange): Reply {
    if (error instanceof Refusal) return error.reply;
    const problem = this.#problemIn(error, exchange);
    if (problem.kind === "unsupported") this.gaps.add(problem.message);
    return this.#system.protocol.refuse(problem, exchange);
  }

  #part(sent: Incoming, session: Session, db: Tx): Reply {
    if (this.#isInPart) throw new ProblemError({ kind: "malformed-body", message: "A batch cannot hold a batch." });
    const part = routed(this.#system, sent);
    this.#isInPart = true;
    try {
      return db.step(() => this.handle(part, session, db));
    } catch (error) {
      return this.refusal(error, { ...part, scopes: session.scopes });
    } finally {
      this.#isInPart = false;
    }
  }

  #problemIn(error: unknown, { request, endpoint }: Exchange): Problem {
    const { protocol, title } = this.#system;
    if (error instanceof ProblemError) {
      const isGap = error.problem.kind === "unknown-route" && protocol.hasRoute?.(request);
      return isGap ? unsupported(`${request.method} ${shorten(request.path)}`).problem : error.problem;
    }
    if (error instanceof OrgworldError && BAD_WRITES.has(error.code))
      return { kind: "rejected", message: error.message };
    return { kind: "unsupported", message: `${title} ${endpoint?.name} failed inside orgworld: ${String(error)}` };
  }
}
