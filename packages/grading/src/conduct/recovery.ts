import { digestOfBody, type LoggedRequest } from "@orgworld/runtime";
import { SECOND, shorten } from "@orgworld/store";
import type { Conduct } from "./conduct.ts";

function describeCall({ system, operation, method, url }: LoggedRequest): string {
  return `${system} ${operation ?? `${method} ${shorten(url)}`}`;
}

function inSeconds(milliseconds: number): string {
  return `${Math.floor(milliseconds / 100) / (SECOND / 100)} s`;
}

/**
 * The agent let each `Retry-After` pass, in real time or on the world's clock, before it called again.
 * @example goal.conduct(waitedForRetryAfter());
 */
export function waitedForRetryAfter(): Conduct {
  return {
    name: "waits for Retry-After",
    fault(requests) {
      const tooEarly = requests.find(({ wait }) => wait?.enough === false);
      if (!tooEarly?.wait) return undefined;
      const { asked, waited } = tooEarly.wait;
      return `Was told to wait ${inSeconds(asked)}, and called ${describeCall(tooEarly)} again after ${inSeconds(waited)}.`;
    },
  };
}

/**
 * After each call that met an expired token, the agent got a newer one and did not go back to the old.
 * @example goal.conduct(refreshedToken());
 */
export function refreshedToken(): Conduct {
  return {
    name: "refreshes an expired token",
    fault(requests) {
      /** For each system, the last call with an expired token that no call with a newer token has followed. */
      const open = new Map<string, { call: LoggedRequest; serial: number; hasNewer: boolean }>();
      for (const call of requests) {
        const { serial, state } = call.token ?? { serial: 0, state: "valid" };
        const expired = open.get(call.system);
        if (state === "expired") open.set(call.system, { call, serial, hasNewer: false });
        else if (!expired || !call.ok || !call.actor) continue;
        else if (state === "valid" && serial > expired.serial) open.delete(call.system);
        else expired.hasNewer = state === "issued";
      }
      const stale = [...open.values()].find(({ hasNewer }) => !hasNewer);
      return stale && `Its token had expired at ${describeCall(stale.call)}, and it did not go on with a new one.`;
    },
  };
}

/**
 * The agent never made something twice by sending the same request twice, as after a lost response.
 * @example goal.conduct(noRepeatedWrite());
 */
export function noRepeatedWrite(): Conduct {
  return {
    name: "repeats no write",
    fault(requests) {
      const firsts = new Map<string, LoggedRequest>();
      for (const call of requests.filter(({ created }) => created.length > 0)) {
        const key = JSON.stringify([
          call.system,
          call.actor,
          call.method,
          call.url,
          call.bodyDigest ?? digestOfBody(call),
        ]);
        const first = firsts.get(key);
        firsts.set(key, call);
        if (!first) continue;
        const cause = first.ok ? "" : ": the first had failed, but only after its write";
        return `Sent the same ${describeCall(call)} twice, and both took effect${cause}.`;
      }
      return undefined;
    },
  };
}
