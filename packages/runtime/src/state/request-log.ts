import { createHash } from "node:crypto";
import { type AppendOnlyList, type Id, itemsOf, type Json } from "@orgworld/store";
import { withoutTokens } from "../auth/credentials.ts";
import type { FiredRule } from "../faults/fault-injector.ts";
import type { Wait } from "../faults/waits.ts";

/** Bodies and answers are kept up to this many characters for each world. Later calls are logged without them. */
export const BODY_BUDGET = 8 * 1024 * 1024;

/** The rule that decided a call's outcome, and any others that fired with it. */
export interface LoggedFault extends FiredRule {
  readonly also?: readonly FiredRule[];
}

export interface TokenUse {
  /** Ascends as tokens are issued. A connection's own token has 0. */
  readonly serial: number;
  /** `issued` is the call that obtained it. */
  readonly state: "issued" | "valid" | "expired" | "revoked";
}

export interface ToolStep {
  readonly tool: string;
  readonly step: number;
}

/** One call to an API or a tool, with its answer. */
export interface LoggedRequest {
  readonly system: string;
  /** The endpoint's name, or null for an unknown route. */
  readonly operation: string | null;
  /** The tool that made the call, or null for a call straight to the API. */
  readonly tool: string | null;
  /** Counts from 1 in each use of a tool, which may make several calls. */
  readonly toolStep: number | null;
  /** Empty, like `url`, if the tool refused its input and so made no call. */
  readonly method: string;
  /** The path and query. */
  readonly url: string;
  /** The content type and the other headers that the system read, such as `if-match`, less any credential. */
  readonly headers: Readonly<Record<string, string>>;
  /** Null without a credential of this world's. */
  readonly actor: Id<"people"> | null;
  /** The world's time, in milliseconds since 1970. */
  readonly at: number;
  /** 0 if the connection failed instead. */
  readonly status: number;
  /** False if the call was refused, even with Slack's status 200. */
  readonly ok: boolean;
  /** The body as it was sent, with `TOKEN` for each credential. */
  readonly body: string | null;
  /** Less any credential. Null for a file's bytes. */
  readonly answer: Json;
  /** Whether `body` and `answer` were left out, because the log's budget was spent. */
  readonly truncated: boolean;
  /** Only on a truncated call that made rows: a hash of the body, which tells whether two were the same. */
  readonly bodyDigest?: string;
  /** The rows that the call made, even if its answer was lost. Those that merely followed are left out. */
  readonly created: readonly Id[];
  readonly fault: LoggedFault | null;
  /** Null for a connection's own token while it is good. */
  readonly token: TokenUse | null;
  /** Null unless the call follows one that was told to wait. */
  readonly wait: Wait | null;
  /** What orgworld lacked to answer as the vendor would. */
  readonly unsupported: string | null;
}

/** The answer stays as the text that was sent until someone reads the log. */
export type LogEntry = Omit<LoggedRequest, "headers" | "answer" | "truncated"> & {
  readonly headers?: LoggedRequest["headers"];
  readonly answer: string | null;
  readonly isJson: boolean;
};

/** Immutable, so that a fork can share it. */
export interface RequestLog {
  readonly entries: AppendOnlyList<LogEntry & { readonly truncated: boolean }> | undefined;
  readonly spent: number;
}

export const EMPTY_LOG: RequestLog = { entries: undefined, spent: 0 };

/** Leaves out a multipart body's boundary, which a client draws anew when it retries. */
export function digestOfBody({ body, headers }: Pick<LogEntry, "body" | "headers">): string {
  const boundary = /boundary="?([^";]+)/i.exec(headers?.["content-type"] ?? "")?.[1];
  const text = boundary === undefined ? body : body?.replaceAll(`--${boundary}`, "--");
  return createHash("sha256")
    .update(text ?? "")
    .digest("base64url");
}

export function appendToLog(log: RequestLog, entry: LogEntry): RequestLog {
  const spent = log.spent + (entry.body?.length ?? 0) + (entry.answer?.length ?? 0);
  const truncated = spent > BODY_BUDGET;
  const digest = truncated && entry.created.length > 0 && { bodyDigest: digestOfBody(entry) };
  const item = Object.assign({ truncated }, entry, truncated && { body: null, answer: null }, digest);
  return { entries: { item, earlier: log.entries }, spent: truncated ? log.spent : spent };
}

export function toLoggedRequest({
  isJson,
  answer,
  ...entry
}: LogEntry & { readonly truncated: boolean }): LoggedRequest {
  const text = answer && withoutTokens(answer);
  return { ...entry, headers: { ...entry.headers }, answer: isJson && text ? (JSON.parse(text) as Json) : text };
}

/** Undoes `readable`. */
export function appendLoggedRequest(log: RequestLog, { answer, truncated, ...call }: LoggedRequest): RequestLog {
  const isJson = answer !== null && typeof answer !== "string";
  const entry = { ...call, answer: isJson ? JSON.stringify(answer) : answer, isJson };
  return truncated
    ? { ...log, entries: { item: { ...entry, truncated }, earlier: log.entries } }
    : appendToLog(log, entry);
}

export function listRequests(log: RequestLog): LoggedRequest[] {
  return itemsOf(log.entries).map(toLoggedRequest);
}

export function listUnsupported(log: RequestLog): string[] {
  return [...new Set(itemsOf(log.entries).flatMap(({ unsupported }) => unsupported ?? []))];
}
