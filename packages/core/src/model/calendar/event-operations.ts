import {
  type ChangesOf,
  type Db,
  labelOf,
  OrgworldError,
  recordOf,
  type Ref,
  sameValue,
  type Tx,
} from "@orgworld/store";
import { actorOf, type Given } from "../acting.ts";
import { people } from "../company/tables.ts";
import { answerAutomatically, declineConflicts } from "./auto-replies.ts";
import { type Calendar, calendars, calendarUsers } from "./calendar-tables.ts";
import { addTombstone, exceptionsOf, inherited, removeTombstone, rowToChange, touch } from "./event-rows.ts";
import { type Attendee, attendees, type CalendarEvent, events } from "./event-tables.ts";
import { inheritedGuests, inviteAll, type Invitee, setGuests, updateInvitation } from "./invitations.ts";
import { occurrenceAt } from "./occurrences.ts";
import { timingOf } from "./timing.ts";

type Derived =
  | "organizer"
  | "creator"
  | "series"
  | "originalStart"
  | "lastEnd"
  | "revision"
  | "createdAt"
  | "updatedAt";
type Guests = { attendees?: readonly Invitee[] };

export type NewEvent = Given<typeof events, Derived, "calendar" | "timeZone"> & Guests;
export type EventEdit = Omit<ChangesOf<typeof events>, Derived | "calendar" | "eventType"> & Guests;

/** What an exception never takes over from its series. */
const NOT_INHERITED = [
  "start",
  "end",
  "allDay",
  "recurrence",
  "status",
  "lastEnd",
  "sequence",
  "revision",
  "updatedAt",
];

export function primaryCalendarOf(db: Db, who: Ref<"people" | "calendarUsers">): Calendar {
  const user = recordOf(db, calendarUsers, who);
  return db.get(calendars, db.find(calendars, { address: user.email }) ?? "calendars:0");
}

/** Books an event, by default on the actor's own calendar. With `recurrence` it is a series. */
export function createEvent(tx: Tx, { attendees: invitees = [], ...values }: NewEvent): CalendarEvent {
  const creator = recordOf(tx, calendarUsers, actorOf(tx));
  const calendar = values.calendar ? tx.get(calendars, values.calendar) : primaryCalendarOf(tx, creator);
  const timing = timingOf(tx, values, { timeZone: calendar.timeZone, eventType: values.eventType ?? "default" });
  const derived = {
    calendar,
    creator,
    organizer: calendar.kind === "primary" ? calendar.owner : creator,
    revision: tx.sequence,
    createdAt: tx.at,
    updatedAt: tx.at,
  };
  const event = tx.insert(events, Object.assign(values, timing, derived));
  answerAutomatically(tx, event, inviteAll(tx, event, invitees));
  declineConflicts(tx, event);
  return tx.get(events, event);
}

/** Resets guests' responses after a move, except the organiser's and any that the same edit gave. */
function resetResponses(tx: Tx, event: CalendarEvent, earlier: readonly Attendee[]): void {
  const { address } = tx.get(calendars, event.calendar);
  const answers = new Map(earlier.map(({ email, response }) => [email, response]));
  for (const guest of tx.where(attendees, { event: event.id })) {
    if (guest.email === address || answers.get(guest.email) !== guest.response) continue;
    tx.update(attendees, guest, { response: "needsAction", removed: false });
  }
}

function inheritedStatus(before: CalendarEvent, after: CalendarEvent, exception: CalendarEvent): EventEdit["status"] {
  if (after.status === "cancelled") return "cancelled";
  // Restoring a series restores only the occurrences that were cancelled with it.
  const isShared = before.status === "cancelled" ? exception.revision === before.revision : true;
  return isShared && exception.status === before.status ? after.status : undefined;
}

/** Carries a change to a series over to its exceptions, and drops those that the rule no longer has. */
function updateExceptions(tx: Tx, before: CalendarEvent, after: CalendarEvent, oldGuests: readonly Attendee[]): void {
  const guests = tx.where(attendees, { event: after.id });
  for (const exception of exceptionsOf(tx, before)) {
    const { start, end, originalStart } = exception;
    if (before.allDay !== after.allDay || !occurrenceAt(tx, after, originalStart ?? start)) {
      tx.delete(events, exception);
      continue;
    }
    const taken = Object.entries(inherited(before, after, exception)).filter(([key]) => !NOT_INHERITED.includes(key));
    const isUnmoved = start === originalStart && end - start === before.end - before.start;
    updateEvent(tx, exception, {
      ...Object.fromEntries(taken),
      end: isUnmoved ? start + after.end - after.start : end,
      status: inheritedStatus(before, after, exception),
      attendees: inheritedGuests(oldGuests, guests, tx.where(attendees, { event: exception.id })),
    });
  }
}

