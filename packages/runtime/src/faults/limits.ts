import type { Person } from "@orgworld/core";
import { choices, type Db, type Mistake, mistakeAt, mustBe, type OptionPath, SECOND } from "@orgworld/store";
import { z } from "zod";
import type { Endpoint } from "../api/endpoint.ts";
import type { Incoming } from "../api/incoming.ts";
import type { System } from "../api/system.ts";
import { count } from "../rules/trigger.ts";
import type { WorldState } from "../state/world-state.ts";

/** So many calls in so many milliseconds. */
export interface Limit {
  /** Calls with the same bucket count together. */
  readonly bucket: string;
  readonly calls: number;
  readonly per: number;
  /** The vendor's name for it. */
  readonly reason?: string;
}

export interface LimitedCall {
  readonly endpoint: Endpoint;
  readonly request: Incoming;
  readonly actor: Person;
  readonly db: Db;
}

export interface Window {
  readonly start: number;
  readonly used: number;
}

export interface Usage {
  readonly limit: Limit;
  readonly used: number;
  /** Only if the call is refused: the seconds until its window ends. */
  readonly retryAfter: number | undefined;
}

const SETTING = mustBe("true, false, or an object such as { slack: true, jira: 10 }");

export const rateLimitsSchema = z.union(
  [z.boolean(), z.record(z.string(), z.union([z.boolean(), count], mustBe("true, false or a number of calls")))],
  SETTING,
);

/** For all systems or for each: whether the vendor's limits hold. A number replaces the calls that a window allows. */
export type RateLimits = z.output<typeof rateLimitsSchema>;

export function rateLimitMistakes(setting: RateLimits, systems: readonly System[], path: OptionPath): Mistake[] {
  const known = systems.map(({ name }) => name);
  return Object.entries(setting)
    .filter(([name]) => !known.includes(name))
    .map(([name, value]) =>
      mistakeAt([...path, name], value, `, but there is no such system. ${choices(name, known)}`),
    );
}

/** Counts a call, and gives the limit that refuses it or else the one with least left. */
export function countAgainstLimits(state: WorldState, system: System, call: LimitedCall): Usage | undefined {
  const { rateLimits, windows } = state.conditions;
  const setting = typeof rateLimits === "boolean" ? rateLimits : rateLimits[system.name];
  if (!setting) return undefined;
  const { now } = state;
  const counts = system.faults.limitsOn(call).map((usual) => {
    const limit = typeof setting === "number" ? { ...usual, calls: setting } : usual;
    const key = `${system.name} ${limit.bucket}`;
    const open = windows[key];
    return { key, limit, ...(open && now < open.start + limit.per ? open : { start: now, used: 0 }) };
  });
  const [tightest] = counts.toSorted((left, right) => left.limit.calls - left.used - (right.limit.calls - right.used));
  if (!tightest) return undefined;
  const full = counts.filter(({ limit, used }) => used >= limit.calls);
  // Waiting does not move a frozen clock, so the refusal itself opens the next window.
  const changed =
    full.length > 0
      ? full.map(({ key }): [string, Window] => [key, { start: now, used: 0 }])
      : counts.map(({ key, start, used }): [string, Window] => [key, { start, used: used + 1 }]);
  state.change({ windows: { ...windows, ...Object.fromEntries(changed) } });
  if (full.length === 0) return { limit: tightest.limit, used: tightest.used + 1, retryAfter: undefined };
  const end = Math.max(...full.map(({ start, limit }) => start + limit.per));
  return { limit: tightest.limit, used: tightest.used, retryAfter: Math.ceil((end - now) / SECOND) };
}
