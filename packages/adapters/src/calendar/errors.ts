import type { Refusal } from "@orgworld/runtime";
import { googleError } from "../google/errors.ts";

/** Calendar blames `timeMax` for any range that runs backwards, even where there is no such parameter. */
export function emptyRange(): Refusal {
  const message = "The specified time range is empty.";
  return googleError(400, {
    domain: "calendar",
    reason: "timeRangeEmpty",
    message,
    locationType: "parameter",
    location: "timeMax",
  });
}

export function forbidden(reason: string, message: string): Refusal {
  return googleError(403, { domain: "calendar", reason, message });
}

/** A rule of Calendar's own, rather than one that all Google's APIs share. */
export function brokenRule(reason: string, message: string): Refusal {
  return googleError(400, { domain: "calendar", reason, message });
}

/** The client must list everything again. */
export function tooOld(reason: string, message: string, location: string): Refusal {
  return googleError(410, { domain: "calendar", reason, message, locationType: "parameter", location });
}
