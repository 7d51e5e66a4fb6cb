import { requireSmallJson } from "./input-limits.ts";
import { ProblemError } from "./problem.ts";

/** One part of a `multipart/form-data` body. */
export interface FormPart {
  readonly name: string;
  /** Absent for a plain field. */
  readonly file: { readonly name: string; readonly type: string } | undefined;
  readonly bytes: Uint8Array;
}

/** A request whose body has been read, so that everything after can be synchronous. */
export interface Incoming {
  readonly method: string;
  /** Where the client reaches us. Links in answers start with it. */
  readonly origin: string;
  readonly path: string;
  readonly params: Readonly<Record<string, string>>;
  readonly query: URLSearchParams;
  readonly bytes: Uint8Array;
  /** The body as UTF-8. */
  readonly text: string;
  /** The body's parts, if it is well-formed `multipart/form-data`. */
  readonly form: readonly FormPart[] | undefined;
  header(name: string): string | undefined;
}

/** Such as `application/json`, without its parameters. */
export function mediaTypeOf(request: Pick<Incoming, "header">): string | undefined {
  return request.header("content-type")?.split(";", 1)[0]?.trim().toLowerCase();
}

export function bearerToken(request: Incoming): string | undefined {
  return /^Bearer +(\S+) *$/i.exec(request.header("authorization") ?? "")?.[1];
}

export function basicCredentials(request: Incoming): { user: string; password: string } | undefined {
  const encoded = /^Basic +(\S+) *$/i.exec(request.header("authorization") ?? "")?.[1];
  if (encoded === undefined) return undefined;
  const [user = "", ...password] = Buffer.from(encoded, "base64").toString().split(":");
  return { user, password: password.join(":") };
}

/** A parameter that is given more than once becomes a list. */
export function parametersOf(parameters: URLSearchParams): Record<string, string | string[]> {
  const values = new Map<string, string | string[]>();
  for (const [name, value] of parameters) {
    const earlier = values.get(name);
    if (Array.isArray(earlier)) earlier.push(value);
    else values.set(name, earlier === undefined ? value : [earlier, value]);
  }
  return Object.fromEntries(values);
}

export function parseJson(text: string): unknown {
  requireSmallJson(text);
  try {
    return JSON.parse(text);
  } catch {
    // V8's own message differs between Node versions, and answers must not.
    throw new ProblemError({ kind: "malformed-body", message: "The body is not valid JSON." });
  }
}

/** An empty body is `undefined`. */
export function jsonBody(request: Incoming): unknown {
  return request.text === "" ? undefined : parseJson(request.text);
}
