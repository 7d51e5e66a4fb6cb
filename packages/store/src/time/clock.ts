import { OrgworldError, show } from "../errors.ts";
import { isoInstant } from "./format.ts";
import { DURATION_FORMS, parseDuration } from "./parse.ts";

/** A world's time stays inside these years, where a Slack `ts` has ten digits and so sorts as text. */
export const FIRST_YEAR = 2005;
export const LAST_YEAR = 2199;

export function isWorldTime(instant: number): boolean {
  return instant >= Date.UTC(FIRST_YEAR) && instant < Date.UTC(LAST_YEAR + 1);
}

/** The world's time. It is frozen unless moved. */
export interface Clock {
  /** An ISO instant in UTC. */
  now(): string;
  /** Moves forward by a duration such as `"2h"`, or by milliseconds, and returns the new time. */
  advance(duration: string | number): string;
}

/** `advanceTo` must also run whatever falls due on the way. */
export function clockOver(time: { readonly now: number }, advanceTo: (instant: number) => void): Clock {
  return {
    now: () => isoInstant(time.now),
    advance(duration) {
      const step = typeof duration === "string" ? parseDuration(duration) : duration;
      if (step === undefined || !Number.isInteger(step) || step < 0 || !isWorldTime(time.now + step)) {
        throw new OrgworldError(
          "invalid-value",
          `clock.advance: ${show(duration)} must be ${DURATION_FORMS} that moves forward, no further than ${LAST_YEAR}.`,
        );
      }
      advanceTo(time.now + step);
      return isoInstant(time.now);
    },
  };
}
