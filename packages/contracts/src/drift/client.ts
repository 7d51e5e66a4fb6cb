import { setTimeout as sleep } from "node:timers/promises";
import type { Fetch } from "@orgworld/runtime";
import { type Json, SECOND } from "@orgworld/store";
import { describeRefusal, parseAnswer } from "./secrets.ts";
import type { Target } from "./targets.ts";

const LARGEST_ANSWER = 16 * 1024 * 1024;
const TIMEOUT = 30 * SECOND;
/** Slack's tightest limit asks for a minute. */
const LONGEST_WAIT = 90;
const TRIES = 3;

/** A failure is final if every later call would meet it too. No more calls then go to that service. */
export type Result = { readonly answer: Json } | { readonly failure: string; readonly isFinal: boolean };

export interface ClientOptions {
  readonly fetch: Fetch;
  readonly onWait?: (seconds: number) => void;
}

/** Undefined if it is over the limit, which is noticed without reading the rest. */
async function readLimitedText(response: Response): Promise<string | undefined> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > LARGEST_ANSWER) return undefined;
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** The seconds to wait before the next try, or undefined if the answer asks for none. */
function secondsToWait({ status, headers }: Response, text: string, tries: number): number | undefined {
  const asked = headers.get("retry-after");
  // Salesforce's limit is for the whole day, and Google says 403 without a time.
  if (status === 403 && text.includes("REQUEST_LIMIT_EXCEEDED")) return Infinity;
  const isLimited = status === 429 || (status === 403 && /ratelimitexceeded/i.test(text));
  if (!isLimited && !(status === 503 && asked !== null)) return undefined;
  const seconds = /^\d+(?:\.\d+)?$/.test(asked ?? "") ? Number(asked) : (Date.parse(asked ?? "") - Date.now()) / SECOND;
  return Number.isNaN(seconds) ? 2 ** (tries - 1) : Math.max(0, Math.ceil(seconds));
}

/** An error's message can hold a URL or a header, so only its code is kept. */
function describeFailure(error: unknown): string {
  const { name, cause } = error as { name?: string; cause?: { code?: unknown } };
  if (name === "TimeoutError") return `no answer came within ${TIMEOUT / SECOND} seconds`;
  return `the connection failed${typeof cause?.code === "string" ? ` (${cause.code})` : ""}`;
}

/** The only place that sends anything to a service: a GET, which follows no redirect. */
export async function read(target: Target, path: string, { fetch, onWait }: ClientOptions): Promise<Result> {
  const headers = { authorization: target.authorization, accept: "application/json" };
  for (let tries = 1; ; tries++) {
    let response: Response;
    let text: string | undefined;
    try {
      response = await fetch(target.base + path, {
        method: "GET",
        headers,
        redirect: "manual",
        signal: AbortSignal.timeout(TIMEOUT),
      });
      text = await readLimitedText(response);
    } catch (error) {
      return { failure: describeFailure(error), isFinal: true };
    }
    if (text === undefined) return { failure: `the answer is larger than ${LARGEST_ANSWER} bytes`, isFinal: false };
    const wait = secondsToWait(response, text, tries);
    if (wait === undefined) {
      const answer = parseAnswer(text, target.secrets);
      const failure = describeRefusal(response.status, answer);
      const isFinal = /^(?:invalid_auth|token_expired|token_revoked)$/.test(failure ?? "") || response.status >= 500;
      return failure === undefined ? { answer: answer ?? null } : { failure, isFinal };
    }
    if (wait > LONGEST_WAIT) return { failure: `rate limited for more than ${LONGEST_WAIT} seconds`, isFinal: true };
    if (tries === TRIES) return { failure: `still rate limited after ${TRIES} tries`, isFinal: true };
    onWait?.(wait);
    // A timer may fire a moment early.
    await sleep(wait * SECOND + 20);
  }
}