function isRemindersOnly(before: CalendarEvent, after: CalendarEvent): boolean {
  return sameValue({ ...before, reminders: after.reminders }, { ...after });
}

/** Changes an event, a whole series or one occurrence. A list of attendees replaces the old one. */
export function updateEvent(tx: Tx, ref: Ref<"events">, edit: EventEdit): CalendarEvent {
  const before = rowToChange(tx, ref);
  const earlier = tx.where(attendees, { event: before.id });
  const { attendees: invitees, endTimeZone, ...changes } = edit;
  const { timeZone, ...timing } = timingOf(tx, changes, before);
  if (before.series !== null && timing.recurrence !== null) {
    throw new OrgworldError("invalid-value", "One occurrence of a series cannot have a recurrence of its own.");
  }
  // Outside a series the zone is only a label, which clients overwrite without meaning to.
  tx.update(events, before, { ...changes, ...timing, timeZone: before.recurrence === null ? undefined : timeZone });
  const after = tx.incidentally(() => tx.update(events, before, { timeZone, endTimeZone }));
  const isMoved = after.start !== before.start || after.end !== before.end;
  if (invitees) setGuests(tx, after, invitees, isMoved);
  const guests = tx.where(attendees, { event: after.id });
  const hasSameGuests = guests.length === earlier.length && guests.every((guest, index) => guest === earlier[index]);
  if (after === before && hasSameGuests) return before;

  tx.incidentally(() => {
    for (const guest of guests) tx.update(attendees, guest, { lastEnd: after.lastEnd });
    if (isMoved) resetResponses(tx, after, earlier);
    updateExceptions(tx, before, after, earlier);
  });
  const hasNewRule = !sameValue(before.recurrence, after.recurrence);
  const isRestored = before.status === "cancelled" && after.status !== "cancelled";
  const hasNewTimes = isMoved || isRestored || (hasNewRule && after.lastEnd >= before.lastEnd);
  const known = new Set(hasNewTimes ? [] : earlier.map(({ id }) => id));
  const asked = tx.where(attendees, { event: after.id }).filter(({ id }) => !known.has(id));
  answerAutomatically(tx, after, asked);
  if (hasNewTimes || after.autoDecline !== before.autoDecline) declineConflicts(tx, after);
  const isRescheduled = isMoved || hasNewRule || after.status !== before.status;
  return touch(tx, after, {
    sequence: Math.max(after.sequence, before.sequence + Number(isRescheduled)),
    ...(hasSameGuests && isRemindersOnly(before, after) && { updatedAt: before.updatedAt }),
  });
}

/** Calendar keeps a deleted event, as cancelled. */
export function cancelEvent(tx: Tx, event: Ref<"events">): CalendarEvent {
  return updateEvent(tx, event, { status: "cancelled" });
}

/** Hands an event or a whole series to another calendar, and so to another organiser. */
export function transferEvent(tx: Tx, ref: Ref<"events">, to: Ref<"calendars">): CalendarEvent {
  const event = rowToChange(tx, ref);
  if (event.series !== null) {
    throw new OrgworldError("constraint", `${labelOf(tx, event.id)} is one occurrence. Transfer its whole series.`);
  }
  const source = tx.get(calendars, event.calendar);
  const destination = tx.get(calendars, to);
  if (source === destination) return event;
  tx.update(events, event, { calendar: destination });
  for (const row of [event, ...exceptionsOf(tx, event)]) {
    addTombstone(tx, row, source.address);
    removeTombstone(tx, row, destination.address);
    touch(tx, row, {
      calendar: destination,
      organizer: destination.kind === "primary" ? destination.owner : undefined,
    });
  }
  return tx.get(events, event);
}

/** Answers the actor's invitation to an event, a whole series or one occurrence. */
export function respondToEvent(
  tx: Tx,
  event: Ref<"events">,
  response: Attendee["response"],
  comment?: string,
): Attendee {
  return updateInvitation(tx, event, tx.get(people, actorOf(tx)).email, { response, comment });
}
