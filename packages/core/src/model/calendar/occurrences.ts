import { type Db, fromWall, HOUR, overlaps, type Ref, type Span, toWall } from "@orgworld/store";
import { type CalendarEvent, events } from "./event-tables.ts";
import { scheduleOf } from "./schedule.ts";

/**
 * One time at which an event takes place. An occurrence that has no row of its own is a copy of its series' row
 * with its own times, whose `id` and `series` both name the series. Every operation on an event takes one.
 */
export type Occurrence = CalendarEvent;

export function hasNoRow(occurrence: Occurrence): boolean {
  return occurrence.series === occurrence.id;
}

function copyAt(series: CalendarEvent, { start, end }: Span): Occurrence {
  return { ...series, start, end, lastEnd: end, recurrence: null, series: series.id, originalStart: start };
}

/** The occurrences in a window that have no exception row, in order. A single event is its own occurrence. */
export function* plainOccurrences(db: Db, event: CalendarEvent, window: Span): Generator<Occurrence> {
  if (event.recurrence === null) {
    if (overlaps(event, window)) yield event;
    return;
  }
  // A day on which the clocks go back is longer than the first.
  const longest = event.end - event.start + 2 * HOUR;
  for (const span of scheduleOf(event).starting(window.start - longest, window.end)) {
    if (overlaps(span, window) && !db.find(events, { series: event.id, originalStart: span.start })) {
      yield copyAt(event, span);
    }
  }
}

/** The occurrence that the rule puts at this instant, wherever it has been moved, and even if it is cancelled. */
export function occurrenceAt(db: Db, series: CalendarEvent, originalStart: number): Occurrence | undefined {
  if (series.recurrence === null) return undefined;
  const [span] = scheduleOf(series).starting(originalStart, originalStart);
  return span && (db.find(events, { series: series.id, originalStart }) ?? copyAt(series, span));
}

/** When a series takes place in a window, in order: moved occurrences at their new times, and no cancelled ones. */
export function occurrencesOf(db: Db, ref: Ref<"events">, window: Span): Occurrence[] {
  const series = db.get(events, ref);
  return [series, ...db.where(events, { series: series.id })]
    .filter(({ status }) => status !== "cancelled")
    .flatMap((event) => [...plainOccurrences(db, event, window)])
    .sort((left, right) => left.start - right.start);
}

/** An all-day event covers its dates in the zone of whichever calendar shows it. */
export function shiftToZone(zone: string, occurrence: Occurrence): Occurrence {
  const { allDay, timeZone, start, end } = occurrence;
  if (!allDay || timeZone === zone) return occurrence;
  return { ...occurrence, start: fromWall(toWall(start, timeZone), zone), end: fromWall(toWall(end, timeZone), zone) };
}
