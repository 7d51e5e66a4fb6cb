import { createHash } from "node:crypto";
import { SECOND } from "@orgworld/store";
import type { Incoming } from "../api/incoming.ts";
import type { Wait } from "../api/logged-request.ts";
import type { RetryWindow } from "../state/runtime-rules.ts";
import type { WorldState } from "../state/world-state.ts";

const MOST_RETRY_WINDOWS = 200;
/** Timers may fire a little early. */
const TOLERANCE_MS = 25;
/** Another call that comes this soon may have been under way before the client saw the refusal. */
const IN_FLIGHT = SECOND;

function combinedTime({ now }: WorldState): number {
  return Math.round(performance.timeOrigin + performance.now()) + now;
}

function digestRequest({ method, path, query, bytes }: Incoming): string {
  return createHash("sha256").update(`${method} ${path}?${query.toString()} `).update(bytes).digest("base64url");
}

/** Remembers that a call was told to wait. `wait` says whether this call itself had waited after an earlier refusal. */
export function openRetryWindow(
  state: WorldState,
  subject: string,
  request: Incoming,
  seconds: number,
  wait: Wait | undefined,
): void {
  const added = { subject, digest: digestRequest(request), since: combinedTime(state), asked: seconds * SECOND };
  const retryWindows = [...state.rules.retryWindows, added];
  // An open window may still catch an early retry, so it is kept past the limit until the log holds such a retry.
  const isNeeded = ({ since, asked }: RetryWindow): boolean => wait?.enough !== false && added.since - since < asked;
  state.updateRules({
    retryWindows: retryWindows.filter(
      (each, place) => place >= retryWindows.length - MOST_RETRY_WINDOWS || isNeeded(each),
    ),
  });
}

/** How long the client waited. Undefined unless the call retries a refused one, or is clearly too early for its operation. */
export function measureWait(state: WorldState, subject: string, request: Incoming): Wait | undefined {
  const { retryWindows } = state.rules;
  const own = retryWindows.filter((each) => each.subject === subject);
  if (own.length === 0) return undefined;
  const [digest, time] = [digestRequest(request), combinedTime(state)];
  const repeated = own.find((each) => each.digest === digest);
  if (repeated) state.updateRules({ retryWindows: retryWindows.filter((each) => each !== repeated) });
  const met =
    repeated ?? own.find(({ since, asked }) => time - since > IN_FLIGHT && time - since + TOLERANCE_MS < asked);
  return met && { asked: met.asked, waited: time - met.since, enough: time - met.since + TOLERANCE_MS >= met.asked };
}
