import type { Briefing } from "@orgworld/grading";
import { OrgworldError, shorten } from "@orgworld/store";

export type Line = Briefing["connection"];

/** Any refusal throws, even Slack's inside a 200. */
export async function send<Answer>(
  { fetch }: Line,
  method: string,
  url: string,
  authorization: string,
  body?: object,
): Promise<Answer> {
  const headers = { authorization, ...(body && { "content-type": "application/json; charset=utf-8" }) };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  const text = await response.text();
  const answer = response.ok ? (JSON.parse(text || "{}") as { ok?: boolean }) : { ok: false };
  if (answer.ok !== false) return answer as Answer;
  throw new OrgworldError("solution-failed", `${method} ${shorten(url)} was refused: ${shorten(text, 400)}`);
}

export function withQuery(path: string, query: Readonly<Record<string, string>>): string {
  return `${path}?${new URLSearchParams(query).toString()}`;
}

/** A string literal for JQL or SOQL, which both escape with a backslash. */
export function quoted(text: string): string {
  return `'${text.replace(/['\\]/g, "\\$&")}'`;
}

/** What a solution looked for and must have found. */
export function found<Value>(value: Value | null | undefined, what: string): Value {
  if (value != null) return value;
  throw new OrgworldError("solution-failed", `The solution could not find ${what}.`);
}

/** The one thing that a description fits. Two would mean that the task is ambiguous. */
export function only<Value>(values: readonly Value[], what: string): Value {
  if (values.length > 1) throw new OrgworldError("solution-failed", `The solution found ${values.length} of ${what}.`);
  return found(values[0], what);
}
