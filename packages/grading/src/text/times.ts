import { timeOfDay, toWall } from "@orgworld/store";
import { type DateFigure, datesIn } from "./dates.ts";
import { type Figure, stampsIn } from "./figures.ts";
import { blanked, oneOf, type Place, placeOf, textAfter, textBefore, withoutLinks } from "./plain.ts";
import { type Zone, zoneAtStart } from "./zones.ts";

/** A reading is a time of day, such as `09:30`. */
export interface TimeFigure extends Figure {
  readonly zone?: Zone | undefined;
  /** The zone may be no zone, as in "10:00 in Lisbon", which can be a room. */
  readonly mayBeLocal?: boolean;
  /** For the end of a range, its start. */
  readonly rangeStart?: TimeFigure;
}

const HALF = String.raw`[ap]\.?m\b|in the (?:morning|afternoon|evening)|at night`;
const TIME = new RegExp(
  String.raw`(?<![\d+$#a-su-z]|\d[:.]|(?:utc|gmt) ?-(?=(?:0\d|1[0-2]):\d\d(?! ?(?:utc|gmt))))(?<hour>[01]?\d|2[0-3])` +
    String.raw`(?:(?<mark>[:.h])(?<minute>[0-5]\d)(?::[0-5]\d(?:\.\d{1,9})?)?)?(?!\d|[.:]\d)` +
    String.raw`(?<oclock> ?o' ?clock)?(?: ?(?<half>${HALF}))?|\b(?<word>(?:12 )?noon|midday|midnight)\b`,
  "g",
);
/** In "2-3pm" and "2 or 3pm", the first time takes its half of the day from the last. */
const LATER_HALF = /^(?:, ?\d\d?){0,12} ?(?:[-—/]|to|until|or|and) ?(\d\d?)(?:[:.]\d\d)? ?([ap])\.?m\b/;
const NOT_A_TIME = new RegExp(`^ ?(?:%|${oneOf("k, m, bn, million, billion, usd, dollars, min(?:ute)?s?, long")}\\b)`);

function hoursOf(written: string, half: string | undefined, after: string): number[] {
  const hour = Number(written);
  if (hour > 12) return [hour];
  if (half) return [(hour % 12) + (/^a\.?m|morning/.test(half) ? 0 : 12)];
  const [, lastHour, lastHalf] = LATER_HALF.exec(after) ?? [];
  if (lastHalf) {
    const crossesNoon = hour % 12 > Number(lastHour) % 12;
    return [(hour % 12) + ((lastHalf === "p") === crossesNoon ? 0 : 12)];
  }
  // At work, "2:30" usually means the afternoon, so it has both readings.
  return /^[1-6]$/.test(written) ? [hour, hour + 12] : [hour];
}

function timeAt(text: string, match: RegExpExecArray): TimeFigure | undefined {
  const { hour = "", mark, minute = "00", oclock, half, word } = match.groups ?? {};
  const figure = { ...placeOf(match), written: match[0] };
  if (word) return { ...figure, readings: [word === "midnight" ? "00:00" : "12:00"], isSure: true };
  const before = textBefore(text, figure).slice(-12);
  const after = textAfter(text, figure);
  const isDuration =
    Number(hour) < 4 && (mark === "h" || /(?:duration|length): $/.test(before) || /^ ?(?:h|hrs?|hours?)\b/.test(after));
  const isSpelledOut =
    Boolean(half ?? oclock) ||
    (!mark && /\bat $/.test(before) && /^h\b/.test(after)) ||
    (LATER_HALF.test(after) && !/[a-z]-?$/.test(before));
  if (!isSpelledOut && (isDuration || NOT_A_TIME.test(after))) return undefined;
  const isBareHour = /\bat $/.test(before) && (/^(?:[.,;!)]| ?\0| on | or |$)/.test(after) || zoneAfter(after));
  if (!isSpelledOut && !mark && !isBareHour) return undefined;
  const isIntroduced = /(?:\bat|\bstarts|\0,?(?: from)?) $/.test(before) || hour.startsWith("0") !== (hour === "0");
  return {
    ...figure,
    readings: hoursOf(hour, half, after).map((each) => `${String(each).padStart(2, "0")}:${minute}`),
    isSure: isSpelledOut || mark !== "." || isIntroduced,
  };
}

