import { SECOND } from "@orgworld/store";
import type { LimitedCall, Usage } from "../api/fault-shapes.ts";
import type { System } from "../api/system.ts";
import type { LimitWindow } from "../state/runtime-rules.ts";
import type { WorldState } from "../state/world-state.ts";

/** Counts a call, and gives the limit that refuses it or else the one with least left. */
export function countAgainstLimits(state: WorldState, system: System, call: LimitedCall): Usage | undefined {
  const { rateLimits, limitWindows } = state.rules;
  const setting = typeof rateLimits === "boolean" ? rateLimits : rateLimits[system.name];
  if (!setting) return undefined;
  const { now } = state;
  const counts = system.faults.limitsOn(call).map((usual) => {
    const limit = typeof setting === "number" ? { ...usual, calls: setting } : usual;
    const key = `${system.name} ${limit.bucket}`;
    const open = limitWindows[key];
    return { key, limit, ...(open && now < open.start + limit.per ? open : { start: now, used: 0 }) };
  });
  const [tightest] = counts.toSorted((left, right) => left.limit.calls - left.used - (right.limit.calls - right.used));
  if (!tightest) return undefined;
  const full = counts.filter(({ limit, used }) => used >= limit.calls);
  // Waiting does not move a frozen clock, so the refusal itself opens the next window.
  const changed =
    full.length > 0
      ? full.map(({ key }): [string, LimitWindow] => [key, { start: now, used: 0 }])
      : counts.map(({ key, start, used }): [string, LimitWindow] => [key, { start, used: used + 1 }]);
  state.updateRules({ limitWindows: { ...limitWindows, ...Object.fromEntries(changed) } });
  if (full.length === 0) return { limit: tightest.limit, used: tightest.used + 1, retryAfter: undefined };
  const end = Math.max(...full.map(({ start, limit }) => start + limit.per));
  return { limit: tightest.limit, used: tightest.used, retryAfter: Math.ceil((end - now) / SECOND) };
}
