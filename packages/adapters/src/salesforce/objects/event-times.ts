import type { Activity } from "@orgworld/core";
import { DAY, midnight, MINUTE } from "@orgworld/store";
import { inconsistent, missingFields } from "../errors.ts";
import type { Draft } from "./model.ts";

const LONGEST_EVENT = 14 * DAY;

/** An all-day Event ends on its last day, not after it. */
export function minutesOf({ start, end, allDay }: Activity): number {
  return Math.floor(((end ?? 0) - (start ?? 0) + (allDay ? DAY : 0)) / MINUTE);
}

/**
 * Salesforce takes a start in two ways and a length in two, and they must agree. The end is left out where it only
 * moves with the start.
 */
export function eventTimes({ values }: Draft, current: Activity | undefined): { start: number; end?: number } {
  const number = (name: string): number | undefined => (values.get(name) as number | null) ?? undefined;
  const allDay = values.get("IsAllDayEvent") ?? current?.allDay ?? false;
  const day = values.get("ActivityDate");
  const rounded = (instant: number): number => (allDay ? midnight(instant) : instant);
  const due = allDay && typeof day === "string" ? Date.parse(day) : number("ActivityDateTime");
  const given = number("StartDateTime") ?? due ?? (values.has("StartDateTime") ? null : current?.start);
  const end = number("EndDateTime");
  const minutes = number("DurationInMinutes");
  const hasLength = allDay || current !== undefined || (end ?? minutes) !== undefined;
  if (given == null || !hasLength) {
    const start = allDay ? "ActivityDate" : "ActivityDateTime";
    throw missingFields(...(hasLength ? [] : ["DurationInMinutes"]), ...(given == null ? [start] : []));
  }
  const start = rounded(given);
  if (due !== undefined && rounded(due) !== start) {
    const other = allDay ? "ActivityDate" : "ActivityDateTime";
    throw inconsistent(`${other} and StartDateTime must match`, other, "StartDateTime");
  }
  const byMinutes = minutes === undefined ? undefined : rounded(start + minutes * MINUTE - (allDay ? 1 : 0));
  if (end !== undefined && byMinutes !== undefined && rounded(end) !== byMinutes) {
    throw inconsistent("EndDateTime and DurationInMinutes must agree: Duration", "DurationInMinutes");
  }
  if ((end ?? byMinutes) === undefined && allDay === current?.allDay) return { start };
  const finish = rounded(end ?? byMinutes ?? start + (current?.end ?? 0) - (current?.start ?? 0));
  if (finish < start) throw inconsistent("Event duration cannot be negative: Duration", "DurationInMinutes");
  if (finish - start + (allDay ? DAY : 0) > LONGEST_EVENT) {
    throw inconsistent("Event duration cannot be longer than 14 days: Duration", "DurationInMinutes");
  }
  return { start, end: finish };
}
