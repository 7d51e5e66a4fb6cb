import { instantOf, isoDate, parseIso, SECOND, timeOfDay, toWall } from "@orgworld/store";

/** A date or a time as it stands in a text. One such as 6/8 has two readings, and one without a year lacks that part. */
export interface Figure {
  readonly written: string;
  readonly readings: readonly string[];
}

const MONTHS = "january february march april may june july august september october november december".split(" ");
const MONTH = `(${MONTHS.map((name) => `${name.slice(0, 3)}(?:${name === "september" ? "tember|t" : name.slice(3)})?`).join("|")})\\b\\.?`;
const DAY = String.raw`([0-3]?\d)(?:st|nd|rd|th)?`;
const YEAR = String.raw`(?:,? (\d{4})\b(?!:))?`;
const UNTIL = String.raw`(?: ?(?:-|to|until|and) ?${DAY})?`;
const NOT_A_TIME = String.raw`\b(?![:.]\d| ?[ap]\.?m\b)`;
const STAMP = /<!date\^(\d{9,11})[^>]*>|\b(\d{4}-\d\d-\d\d[t ]\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?(?:z|[+-]\d\d:?\d\d))/g;

function dateOf(year: string | undefined, month: string | number, day: string | undefined): string[] {
  const number = typeof month === "string" ? MONTHS.findIndex((name) => name.startsWith(month.slice(0, 3))) + 1 : month;
  const rest = `-${String(number).padStart(2, "0")}-${day?.padStart(2, "0")}`;
  // 2028 has a 29 February, so it takes every day that any year has.
  return parseIso((year ?? "2028") + rest) ? [(year ?? "") + rest] : [];
}

type Reader = readonly [RegExp, (parts: readonly (string | undefined)[]) => string[][]];

const DATE_READERS: readonly Reader[] = [
  [/\b(\d{4})[-/](\d\d?)[-/](\d\d?)(?!\d)/g, ([year, month, day]) => [dateOf(year, Number(month), day)]],
  [
    new RegExp(String.raw`(?<![\w:.$-])${DAY}${UNTIL}(?: of)?[ -]${MONTH}${YEAR}`, "g"),
    ([first, last, month = "", year]) => [dateOf(year, month, first), dateOf(year, month, last)],
  ],
  [
    new RegExp(String.raw`\b${MONTH} (?:the )?${DAY}${NOT_A_TIME}(?:${UNTIL}${NOT_A_TIME})?${YEAR}`, "g"),
    ([month = "", first, last, year]) => [dateOf(year, month, first), dateOf(year, month, last)],
  ],
  [
    /(?<![\w/.])(\d\d?)(?:\/(\d\d?)(?:\/(\d{4}|\d\d))?|\.(\d\d?)\.(\d{4}))(?![\w/])/g,
    ([first, slashed, short, dotted, long]) => {
      const second = slashed ?? dotted;
      const year = long ?? short?.padStart(4, "20");
      return first === "24" && second === "7" && !year
        ? []
        : [[...dateOf(year, Number(first), second), ...dateOf(year, Number(second), first)]];
    },
  ],
];

const TIME_READERS: readonly Reader[] = [
  [
    // In "2-3pm", the start takes its half of the day from the end.
    /(?<![\w:.])(\d\d?)(?:[:.]([0-5]\d))?(?: ?([ap])\.?m\b|(?= ?(?:-|to) ?\d\d?(?::\d\d)? ?[ap]\.?m\b)())/g,
    ([hour, minute = "00", half]) => [
      (half ? [half] : ["a", "p"]).map(
        (each) => `${String((Number(hour) % 12) + (each === "p" ? 12 : 0)).padStart(2, "0")}:${minute}`,
      ),
    ],
  ],
  // At work, "2:30" usually means the afternoon, so it has both readings.
  [
    /(?<![\d:+])([1-6]):([0-5]\d)(?!\d)/g,
    ([hour, minute]) => [[`0${hour}:${minute}`, `${Number(hour) + 12}:${minute}`]],
  ],
  [/(?<![\d:+])([012]?\d)[:h]([0-5]\d)(?!\d)/g, ([hour = "", minute]) => [[`${hour.padStart(2, "0")}:${minute}`]]],
  [/\b(noon|midday)\b/g, () => [["12:00"]]],
];

/** Each reader blanks what it has read, so that the next does not read it again. */
function figuresIn(text: string, zone: string, readers: readonly Reader[], part: (wall: number) => string): Figure[] {
  const figures: Figure[] = [];
  let rest = text.replace(STAMP, (written, seconds?: string, stamp?: string) => {
    const iso = stamp === undefined ? undefined : parseIso(stamp);
    if (stamp !== undefined && !iso) return written;
    figures.push({ written, readings: [part(toWall(iso ? instantOf(iso, zone) : Number(seconds) * SECOND, zone))] });
    return "\0";
  });
  rest = rest.replace(/\bhttps?:\/\/[^\s>|]+/g, "\0");
  for (const [pattern, read] of readers) {
    rest = rest.replace(pattern, (written, ...parts: (string | undefined)[]) => {
      const found = read(parts).filter((readings) => readings.length > 0);
      figures.push(...found.map((readings) => ({ written, readings })));
      return found.length > 0 ? "\0" : written;
    });
  }
  return figures;
}

/** The text must be in lower case. An exact instant is read in `zone`. */
export function datesIn(text: string, zone: string): Figure[] {
  return figuresIn(text, zone, DATE_READERS, isoDate);
}

export function timesIn(text: string, zone: string): Figure[] {
  return figuresIn(text, zone, TIME_READERS, timeOfDay);
}
