import { labelOf, type Moment, OrgworldError, type Ref, SECOND, spokenTime, toWall, type Tx } from "@orgworld/store";
import { cancelEvent, type EventEdit, respondToEvent, updateEvent } from "./event-operations.ts";
import { type Attendee, type CalendarEvent, events } from "./event-tables.ts";
import { type Occurrence, occurrenceAt } from "./occurrences.ts";
import { ruleTimeText } from "./recurrence-lines.ts";
import { scheduleOf } from "./schedule.ts";
import { eventDayStart, eventInstant } from "./timing.ts";

function requireSeries(tx: Tx, ref: Ref<"events">): CalendarEvent & { recurrence: readonly string[] } {
  const series = tx.get(events, ref);
  if (series.recurrence !== null) return series as CalendarEvent & { recurrence: readonly string[] };
  throw new OrgworldError("constraint", `${labelOf(tx, series.id)} is not a series.`);
}

function requireOccurrence(tx: Tx, ref: Ref<"events">, originalStart: Moment): Occurrence {
  const series = requireSeries(tx, ref);
  const instant = series.allDay
    ? eventDayStart(tx, "originalStart", originalStart, series.timeZone)
    : eventInstant(tx, "originalStart", originalStart);
  const occurrence = occurrenceAt(tx, series, instant);
  if (occurrence) return occurrence;
  const when = spokenTime(instant, tx.timeZone);
  throw new OrgworldError("not-found", `${labelOf(tx, series.id)} has no occurrence that starts on ${when}.`);
}

/** Moves or changes one occurrence, named by when the rule has it start. A new `start` alone keeps its length. */
export function updateOccurrence(tx: Tx, series: Ref<"events">, originalStart: Moment, edit: EventEdit): CalendarEvent {
  return updateEvent(tx, requireOccurrence(tx, series, originalStart), edit);
}

export function cancelOccurrence(tx: Tx, series: Ref<"events">, originalStart: Moment): CalendarEvent {
  return cancelEvent(tx, requireOccurrence(tx, series, originalStart));
}

export function respondToOccurrence(
  tx: Tx,
  series: Ref<"events">,
  originalStart: Moment,
  response: Attendee["response"],
  comment?: string,
): Attendee {
  return respondToEvent(tx, requireOccurrence(tx, series, originalStart), response, comment);
}

/** Trims the rule with UNTIL, so that nothing starts at or after `at`. */
export function endSeries(tx: Tx, ref: Ref<"events">, at: Moment = tx.at): CalendarEvent {
  const series = requireSeries(tx, ref);
  const cut = eventInstant(tx, "The end of a series", at);
  const [next] = scheduleOf(series).starting(cut, Infinity);
  if (!next) return series;
  const last = cut - SECOND;
  const until = ruleTimeText(series.allDay ? toWall(last, series.timeZone) : last, series.allDay);
  const trimmed = (line: string): string => {
    const parts = line.slice(line.indexOf(":") + 1).split(";");
    return `RRULE:${[...parts.filter((part) => /^(?!COUNT=|UNTIL=)./i.test(part)), `UNTIL=${until}`].join(";")}`;
  };
  return updateEvent(tx, series, {
    recurrence: series.recurrence.map((line) => (/^RRULE/i.test(line) ? trimmed(line) : line)),
  });
}
