import { Refusal } from "@orgworld/runtime";

export interface Cause {
  readonly domain?: string;
  readonly reason: string;
  readonly message: string;
  readonly locationType?: "parameter" | "header";
  readonly location?: string;
}

export function calendarError(
  code: number,
  cause: Cause,
  outer: object = {},
  headers?: Readonly<Record<string, string>>,
): Refusal {
  const error = { errors: [{ domain: "global", ...cause }], code, message: cause.message, ...outer };
  return new Refusal(code, { error }, headers);
}

export function notFound(): Refusal {
  return calendarError(404, { reason: "notFound", message: "Not Found" });
}

/** Google gives no hint of what was wrong. */
export function badRequest(): Refusal {
  return calendarError(400, { reason: "badRequest", message: "Bad Request" });
}

export function invalid(message: string): Refusal {
  return calendarError(400, { reason: "invalid", message });
}

export function required(message: string): Refusal {
  return calendarError(400, { reason: "required", message });
}

export function invalidParameter(location: string, message: string, reason = "invalidParameter"): Refusal {
  return calendarError(400, { reason, message, locationType: "parameter", location });
}

/** It blames `timeMax` for any range that runs backwards, even where there is no such parameter. */
export function emptyRange(): Refusal {
  const message = "The specified time range is empty.";
  return calendarError(400, {
    domain: "calendar",
    reason: "timeRangeEmpty",
    message,
    locationType: "parameter",
    location: "timeMax",
  });
}

export function forbidden(reason: string, message: string): Refusal {
  return calendarError(403, { domain: "calendar", reason, message });
}

/** A rule of Calendar's own, rather than one that all Google's APIs share. */
export function against(reason: string, message: string): Refusal {
  return calendarError(400, { domain: "calendar", reason, message });
}

export function duplicate(): Refusal {
  return calendarError(409, { reason: "duplicate", message: "The requested identifier already exists." });
}

export function alreadyDeleted(): Refusal {
  return calendarError(410, { reason: "deleted", message: "Resource has been deleted" });
}

/** The client must list everything again. */
export function tooOld(reason: string, message: string, location: string): Refusal {
  return calendarError(410, { domain: "calendar", reason, message, locationType: "parameter", location });
}

/** The value of a field that takes only some words, or undefined if it is absent. */
export function choice<const Values extends readonly string[]>(
  given: string | null | undefined,
  values: Values,
): Values[number] | undefined {
  if (given == null || values.includes(given)) return given ?? undefined;
  throw invalid("Invalid Value");
}
