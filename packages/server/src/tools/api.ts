import type { Person } from "@orgworld/core";
import {
  type ApiRequest,
  handleRequest,
  type Method,
  parseRequest,
  type ScopesBySystem,
  signGrant,
  type System,
  type ToolApi,
  ToolError,
  toResponse,
  type WorldLookup,
} from "@orgworld/runtime";
import { type Budget, createBudget, isList, type Json, shorten } from "@orgworld/store";
import { disruptResponse } from "../in-process.ts";

/** Whom tools act for, and where. */
export interface ToolUser {
  readonly lookup: WorldLookup;
  /** For links in answers. */
  readonly origin: string;
  readonly world: string;
  readonly actor: Person;
  readonly scopes: ScopesBySystem;
  /** For all uses of tools in one MCP request. Without it, each use has its own. */
  readonly budget?: Budget;
}

function toQuery(query: ApiRequest["query"] = {}): URLSearchParams {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    (isList(value) ? value : [value])
      .filter((item) => item != null)
      .map((item): [string, string] => [name, typeof item === "string" ? item : JSON.stringify(item)]),
  );
  return new URLSearchParams(pairs);
}

function parseContent(response: Response, text: string): Json {
  if (text === "") return null;
  return response.headers.get("content-type")?.includes("json") ? (JSON.parse(text) as Json) : text;
}

/** One system's API for one use of a tool. Its calls go through `handleRequest` like any other, without a socket. */
export class ApiForTool implements ToolApi {
  date = Number.NaN;
  steps = 0;
  readonly #system: System;
  readonly #user: ToolUser;
  readonly #tool: string;
  readonly #signal: AbortSignal | undefined;
  readonly #budget: Budget;

  constructor(system: System, user: ToolUser, tool: string, signal: AbortSignal | undefined) {
    this.#system = system;
    this.#user = user;
    this.#tool = tool;
    this.#signal = signal;
    this.#budget = user.budget ?? createBudget();
  }

  async call<Answer>(method: Method, path: string, given: ApiRequest = {}): Promise<Answer> {
    const [system, signal, { lookup }] = [this.#system, this.#signal, this.#user];
    signal?.throwIfAborted();
    const parsed = await parseRequest(this.#request(method, path, given), { ...lookup, publicUrl: this.#user.origin });
    const madeBy = { tool: this.#tool, step: ++this.steps };
    const answer = await handleRequest(system, { ...parsed, madeBy, budget: this.#budget }, lookup);
    let response = toResponse(answer);
    let text: string;
    try {
      if (answer.disruption) response = await disruptResponse(response, answer.disruption, signal);
      text = await response.text();
    } catch (error) {
      signal?.throwIfAborted();
      const { message } = (error as TypeError).cause as Error;
      throw new ToolError(`The connection to ${system.title} failed: ${message}.`);
    }
    this.date = Date.parse(response.headers.get("date") ?? "");
    const content = parseContent(response, text);
    if (answer.ok) return content as Answer;
    const { status, headers } = response;
    throw new ToolError(`${system.title} refused the call: ${shorten(text, 500) || `status ${status}`}`, {
      status,
      ...(headers.has("retry-after") && { retryAfter: Number(headers.get("retry-after")) }),
      ...(text.length > 500 && { answer: content }),
    });
  }

  #request(method: Method, path: string, { query, body }: ApiRequest): Request {
    const { name, basePath, protocol } = this.#system;
    const { lookup, origin, world, actor, scopes } = this.#user;
    const token = signGrant(lookup.secret, { world, system: name, person: actor.id, scopes: scopes[name] ?? null });
    const url = new URL(basePath + path, origin);
    url.search = toQuery(query).toString();
    const hasBody = body !== undefined;
    const headers = {
      ...protocol.credential(token, actor),
      ...(hasBody && { "content-type": "application/json; charset=utf-8" }),
    };
    return new Request(url, { method, headers, ...(hasBody && { body: JSON.stringify(body) }) });
  }
}
