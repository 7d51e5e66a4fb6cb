import { memoize } from "../memoize.ts";
import { DAY, HOUR, MINUTE, SECOND } from "./units.ts";
import { toWall, type WallTime } from "./zone.ts";

const dayText = memoize(20_000, (day: number) => new Date(day * DAY).toISOString().slice(0, -"00:00:00.000Z".length));
const TWO_DIGITS = Array.from({ length: 60 }, (_unused, number) => String(number).padStart(2, "0"));

/** A faster `toISOString`, which would take a tenth of the time of an answer with many dates. */
export function isoInstant(instant: number): string {
  const day = Math.floor(instant / DAY);
  const time = Math.floor(instant) - day * DAY;
  const part = (unit: number): string | undefined => TWO_DIGITS[Math.floor(time / unit) % 60];
  return `${dayText(day)}${part(HOUR)}:${part(MINUTE)}:${part(SECOND)}.${String(time % SECOND).padStart(3, "0")}Z`;
}

/** Such as `2026-06-01`. */
export function isoDate(wall: WallTime): string {
  return isoInstant(wall).slice(0, 10);
}

/** Such as `09:30`. */
export function timeOfDay(wall: WallTime): string {
  return isoInstant(wall).slice(11, 16);
}

// Spelled out because Intl's punctuation differs between Node versions, and generated text contains these words.
const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];
const MONTHS = "January February March April May June July August September October November December".split(" ");

/** Such as `Monday 1 June`. */
export function spokenDay(wall: WallTime): string {
  const date = new Date(wall);
  return `${WEEKDAYS[date.getUTCDay()]} ${date.getUTCDate()} ${MONTHS[date.getUTCMonth()]}`;
}

/** Such as `Monday 1 June 2026, 09:30`, with seconds only if there are any. */
export function spokenTime(instant: number, zone: string): string {
  const wall = toWall(instant, zone);
  const time = isoInstant(wall)
    .slice(11, 23)
    .replace(/(:00)?\.000$/, "");
  return `${spokenDay(wall)} ${new Date(wall).getUTCFullYear()}, ${time}`;
}
