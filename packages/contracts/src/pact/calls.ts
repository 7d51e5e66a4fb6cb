import type { LoggedRequest } from "@orgworld/runtime";
import { isRecord, type Json } from "@orgworld/store";

/** A call that the verifier's set-up makes again. */
export type Replayed = Pick<LoggedRequest, "system" | "actor" | "at" | "method" | "url" | "headers" | "body">;

export interface PactRequest {
  readonly method: string;
  readonly path: string;
  readonly query?: Readonly<Record<string, readonly string[]>>;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: Json;
}

export const FORM = "application/x-www-form-urlencoded";
/** What the log has in the place of a token, as a segment of a path. */
export const TOKEN_IN_PATH = /(?<=\/)TOKEN(?=[/?]|$)/;
const SIGN_IN = /^oauth\.|^auth\.revoke$/;
const TOKEN_FIELDS = ["token", "access_token", "oauth_token"];

function isCredential([name, value]: readonly [string, unknown]): boolean {
  return TOKEN_FIELDS.includes(name) && value === "TOKEN";
}

function withoutCredentials(encoded: string): string {
  const fields = [...new URLSearchParams(encoded)];
  return new URLSearchParams(fields.filter((field) => !isCredential(field))).toString();
}

function bodyType({ headers }: Replayed): "json" | "form" | undefined {
  const type = headers["content-type"]?.toLowerCase() ?? "";
  return type.startsWith(FORM) ? "form" : type.startsWith("application/json") ? "json" : undefined;
}

/** Undefined unless the body is a JSON object or list. */
function parseJsonBody(call: Replayed): Json | undefined {
  if (bodyType(call) !== "json") return undefined;
  try {
    const body = JSON.parse(call.body ?? "") as Json;
    if (!isRecord(body)) return Array.isArray(body) ? body : undefined;
    return Object.fromEntries(Object.entries(body).filter((field) => !isCredential(field)));
  } catch {
    return undefined;
  }
}

export function toReplayed(call: LoggedRequest): Replayed {
  const { system, actor, at, method } = call;
  const [, path = "", given = ""] = /^([^?]*)\??(.*)$/s.exec(call.url) ?? [];
  const query = withoutCredentials(given);
  const form = bodyType(call) === "form" ? withoutCredentials(call.body ?? "") : undefined;
  const body = (form ?? JSON.stringify(parseJsonBody(call)) ?? call.body) || null;
  const headers = Object.fromEntries(Object.entries(call.headers).filter(([, value]) => !/\bTOKEN\b/.test(value)));
  return { system, actor, at, method, url: query ? `${path}?${query}` : path, headers, body };
}

export function toPactRequest(call: Replayed): PactRequest {
  const { pathname: path, searchParams } = new URL(`http://localhost${call.url}`);
  const query = Object.fromEntries([...new Set(searchParams.keys())].map((name) => [name, searchParams.getAll(name)]));
  return {
    method: call.method,
    path,
    ...(searchParams.size > 0 && { query }),
    ...(Object.keys(call.headers).length > 0 && { headers: call.headers }),
    ...(call.body !== null && { body: parseJsonBody(call) ?? call.body }),
  };
}

function isApiCall({ method, operation, actor, url }: LoggedRequest): boolean {
  // The log ends a very long URL with an ellipsis, which a real one would have encoded.
  if (url.endsWith("…")) return false;
  return method !== "" && operation !== null && actor !== null && !SIGN_IN.test(operation);
}

/** Whether later calls may depend on it. A read counts too, since it can open a cursor. */
export function tookEffect(call: LoggedRequest): boolean {
  const isLost = [call.fault, ...(call.fault?.also ?? [])].some((fired) => fired?.kind === "lost-response");
  return isApiCall(call) && (call.ok || isLost);
}

/** Whether a contract can hold the call: no fault or limit shaped its answer, and Pact can state its request. */
export function isContract(call: LoggedRequest): boolean {
  const { fault, truncated, unsupported, token, status, answer, body, url } = call;
  const isThrottled =
    status === 429 || (status === 403 && /rateLimitExceeded|REQUEST_LIMIT_EXCEEDED/i.test(JSON.stringify(answer)));
  const isUsual = !fault && !unsupported && !isThrottled && (token?.state ?? "valid") === "valid";
  const isPlain = body === null || bodyType(call) === "form" || parseJsonBody(call) !== undefined;
  return isApiCall(call) && isUsual && !truncated && isPlain && !TOKEN_IN_PATH.test(url);
}
