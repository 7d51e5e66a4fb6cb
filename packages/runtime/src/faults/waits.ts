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

function timeOf({ now }: WorldState): number {
  return Math.round(performance.timeOrigin + performance.now()) + now;
}

function digestOf({ method, path, query, bytes }: Incoming): string {
  return createHash("sha256").update(`${method} ${path}?${query.toString()} `).update(bytes).digest("base64url");
}

/** `wait` is how this call treated an earlier refusal. */
export function openRetryWindow(
  state: WorldState,
  subject: string,
  request: Incoming,
  seconds: number,
  wait: Wait | undefined,
): void {
  const added = { subject, digest: digestOf(request), since: timeOf(state), asked: seconds * SECOND };
  const holds = [...state.conditions.holds, added];
  // One that still runs may yet show a hasty call, so it is dropped only once the log shows one.
  const isNeeded = ({ since, asked }: RetryWindow): boolean => wait?.enough !== false && added.since - since < asked;
  state.change({ holds: holds.filter((each, place) => place >= holds.length - MOST_RETRY_WINDOWS || isNeeded(each)) });
}

/** Undefined unless the call repeats one that was refused, or is clearly too early for its operation. */
export function measureWait(state: WorldState, subject: string, request: Incoming): Wait | undefined {
  const { holds } = state.conditions;
  const own = holds.filter((each) => each.subject === subject);
  if (own.length === 0) return undefined;
  const [digest, time] = [digestOf(request), timeOf(state)];
  const repeated = own.find((each) => each.digest === digest);
  if (repeated) state.change({ holds: holds.filter((each) => each !== repeated) });
  const met =
    repeated ?? own.find(({ since, asked }) => time - since > IN_FLIGHT && time - since + TOLERANCE_MS < asked);
  return met && { asked: met.asked, waited: time - met.since, enough: time - met.since + TOLERANCE_MS >= met.asked };
}
