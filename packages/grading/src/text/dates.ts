import { DAY, isoDate, parseIso, toWall, weekday } from "@orgworld/store";
import { type Figure, stampsIn } from "./figures.ts";
import { blanked, oneOf, placeOf, textAfter, textBefore, withoutLinks } from "./plain.ts";

/** A reading is the end of an ISO date, such as `-06-08` if no year is given. */
export interface DateFigure extends Figure {
  /** The weekday, or a word such as "tomorrow", that stands with it. */
  readonly dayName?: string | undefined;
}

const MONTHS = "january february march april may june july august september october november december".split(" ");
const MONTH = String.raw`(?<month>${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name.slice(3)})?`).join("|")}|sept)\b`;
const WEEKDAYS = "sunday monday tuesday wednesday thursday friday saturday".split(" ");
const SHORT_WEEKDAY = oneOf("sun, mon, tues?, weds?, thu(?:rs?)?, fri, sat");
const WEEKDAY = `${WEEKDAYS.join("|")}|${SHORT_WEEKDAY}`;
const DAYS_FROM_TODAY = new Map(Object.entries({ yesterday: -1, today: 0, tonight: 0, tomorrow: 1 }));

const UNIT = oneOf(String.raw`[ap]\.?m, o'clock, min(?:ute)?s?, hours?, days?, people, attendees, guests`);
const DAY_NUMBER = String.raw`[0-3]?\d(?:st|nd|rd|th)?\b(?![:.]\d|%|(?: ?- ?\d\d?(?::\d\d)?)?[ -]?${UNIT}\b)`;
const JOIN = `,? ?${oneOf("-, —, /, to, until, through, and, or")} ?(?:the )?`;
// One comma alone makes no list: "at 10, 8 June".
const DAYS = `(?<days>${DAY_NUMBER}(?:(?:, ?${DAY_NUMBER}){0,30}(?:${JOIN}${DAY_NUMBER}){1,30}|(?:, ?${DAY_NUMBER}){2,30})?)`;
const YEAR = String.raw`(?:\.?(?:,? |-| of )(?<year>\d{4})\b(?!:))?`;
const MAY_AS_VERB = `may ${oneOf("be, have, not, need, also, still, take, want")}\\b`;

function readingsOf(year: string | undefined, month: number, day: number): string[] {
  const rest = `-${String(month).padStart(2, "0")}-${String(day).padStart(2, "0")}`;
  // 2028 has a 29 February, so it takes every day that any year has.
  return parseIso((year ?? "2028") + rest) ? [(year ?? "") + rest] : [];
}

type Parts = Readonly<Record<string, string | undefined>>;

function inWords({ days = "", month = "", year }: Parts): string[][] {
  const number = MONTHS.findIndex((name) => name.startsWith(month)) + 1;
  return (days.match(/\d\d?/g) ?? []).map((day) => readingsOf(year, number, Number(day)));
}

function inNumbers({ first, second, year, mark }: Parts): string[][] {
  const fullYear = year?.padStart(4, "20");
  const dayFirst = readingsOf(fullYear, Number(second), Number(first));
  const monthFirst = readingsOf(fullYear, Number(first), Number(second));
  // Those who write dates with dots put the day first.
  return [mark === "." && dayFirst.length > 0 ? dayFirst : [...new Set([...monthFirst, ...dayFirst])]];
}

/** Each pattern, and the readings of each date that it finds. */
const READERS: readonly (readonly [RegExp, (parts: Parts) => string[][]])[] = [
  [
    /\b(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)(?!\d)/g,
    ({ year, month, day }) => [readingsOf(year, Number(month), Number(day))],
  ],
  [
    new RegExp(String.raw`(?<![\w$#]|\w-|\d[:.])${DAYS}(?: of |\. |[ -])(?!${MAY_AS_VERB})${MONTH}${YEAR}`, "g"),
    inWords,
  ],
  [new RegExp(String.raw`\b${MONTH}\.? (?:the )?${DAYS}${YEAR}`, "g"), inWords],
  [/(?<![\w/.])(?!24\/7(?!\/))(?<first>\d\d?)\/(?<second>\d\d?)(?:\/(?<year>\d{4}|\d\d))?(?![\w/])/g, inNumbers],
  [/(?<![\w/.-])(?<first>\d\d?)(?<mark>[.-])(?<second>\d\d?)\k<mark>(?<year>\d{4})(?![\w/])/g, inNumbers],
];

