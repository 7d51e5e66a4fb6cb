import { DAY, type Db, overlaps, type Span, spend, type Tx } from "@orgworld/store";
import { busyEvents, eventsOnCalendar } from "./availability.ts";
import { type Calendar, calendars } from "./calendar-tables.ts";
import { type Attendee, type CalendarEvent, events } from "./event-tables.ts";
import { updateInvitation } from "./invitations.ts";
import { type Occurrence, plainOccurrences } from "./occurrences.ts";

/** Rooms and absences answer for the occurrences of a series that are no further off than this. */
const LOOK_AHEAD = 366 * DAY;
/** A room takes a series if it is free for half of it and misses no more than this many. */
const MOST_MISSED = 8;
const OVERLAPS_PER_STEP = 10;

function lookAheadWindow(tx: Tx, event: CalendarEvent): Span {
  const next = Math.max(event.start, tx.at);
  return { start: event.recurrence === null ? event.start : next, end: Math.min(event.lastEnd, next + LOOK_AHEAD) };
}

function answerAsRoom(tx: Tx, event: CalendarEvent, { address }: Calendar): void {
  const window = lookAheadWindow(tx, event);
  const occurrences = [...plainOccurrences(tx, event, window)];
  const taken = busyEvents(tx, address, window).filter(({ id, series }) => id !== event.id && series !== event.id);
  spend((occurrences.length * taken.length) / OVERLAPS_PER_STEP);
  const missed = occurrences.filter((occurrence) => taken.some((other) => overlaps(other, occurrence)));
  const isRefused = missed.length > Math.min(MOST_MISSED, occurrences.length / 2);
  updateInvitation(tx, event, address, { response: isRefused ? "declined" : "accepted" });
  if (!isRefused) for (const occurrence of missed) updateInvitation(tx, occurrence, address, { response: "declined" });
}

function absencesOn(db: Db, calendar: Calendar, window: Span): Occurrence[] {
  const absences: Occurrence[] = [];
  for (const event of db.scan(events, ["calendar", "lastEnd"], calendar.id, { from: window.start })) {
    if (event.autoDecline && event.status !== "cancelled") absences.push(...plainOccurrences(db, event, window));
  }
  return absences;
}

function declineDuring(
  tx: Tx,
  absences: readonly Occurrence[],
  event: CalendarEvent,
  address: string,
  window: Span,
): void {
  spend(absences.length);
  for (const absence of absences) {
    const away = { start: Math.max(absence.start, window.start), end: Math.min(absence.end, window.end) };
    for (const occurrence of Array.from(plainOccurrences(tx, event, away))) {
      updateInvitation(tx, occurrence, address, { response: "declined", comment: absence.declineMessage });
    }
  }
}

/** Lets rooms, and the calendars of people who are away, answer these invitations. */
export function answerAutomatically(tx: Tx, event: CalendarEvent, guests: readonly Attendee[]): void {
  if (event.status === "cancelled" || event.privateCopy) return;
  const window = lookAheadWindow(tx, event);
  tx.incidentally(() => {
    for (const { email, response, resource } of guests) {
      const calendar = resource || response === "needsAction" ? tx.find(calendars, { address: email }) : undefined;
      if (!calendar || calendar.id === event.calendar) continue;
      if (calendar.kind === "room") answerAsRoom(tx, event, calendar);
      else declineDuring(tx, absencesOn(tx, calendar, window), event, email, window);
    }
  });
}

/** Declines the invitations that an absence overlaps, if it asks for that. */
export function declineConflicts(tx: Tx, absence: CalendarEvent): void {
  if (absence.autoDecline !== "declineAllConflictingInvitations" || absence.status === "cancelled") return;
  const window = lookAheadWindow(tx, absence);
  const spans = [...plainOccurrences(tx, absence, window)];
  const { address } = tx.get(calendars, absence.calendar);
  tx.incidentally(() => {
    for (const { event, invitation } of eventsOnCalendar(tx, address, window)) {
      const isOpen = invitation && invitation.response !== "declined" && event.status !== "cancelled";
      if (isOpen) declineDuring(tx, spans, event, address, window);
    }
  });
}
