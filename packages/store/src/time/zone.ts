import { Temporal } from "temporal-polyfill";
import { badValue } from "../errors.ts";
import { memoize } from "../memoize.ts";
import { DAY, MINUTE, WEEK } from "./units.ts";

/**
 * A wall time is what a zone's clocks show, held as the milliseconds at which UTC's clocks would show the same.
 * Days, weeks and times of day are then plain arithmetic.
 */
export type WallTime = number;

/** A zone's offset through one week. No zone changes its clocks twice in so short a time. */
interface ZoneWeek {
  readonly before: number;
  readonly change: number;
  readonly after: number;
}

const MOST_CACHED_ZONES = 1000;
const MOST_CACHED_WEEKS = 20_000;

/** Temporal is slow, so it is asked once for each week. */
const weeksOf = memoize(MOST_CACHED_ZONES, (zone: string) => {
  const inZone = (week: number): Temporal.ZonedDateTime =>
    Temporal.Instant.fromEpochMilliseconds(week * WEEK).toZonedDateTimeISO(zone);
  const offsetAt = memoize(MOST_CACHED_WEEKS, (week: number) => inZone(week).offsetNanoseconds / 1e6);
  return memoize(MOST_CACHED_WEEKS, (week: number): ZoneWeek => {
    const [before, after] = [offsetAt(week), offsetAt(week + 1)];
    const change = before === after ? undefined : inZone(week).getTimeZoneTransition("next");
    return { before, change: change?.epochMilliseconds ?? Infinity, after };
  });
});

/** Milliseconds east of UTC. */
export function zoneOffset(zone: string, instant: number): number {
  const { before, change, after } = weeksOf(zone)(Math.floor(instant / WEEK));
  return instant < change ? before : after;
}

export function isTimeZone(name: string): boolean {
  // Temporal also takes offsets and whole timestamps, which no vendor accepts as a zone's name.
  if (!/^[A-Za-z][\w+/-]{0,63}$/.test(name)) return false;
  try {
    zoneOffset(name, 2900 * WEEK);
    return true;
  } catch {
    return false;
  }
}

export function toWall(instant: number, zone: string): WallTime {
  return instant + zoneOffset(zone, instant);
}

/** A skipped wall time moves forward, and a repeated one means its first occurrence. */
export function fromWall(wall: WallTime, zone: string): number {
  const before = zoneOffset(zone, wall - DAY);
  const after = zoneOffset(zone, wall + DAY);
  if (before === after || zoneOffset(zone, wall - before) === before) return wall - before;
  return zoneOffset(zone, wall - after) === after ? wall - after : wall - before;
}

export function midnight(wall: WallTime): WallTime {
  return Math.floor(wall / DAY) * DAY;
}

/** 0 for Sunday to 6 for Saturday. */
export function weekday(wall: WallTime): number {
  // The first of January 1970 was a Thursday.
  return (((Math.floor(wall / DAY) + 4) % 7) + 7) % 7;
}

export function isWeekend(wall: WallTime): boolean {
  return weekday(wall) % 6 === 0;
}

export type CalendarUnit = "day" | "week" | "month" | "quarter" | "year";

/** The start of the unit that holds `wall`, or of one `shift` units later. Weeks start on Sunday, as in the US. */
export function startOf(unit: CalendarUnit, wall: WallTime, shift = 0): WallTime {
  if (unit === "day") return midnight(wall) + shift * DAY;
  if (unit === "week") return midnight(wall) - weekday(wall) * DAY + shift * WEEK;
  const months = { month: 1, quarter: 3, year: 12 }[unit];
  const date = new Date(wall);
  return Date.UTC(date.getUTCFullYear(), (Math.floor(date.getUTCMonth() / months) + shift) * months);
}

/** Such as `-04:00`, or `-0400` with an empty separator. */
export function offsetText(offset: number, separator = ":"): string {
  const minutes = Math.round(Math.abs(offset) / MINUTE);
  const parts = [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0"));
  return (offset < 0 ? "-" : "+") + parts.join(separator);
}

/** Passes on a zone's name, or throws an error that names the field. */
export function checkedZone(field: string, zone: string): string {
  if (isTimeZone(zone)) return zone;
  throw badValue(field, zone, 'a zone such as "Europe/London"');
}