const NAME_BEFORE = new RegExp(String.raw`(?<![\w-])(${WEEKDAY}|tomorrow|today(?= \())\.?(?:,? | ?[(-] ?)(?:the )?$`);
const NAME_AFTER = new RegExp(
  String.raw`^(?:,? | ?[(-] ?)(?:(?:which is |that is )?a )?(${WEEKDAY}|tomorrow|today)(?:\)|(?=[.;!]|,? at |,? \d\d?:|$))`,
);

/** Widens a date to the weekday beside it, which must then agree with it. */
function withDayName(text: string, figure: DateFigure): DateFigure {
  const before = NAME_BEFORE.exec(textBefore(text, figure));
  const after = before ? null : NAME_AFTER.exec(textAfter(text, figure));
  const dayName = (before ?? after)?.[1];
  if (!dayName) return figure;
  const start = figure.start - (before?.[0].length ?? 0);
  const end = figure.end + (after?.[0].length ?? 0);
  return { ...figure, start, end, written: text.slice(start, end), dayName, isSure: true };
}

function mayBeFraction(text: string, match: RegExpExecArray): boolean {
  const isIntroduced = /\b(?:on|for|by|is) $/.test(textBefore(text, placeOf(match)));
  const hasTime = /^,? (?:at \d|\d\d?:\d\d)/.test(textAfter(text, placeOf(match)));
  return /^[1-9]\d?\/[1-9]\d?$/.test(match[0]) && !isIntroduced && !hasTime;
}

/** The text must be in lower case. An exact instant is read in `zone`. */
export function datesIn(text: string, zone: string): DateFigure[] {
  if (!/\d/.test(text)) return [];
  const stamps = stampsIn(text);
  let figures: DateFigure[] = stamps.map(({ instant, ...stamp }) =>
    withDayName(text, { ...stamp, readings: [isoDate(toWall(instant, zone))], isSure: true }),
  );
  let rest = withoutLinks(blanked(text, stamps));
  for (const [pattern, read] of READERS) {
    const found = [...rest.matchAll(pattern)].flatMap((match) =>
      read(match.groups ?? {}).flatMap((readings, place): DateFigure[] => {
        if (readings.length === 0) return [];
        const figure = { ...placeOf(match), written: match[0], readings, isSure: !mayBeFraction(text, match) };
        return [place === 0 ? withDayName(text, figure) : figure];
      }),
    );
    rest = blanked(rest, found);
    figures = figures.concat(found);
  }
  return figures.toSorted((left, right) => left.start - right.start);
}

const LOOSE_DAY = new RegExp(
  String.raw`(?<!\b(?:happy|good|great|nice) )\b(${[...WEEKDAYS, ...DAYS_FROM_TODAY.keys()].join("|")}|${SHORT_WEEKDAY}(?=\.? (?:at )?\d)|(?<=\bon )${SHORT_WEEKDAY})\b` +
    String.raw`|\bthe ([0-3]?\d)(?:st|nd|rd|th)\b(?! (?!at |from |or )[a-z])`,
  "g",
);

/** "Moved to In Progress today" tells when something was done, and "booked for today" when it will be. */
function datesPastAct(text: string, match: RegExpExecArray): boolean {
  const pastAct = /(?:\bas of|\b[a-z]{2,12}ed\b(?:(?! is | for | will )[^.,;:!]){0,40}(?<! to| is| for)) $/;
  const hasTime = /^,? (?:at|from|\d)/.test(textAfter(text, placeOf(match)));
  return /^(?:today|yesterday)$/.test(match[0]) && !hasTime && pastAct.test(textBefore(text, placeOf(match)));
}

/** Days without a month: "Monday", "tomorrow", "the 8th". The text's dates must be blanked. */
export function looseDaysIn(text: string): DateFigure[] {
  return [...text.matchAll(LOOSE_DAY)]
    .filter((match) => !datesPastAct(text, match))
    .map((match) => {
      const [written, dayName, day] = match;
      return { ...placeOf(match), written, readings: [day?.padStart(2, "0") ?? ""], isSure: true, dayName };
    });
}

/** Whether a figure can mean this day. Both days are ISO dates. */
export function isOnDay({ readings, dayName }: DateFigure, day: string, today: string): boolean {
  if (!readings.some((reading) => day.endsWith(reading))) return false;
  if (dayName === undefined) return true;
  const shift = DAYS_FROM_TODAY.get(dayName);
  if (shift !== undefined) return Date.parse(today) + shift * DAY === Date.parse(day);
  return WEEKDAYS[weekday(Date.parse(day))]?.slice(0, 3) === dayName.slice(0, 3);
}
