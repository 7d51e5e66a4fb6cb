import { type CalendarEvent, parseRecurrence } from "@orgworld/core";
import { unsupported } from "@orgworld/runtime";
import { DAY, fromWall, isInstant, isTimeZone, parseIso } from "@orgworld/store";
import { badRequest, invalid, required } from "../../google/errors.ts";
import { brokenRule, emptyRange } from "../errors.ts";
import type { WireEvent, WireTime } from "../resources/event.ts";
import { readTimestamp } from "../times.ts";

export type Times = Pick<CalendarEvent, "start" | "end" | "allDay" | "timeZone" | "endTimeZone" | "recurrence">;

const LONGEST_OCCURRENCE = 366 * DAY;

export function readTime(edge: string, time: WireTime, dateZone: string, needsZone = false): number {
  const { date, dateTime, timeZone } = time;
  if (date && dateTime) throw invalid(`Invalid ${edge} time.`);
  if (timeZone && /^(GMT|UTC)[+-]\d/.test(timeZone) && !isTimeZone(timeZone))
    throw unsupported("An offset such as GMT+02:00 in place of a time zone");
  if (timeZone && !isTimeZone(timeZone)) throw invalid(`Invalid time zone definition for ${edge} time.`);
  if (dateTime) {
    const instant = readTimestamp(dateTime, timeZone || undefined);
    if (instant === undefined || (needsZone && !timeZone))
      throw required(`Missing time zone definition for ${edge} time.`);
    return instant;
  }
  const day = parseIso(date ?? "");
  if (day?.precision !== "day" || !isInstant(day.wall)) throw badRequest();
  return fromWall(day.wall, dateZone);
}

/** `zone` is for dates, and for times that name none. */
export function readTimes({ start: from, end: to, recurrence: lines }: WireEvent, zone: string): Times {
  if (!to?.date && !to?.dateTime) throw required("Missing end time.");
  if (!from?.date && !from?.dateTime) throw required("Missing start time.");
  const recurrence = lines?.length ? lines : null;
  const start = readTime("start", from, zone, recurrence !== null);
  const end = readTime("end", to, zone, recurrence !== null);
  const allDay = Boolean(from.date);
  if (allDay !== Boolean(to.date)) throw invalid("Start and end times must either both be date or both be dateTime.");
  if (end < start) throw emptyRange();
  if (recurrence && !parseRecurrence(recurrence)) throw invalid("Invalid recurrence rule.");
  if (recurrence && end - start > LONGEST_OCCURRENCE) {
    throw brokenRule("eventDurationExceedsLimit", "Event duration exceeds the allowed limit.");
  }
  const timeZone = (!allDay && from.timeZone) || zone;
  const endTimeZone = !allDay && to.timeZone && to.timeZone !== timeZone ? to.timeZone : null;
  return { start, end, allDay, timeZone, endTimeZone, recurrence };
}