/** A date may stand between a time and its zone: "10:00 on 8 June (UTC)". */
const BEFORE_ZONE = /^(?:(?:,? on|,)? \0{1,60})?(,?) ?[([]?(in |for )?(?:the )?/;

function zoneAfter(after: string): { zone: Zone; length: number; mayBeLocal: boolean } | undefined {
  const [gap = "", comma, preposition] = BEFORE_ZONE.exec(after) ?? [];
  const stated = zoneAtStart(after.slice(gap.length));
  if (!stated) return undefined;
  const length = gap.length + stated.length;
  const next = after.slice(length);
  const labelsNextTime = /^: ?\d/.test(next);
  const standsApart = !comma && /^(?: ?[^\w\s']| and | on |$)/.test(next);
  if (labelsNextTime || (comma && !stated.isSure)) return undefined;
  return { zone: stated.zone, length, mayBeLocal: !stated.isSure && (Boolean(preposition) || !standsApart) };
}

const LABEL = /(?:^|[,.;(/|\0] ?)([a-z_/ ]{2,30})(?::|(?<=utc|gmt| time),?) ?(?:\0{1,40},? (?:at )?)?$/;

/** As in "London: 15:00" and "UTC 14:00". */
function zoneBefore(before: string): Zone | undefined {
  if (!/: ?$|utc|gmt| time/.test(before)) return undefined;
  const label = LABEL.exec(before.slice(-70))?.[1]?.trim() ?? "";
  const stated = zoneAtStart(label);
  return stated?.length === label.length ? stated.zone : undefined;
}

function withZone(text: string, figure: TimeFigure): TimeFigure {
  const { length = 0, ...stated } = zoneAfter(textAfter(text, figure)) ?? {};
  if (length > 0) return { ...figure, ...stated, end: figure.end + length, isSure: true };
  return { ...figure, zone: zoneBefore(textBefore(text, figure)) };
}

const ENDING = `[,.;]? (?:and )?(?:it |will |we )?${oneOf("ends?, ending, finish(?:es|ing)?, end time")}(?: at| by|:)?`;
const RANGE_GAP = new RegExp(
  String.raw`^\)?(?: \([^()]{1,30}\))?(?:,? ?\(?(?:[-—]|to|until|till|through)|${ENDING}) ?(\0{1,60},? ?(?:at |t)?)?$`,
);
const MOVED_FROM =
  /\b(?:mov|reschedul|chang|push|shift)\w{1,3}\b(?:(?! to | now )[^.,:\0]){0,60} from[ \0,]{1,60}(?:at )?$/;

/** "From 10:00 to 11:00" is a range, unless something was moved, or the two are on different days. */
function isRange(text: string, first: Place, second: Place, repeatsDate: boolean): boolean {
  const gap = text.slice(first.end, Math.min(second.start, first.end + 100));
  const before = textBefore(text, first);
  if (gap === " and ") return before.endsWith("between ");
  const [match, date] = RANGE_GAP.exec(gap) ?? [];
  if (match === undefined || (date && !repeatsDate)) return false;
  return !(gap.includes("to") && MOVED_FROM.test(before));
}

/** Joins each range's start to its end. The start reaches over both, and takes the end's zone if it has none. */
function withRanges(text: string, figures: readonly TimeFigure[], dates: readonly DateFigure[]): TimeFigure[] {
  const joined: TimeFigure[] = [];
  let datesPassed = 0;
  for (const figure of figures) {
    while ((dates[datesPassed]?.start ?? Infinity) <= figure.start) datesPassed++;
    const repeatsDate = String(dates[datesPassed - 1]?.readings) === String(dates[datesPassed - 2]?.readings);
    const last = joined.at(-1);
    if (last && !last.rangeStart && isRange(text, last, figure, repeatsDate)) {
      const { zone, mayBeLocal = false } = last.zone === undefined ? figure : last;
      const rangeStart = { ...last, end: figure.end, zone, mayBeLocal, isSure: last.isSure || figure.isSure };
      joined.splice(-1, 1, rangeStart, { ...figure, zone: figure.zone ?? zone, rangeStart });
    } else joined.push(figure);
  }
  return joined;
}

/** The text must be in lower case. An exact instant is read in `zone`. */
export function timesIn(text: string, zone: string, dates = datesIn(text, zone)): TimeFigure[] {
  if (!/\d|noon|mid/.test(text)) return [];
  const stamps = stampsIn(text)
    .filter(({ written }) => !written.startsWith("<") || written.includes("{time"))
    .map(({ instant, ...stamp }) => ({ ...stamp, readings: [timeOfDay(toWall(instant, zone))], isSure: true, zone }));
  const rest = withoutLinks(blanked(text, dates));
  const forAll = /\btimes (?:are )?(?:in )?(.{2,40})/.exec(rest)?.[1];
  const usual = forAll === undefined ? undefined : zoneAtStart(forAll)?.zone;
  const written = [...rest.matchAll(TIME)].flatMap((match) => timeAt(rest, match) ?? []);
  const figures = [...stamps, ...written.map((figure) => withZone(rest, figure))];
  figures.sort((left, right) => left.start - right.start);
  return withRanges(rest, figures, dates).map((figure) => ({ ...figure, zone: figure.zone ?? usual }));
}
