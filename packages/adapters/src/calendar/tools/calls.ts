import { type ApiRequest, type Method, segment, type ToolApi, ToolError, trimmed } from "@orgworld/runtime";
import { instantOf, isoInstant, isTimeZone, parseIso } from "@orgworld/store";
import { z } from "zod";
import { servicePath } from "../../google/api.ts";
import { CALENDAR_API } from "../define.ts";

const NOISE =
  /^(kind|etag|iCalUID|sequence|reminders|defaultReminders|conferenceData|conferenceProperties|notificationSettings|nextSyncToken|(background|foreground)Color)$/;

export async function call(api: ToolApi, method: Method, path: string, request?: ApiRequest): Promise<unknown> {
  return trimmed(await api.call(method, servicePath(CALENDAR_API) + path, request), (key) => NOISE.test(key));
}

export function eventsPath(calendar = "primary", event?: string): string {
  return `/calendars/${segment(calendar)}/events${event === undefined ? "" : `/${segment(event)}`}`;
}

export async function ownZone(api: ToolApi): Promise<string> {
  return ((await call(api, "GET", "/users/me/settings/timezone")) as { value: string }).value;
}

function lacksOffset(time: string | undefined): boolean {
  const parsed = time === undefined ? undefined : parseIso(time);
  return parsed !== undefined && parsed.offset === undefined;
}

/** The zone in which to read these times. It is looked up only if one of them needs it. */
export async function resolveZone(
  api: ToolApi,
  times: readonly (string | undefined)[],
  given: string | undefined,
): Promise<string | undefined> {
  if (given !== undefined && !isTimeZone(given))
    throw new ToolError(`"${given}" is not a time zone, such as Europe/Berlin.`);
  return given ?? (times.some(lacksOffset) ? ownZone(api) : undefined);
}

/** Google wants an offset on a bound. What is no time at all is left for it to refuse. */
export function toBound(time: string | undefined, zone = "UTC"): string | undefined {
  const parsed = time === undefined ? undefined : parseIso(time);
  return parsed ? isoInstant(instantOf(parsed, zone)) : time;
}

export const calendarId = z
  .string()
  .optional()
  .describe("A colleague's e-mail address, or an id from calendar_list_calendars. Defaults to your own");
export const eventId = z
  .string()
  .describe("An occurrence's id means that one alone, and its recurringEventId the whole series");
export const time = z.string().describe("An ISO time such as 2026-06-01T09:00:00, with or without an offset");
export const timeZone = z
  .string()
  .optional()
  .describe("For times without an offset, such as Europe/Berlin. Defaults to your own");
