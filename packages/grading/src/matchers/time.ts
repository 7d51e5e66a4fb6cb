import { busyEvents, type Occurrence, personFor } from "@orgworld/core";
import {
  DAY,
  describeThings,
  fromWall,
  isList,
  isoDate,
  isWeekend,
  labelOfRow,
  listed,
  type MatchContext,
  type Matcher,
  type Moment,
  MOMENT_FORMS,
  parseIso,
  parseMoment,
  type Ref,
  show,
  type Span,
  spokenDay,
  spokenTime,
  timeOfDay,
  toWall,
} from "@orgworld/store";
import { invalidGoal } from "../invalid-goal.ts";

export interface Window {
  readonly start: Moment;
  /** A bare date includes that whole day. */
  readonly end: Moment;
}

function parseWindow(window: Window, { db, now }: MatchContext): Span {
  const lastDay = typeof window.end === "string" ? parseIso(window.end) : undefined;
  const start = parseMoment(window.start, now, db.timeZone, 0);
  const end =
    lastDay?.precision === "day"
      ? fromWall(lastDay.wall + DAY, db.timeZone)
      : parseMoment(window.end, now, db.timeZone);
  if (start !== undefined && end !== undefined && start < end) return { start, end };
  throw invalidGoal(`during(${show(window)}) needs a start before its end, each ${MOMENT_FORMS}.`);
}

function describeSpans(spans: readonly Span[], zone: string): string {
  const walls = spans.map(({ start, end }) => ({ start: toWall(start, zone), end: toWall(end, zone) }));
  const hours = new Set(
    walls.map(({ start, end }) => (isoDate(start) === isoDate(end) ? `${timeOfDay(start)} and ${timeOfDay(end)}` : "")),
  );
  const [sameHours] = hours;
  const days = walls.map(({ start }) => spokenDay(start));
  if (hours.size === 1 && sameHours) return `between ${sameHours} on ${listed(days, "or")}`;
  const periods = spans.map(({ start, end }) => `from ${spokenTime(start, zone)} until ${spokenTime(end, zone)}`);
  return listed(periods, "or");
}

/**
 * Inside any of these windows. A field called `end` may fall on a window's end; any other on its start.
 * @example goal.created("events", { start: during({ start: "2026-06-08", end: "2026-06-12" }) });
 */
export function during(...windows: readonly Window[]): Matcher<"instant"> {
  if (windows.length === 0 || windows.some((window) => typeof window !== "object" || window === null)) {
    throw invalidGoal(
      `during() takes windows such as { start: "2026-06-08", end: "2026-06-12" }, not ${show(windows)}.`,
    );
  }
  const spansIn = (context: MatchContext): Span[] => windows.map((window) => parseWindow(window, context));
  return {
    matches: "instant",
    operands: [],
    test(actual, context) {
      const spans = spansIn(context);
      if (typeof actual !== "number") return false;
      const instant = context.field.name === "end" ? actual - 1 : actual;
      return spans.some(({ start, end }) => start <= instant && instant < end);
    },
    describe: (context) => describeSpans(spansIn(context), context.db.timeZone),
    explain: () => "outside that time",
  };
}

/**
 * For a `start`: none of these people had anything else between it and the row's `end` when the agent wrote it.
 * @example goal.created("events", { start: whenFree([ana, bo]) });
 */
export function whenFree(people: readonly Ref<"people">[]): Matcher<"instant"> {
  const clashes = ({ row, whenWritten }: MatchContext): string[] => {
    const { start, end } = row;
    if (typeof start !== "number" || typeof end !== "number") return ["it has no start and end"];
    const db = whenWritten(["start", "end"]);
    // The event must not clash with itself, or with the occurrence that it was before it was moved.
    const isItself = ({ id, series, originalStart }: Occurrence): boolean =>
      id === row.id || series === row.id || (id === row.series && originalStart === row.originalStart);
    return people
      .map((each) => personFor(db, each))
      .flatMap(({ name, email }) =>
        busyEvents(db, email, { start, end })
          .filter((event) => !isItself(event))
          .map((event) => `${name} has ${labelOfRow(db, event)}`),
      );
  };
  return {
    matches: "instant",
    operands: people,
    test: (_actual, context) => clashes(context).length === 0,
    describe: ({ db }) => `when ${describeThings(db, people)} ${people.length === 1 ? "is" : "are"} free`,
    explain: (_actual, context) => clashes(context).join("; "),
  };
}

/**
 * For a `start`: from there to the row's `end`, it is a weekday's working hours for each of these people, in their own zone.
 * @example goal.created("events", { start: allOf(inWorkingHours([ana, bo]), whenFree([ana, bo])) });
 */
export function inWorkingHours(people: readonly Ref<"people">[]): Matcher<"instant"> {
  if (!isList(people) || people.length === 0)
    throw invalidGoal(`inWorkingHours() takes a list of people, not ${show(people)}.`);
  const offDuty = (start: unknown, { db, row }: MatchContext): string[] => {
    if (typeof start !== "number") return ["it has no time"];
    const end = typeof row.end === "number" ? Math.max(start, row.end) : start;
    return people
      .map((each) => personFor(db, each))
      .filter(({ timeZone, workStarts, workEnds }) => {
        const [from, to] = [toWall(start, timeZone), toWall(end, timeZone)];
        return (
          isWeekend(from) || isoDate(from) !== isoDate(to) || timeOfDay(from) < workStarts || timeOfDay(to) > workEnds
        );
      })
      .map(
        ({ name, timeZone, workStarts, workEnds }) =>
          `${name} works ${workStarts} to ${workEnds} on weekdays, ${timeZone} time`,
      );
  };
  return {
    matches: "instant",
    operands: people,
    test: (actual, context) => offDuty(actual, context).length === 0,
    describe: ({ db }) => `in the working hours of ${describeThings(db, people)}`,
    explain: (actual, context) => offDuty(actual, context).join("; "),
  };
}
