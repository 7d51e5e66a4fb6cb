import {
  type CalendarUnit,
  DAY,
  fromWall,
  HOUR,
  isInstant,
  midnight,
  MINUTE,
  parseIso,
  startOf,
  toWall,
  type WallTime,
  WEEK,
} from "@orgworld/store";
import { sumOfParts } from "../durations.ts";
import type { Site } from "../site.ts";

export const DATE_FORMATS =
  "'yyyy/MM/dd HH:mm', 'yyyy-MM-dd HH:mm', 'yyyy/MM/dd', 'yyyy-MM-dd', or a period format e.g. '-5d', '4w 2d'";

const WRITTEN = /^(\d{4})([-/])(\d\d?)\2(\d\d?)(?: (\d\d?):(\d\d?))?$/;
const PERIOD_PART = /(\d{1,9}) ?([wdhm]) */gy;
const LENGTHS = { w: WEEK, d: DAY, h: HOUR, m: MINUTE };
/** From the longest unit to the shortest. */
const UNITS = "yMwdhm";
const OWN_UNIT = { year: "y", quarter: "M", month: "M", week: "w", day: "d" };

function parseDate(text: string, zone: string): number | undefined {
  const [, year, , ...rest] = WRITTEN.exec(text) ?? [];
  const [month, day, hour, minute] = rest.map((part: string | undefined) => (part ?? "").padStart(2, "0"));
  const time = year === undefined ? undefined : parseIso(`${year}-${month}-${day}T${hour}:${minute}`);
  return time && isInstant(time.wall) ? fromWall(time.wall, zone) : undefined;
}

/** A period ignores case, so `-1M` is a minute. Only the functions know months and years. */
function parsePeriod(text: string): number | undefined {
  const length = sumOfParts(text.toLowerCase().replace(/^[+-]/, ""), PERIOD_PART, LENGTHS);
  return length && text.startsWith("-") ? -length : length;
}

/** A date as the caller's clocks show it, a period from now, or milliseconds since 1970. */
export function parseInstant({ now, user }: Site, given: string): number | undefined {
  const text = given.trim();
  const instant = /^\d+$/.test(text)
    ? Number(text)
    : (parseDate(text, user.timeZone) ?? now + (parsePeriod(text) ?? Number.NaN));
  return isInstant(instant) ? instant : undefined;
}

function shiftBy(wall: WallTime, count: number, unit: string): WallTime {
  if (unit !== "y" && unit !== "M") return wall + count * LENGTHS[unit as "w"];
  const months = unit === "y" ? 12 * count : count;
  const sameDay = startOf("month", wall, months) + (midnight(wall) - startOf("month", wall));
  return Math.min(sameDay, startOf("month", wall, months + 1) - DAY) + (wall - midnight(wall));
}

/** `startOfMonth("-1")` is the start of last month, and `startOfMonth("+14d")` the 15th of this one. */
export function findBoundary(
  { now, user }: Site,
  edge: "start" | "end",
  span: CalendarUnit,
  increment = "0",
): number | undefined {
  const [, count, given] = /^([+-]?\d{1,6})([yMwdhm])?$/.exec(increment.trim()) ?? [];
  if (count === undefined) return undefined;
  const unit = given ?? OWN_UNIT[span];
  const edgeOf = (wall: WallTime): WallTime => (edge === "start" ? startOf(span, wall) : startOf(span, wall, 1) - 1);
  const today = toWall(now, user.timeZone);
  const isFiner = UNITS.indexOf(unit) > UNITS.indexOf(OWN_UNIT[span]);
  const wall = isFiner ? shiftBy(edgeOf(today), Number(count), unit) : edgeOf(shiftBy(today, Number(count), unit));
  return isInstant(wall) ? fromWall(wall, user.timeZone) : undefined;
}
