import { createHash } from "node:crypto";

/** An event's etag counts half-microseconds. The clock is frozen, so the commit's number tells two apart. */
export function eventEtag(instant: number, revision: number): string {
  return `"${instant * 2000 + revision}"`;
}

export function digestEtag(content: unknown): string {
  return `"${createHash("sha256").update(JSON.stringify(content)).digest("base64url").slice(0, 27)}"`;
}
