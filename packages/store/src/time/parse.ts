import { types } from "node:util";
import { isoInstant } from "./format.ts";
import { DAY, HOUR, MINUTE, SECOND, WEEK } from "./units.ts";
import { fromWall, type WallTime } from "./zone.ts";

/** An ISO date or time, an offset from now such as `"-21d"`, a `Date`, or milliseconds since 1970. */
export type Moment = string | number | Date;

export const MOMENT_FORMS = 'an ISO date or time such as "2026-06-01T09:30", an offset such as "-21d", or a Date';
export const DURATION_FORMS = 'a duration such as "45m", "2h" or "1d 12h" (units: w, d, h, m, s, ms)';

const UNITS: Record<string, number> = { w: WEEK, d: DAY, h: HOUR, m: MINUTE, s: SECOND, ms: 1 };
const DURATION_PART = /(\d{1,15}(?:\.\d{1,9})?) ?(ms|[wdhms]) */gy;

/** Milliseconds in a text such as `"2h"` or `"-1d 12h"`. */
export function parseDuration(text: string): number | undefined {
  const unsigned = text.trim().replace(/^[+-]/, "");
  const parts = [...unsigned.matchAll(DURATION_PART)];
  if (parts.length === 0 || parts.map(([part]) => part).join("") !== unsigned) return undefined;
  const total = parts.reduce((sum, [, count, unit = ""]) => sum + Number(count) * (UNITS[unit] ?? 0), 0);
  return Math.round(text.trim().startsWith("-") ? -total : total);
}

export interface IsoTime {
  readonly wall: WallTime;
  readonly precision: "day" | "minute" | "second";
  /** Milliseconds east of UTC, if the text says. */
  readonly offset: number | undefined;
}

const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d)(?:(:\d\d)(\.\d{1,9})?)?(Z|[+-](?:[01]\d|2[0-3]):?[0-5]\d)?)?$/i;

/** Tells which parts an ISO text has, because each vendor insists on different ones. */
export function parseIso(text: string): IsoTime | undefined {
  const [, date, minutes, seconds, fraction = "", zone] = ISO_TIME.exec(text) ?? [];
  if (date === undefined) return undefined;
  const whole = `${date}T${minutes ?? "00:00"}${seconds ?? ":00"}`;
  const wall = Date.parse(`${whole}${fraction}Z`);
  // Date.parse rolls 30 February over into March.
  if (Number.isNaN(wall) || !isoInstant(wall).startsWith(whole)) return undefined;
  return {
    wall,
    precision: seconds ? "second" : minutes ? "minute" : "day",
    offset: zone === undefined ? undefined : 0 - Date.parse(`1970-01-01T00:00:00${zone.toUpperCase()}`),
  };
}

/** The instant of an ISO time; one without an offset is read in `zone`. */
export function instantOf({ wall, offset }: IsoTime, zone: string): number {
  return offset === undefined ? fromWall(wall, zone) : wall - offset;
}

const EARLIEST = Date.parse("0001-01-02T00:00:00Z");
const LATEST = Date.parse("9999-12-31T00:00:00Z");

/** Whether every zone can show this instant with a four-digit year. */
export function isInstant(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= EARLIEST && value <= LATEST;
}

function readMoment(moment: unknown, now: number, zone: string, hour: number): unknown {
  if (types.isDate(moment)) return moment.getTime();
  if (typeof moment !== "string") return moment;
  if (moment === "now") return now;
  if (/^[+-]/.test(moment)) return now + (parseDuration(moment) ?? Number.NaN);
  const iso = parseIso(moment.trim());
  return iso && instantOf(iso.precision === "day" ? { ...iso, wall: iso.wall + hour * HOUR } : iso, zone);
}

/** The instant that a `Moment` means. A bare date is `hour` o'clock in `zone`. */
export function parseMoment(moment: unknown, now: number, zone: string, hour = 9): number | undefined {
  const instant = readMoment(moment, now, zone, hour);
  return isInstant(instant) ? instant : undefined;
}
