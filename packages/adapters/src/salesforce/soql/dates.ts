import { type CalendarUnit, DAY, isoDate, type Span, startOf, type WallTime, weekday } from "@orgworld/store";

const SYNONYMS = new Map(
  Object.entries({
    yesterday: "last_day",
    today: "this_day",
    tomorrow: "next_day",
    last_90_days: "last_n_days:90",
    next_90_days: "next_n_days:90",
  }),
);
const UNIT = "(?:fiscal_)?(day|week|month|quarter|year)";
const RANGE = new RegExp(`^(?:(last|this|next)_${UNIT}|(last|next)_n_${UNIT}s:(\\d{1,5})|n_${UNIT}s_ago:(\\d{1,5}))$`);

/** The whole days that a date literal covers, as wall times. */
export function dateRange(literal: string, today: WallTime): Span | undefined {
  const word = literal.toLowerCase();
  if (/^(last|this|next)_day$|fiscal_(day|week|month)/.test(word)) return undefined;
  const [, which, single, direction, several, count, past, ago] = RANGE.exec(SYNONYMS.get(word) ?? word) ?? [];
  const unit = (single ?? several ?? past) as CalendarUnit | undefined;
  if (!unit) return undefined;
  const units = (first: number, last: number): Span => ({
    start: startOf(unit, today, first),
    end: startOf(unit, today, last + 1),
  });
  if (direction === "next") return units(1, Number(count));
  // Days alone run up to and including today.
  if (direction === "last") return units(-Number(count), unit === "day" ? 0 : -1);
  const shift = which ? ["last", "this", "next"].indexOf(which) - 1 : -Number(ago);
  return units(shift, shift);
}

function dayInYear(wall: WallTime): number {
  return Math.floor((wall - startOf("year", wall)) / DAY) + 1;
}

function month(wall: WallTime): number {
  return new Date(wall).getUTCMonth() + 1;
}

const CALENDAR: Readonly<Record<string, (wall: WallTime) => number>> = {
  month,
  quarter: (wall) => Math.ceil(month(wall) / 3),
  year: (wall) => new Date(wall).getUTCFullYear(),
};

/** By name in lower case. The fiscal year is the calendar's, and weeks are counted from the 1st, not from Sunday. */
export const DATE_FUNCTIONS = new Map<string, (wall: WallTime) => string | number>([
  ...["calendar", "fiscal"].flatMap((kind) =>
    Object.entries(CALENDAR).map(([unit, part]) => [`${kind}_${unit}`, part] as const),
  ),
  ["day_in_month", (wall) => new Date(wall).getUTCDate()],
  ["day_in_week", (wall) => weekday(wall) + 1],
  ["day_in_year", dayInYear],
  ["day_only", isoDate],
  ["hour_in_day", (wall) => new Date(wall).getUTCHours()],
  ["week_in_month", (wall) => Math.ceil(new Date(wall).getUTCDate() / 7)],
  ["week_in_year", (wall) => Math.ceil(dayInYear(wall) / 7)],
]);
