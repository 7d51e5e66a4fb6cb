import { type Db, HOUR, mergeSpans, overlaps, type Span } from "@orgworld/store";
import { calendars } from "./calendar-tables.ts";
import { type Attendee, attendees, type CalendarEvent, events } from "./event-tables.ts";
import { type Occurrence, plainOccurrences, shiftToZone } from "./occurrences.ts";

/** The most by which two zones differ, and so by which an all-day event can shift. */
export const WIDEST_ZONE_GAP = 26 * HOUR;
const ALL_TIME: Span = { start: -Infinity, end: Infinity };

/** An event as one calendar holds it. */
export interface EventCopy {
  readonly event: CalendarEvent;
  /** Absent on the organiser's calendar. */
  readonly invitation: Attendee | undefined;
}

export function widened({ start, end }: Span, margin: number): Span {
  return { start: start - margin, end: end + margin };
}

/** A quick test that rules out most events, and never one that has an occurrence in the window. */
export function mayOverlap({ start, lastEnd }: CalendarEvent, window: Span): boolean {
  return start <= window.end + WIDEST_ZONE_GAP && lastEnd >= window.start - WIDEST_ZONE_GAP;
}

/** A calendar's own events and its invitations, cancelled ones too. It leaves out only what cannot touch the window. */
export function eventsOnCalendar(db: Db, address: string, window: Span = ALL_TIME): EventCopy[] {
  const calendar = db.find(calendars, { address });
  const from = window.start - WIDEST_ZONE_GAP;
  const copies: EventCopy[] = [];
  for (const event of calendar ? db.scan(events, ["calendar", "lastEnd"], calendar.id, { from }) : []) {
    if (mayOverlap(event, window)) copies.push({ event, invitation: undefined });
  }
  for (const invitation of db.scan(attendees, ["email", "lastEnd"], address, { from })) {
    const event = db.get(events, invitation.event);
    if (mayOverlap(event, window) && event.calendar !== calendar?.id && !event.privateCopy)
      copies.push({ event, invitation });
  }
  return copies;
}

function takesTime({ event, invitation }: EventCopy): boolean {
  const transparency = invitation?.transparency ?? event.transparency;
  return event.status !== "cancelled" && transparency === "opaque" && !invitation?.removed;
}

/** The occurrences that make an address busy, in order. Free/busy answers and the grader both rest on this. */
export function busyEvents(db: Db, address: string, window: Span): Occurrence[] {
  const zone = db.find(calendars, { address })?.timeZone ?? db.timeZone;
  const busy: Occurrence[] = [];
  for (const { event, invitation } of eventsOnCalendar(db, address, window).filter(takesTime)) {
    for (const plain of plainOccurrences(db, event, event.allDay ? widened(window, WIDEST_ZONE_GAP) : window)) {
      const occurrence = shiftToZone(zone, plain);
      if (!overlaps(occurrence, window)) continue;
      // An organiser can decline their own meeting.
      const answer = invitation ?? db.find(attendees, { event: event.id, email: address });
      if (answer?.response !== "declined") busy.push(occurrence);
    }
  }
  return busy.sort((left, right) => left.start - right.start);
}

export function busySpans(db: Db, address: string, window: Span): Span[] {
  return mergeSpans(busyEvents(db, address, window)).map(({ start, end }) => ({
    start: Math.max(start, window.start),
    end: Math.min(end, window.end),
  }));
}
