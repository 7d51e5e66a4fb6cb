import { type CalendarUnit, fromWall, parseIso, type Span, startOf, toWall, type WallTime } from "@orgworld/store";

const MONTHS = "january february march april may june july august september october november december".split(" ");
const RELATIVE = new Map<string, [CalendarUnit, shift: number]>([
  ["today", ["day", 0]],
  ["yesterday", ["day", -1]],
  ["week", ["week", 0]],
  ["month", ["month", 0]],
  ["year", ["year", 0]],
]);

function parseDay(year: string, month = "1", day = "1"): WallTime | undefined {
  return parseIso(`${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`)?.wall;
}

function parseStart(text: string, today: WallTime): [CalendarUnit, WallTime | undefined] {
  const relative = RELATIVE.get(text);
  if (relative) return [relative[0], startOf(relative[0], today, relative[1])];
  const named = text.length < 3 ? -1 : MONTHS.findIndex((month) => month.startsWith(text));
  // A month by name is the latest one that has begun.
  if (named >= 0) return ["month", startOf("month", today, -((new Date(today).getUTCMonth() - named + 12) % 12))];
  const [, month = "", day, year] = /^(\d\d?)[/-](\d\d?)[/-]([12]\d{3})$/.exec(text) ?? [];
  if (year) return ["day", parseDay(year, month, day)];
  const parts = /^([12]\d{3})(?:[/-](\d\d?)(?:[/-](\d\d?))?)?$/.exec(text);
  if (!parts?.[1]) return ["year", undefined];
  return [parts[3] ? "day" : parts[2] ? "month" : "year", parseDay(parts[1], parts[2], parts[3])];
}

/** The day, week, month or year that a search names, in the searcher's zone. */
export function parsePeriod(text: string, now: number, zone: string): Span | undefined {
  const [unit, start] = parseStart(text.toLowerCase(), toWall(now, zone));
  return start === undefined
    ? undefined
    : { start: fromWall(start, zone), end: fromWall(startOf(unit, start, 1), zone) };
}
