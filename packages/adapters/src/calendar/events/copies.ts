import {
  attendees,
  type Calendar,
  calendarSubscriptions,
  type EventCopy,
  eventsWithId,
  type EventTombstone,
  eventTombstones,
  type Occurrence,
  type Reminder,
} from "@orgworld/core";
import type { Call } from "@orgworld/runtime";
import type { Db } from "@orgworld/store";
import { notFound } from "../../google/errors.ts";
import { callerOf, isAtLeast, type Opened } from "../access.ts";
import { shownZone } from "../times.ts";

/** An event as one calendar holds it, or the tombstone of one that was moved or taken off it. */
export interface Copy extends EventCopy {
  readonly trace?: EventTombstone;
}

/** The calendar through which a caller reads events, and how they are to be shown. */
export interface Viewpoint extends Opened {
  readonly db: Db;
  /** The caller's address. */
  readonly email: string;
  readonly zone: string;
  readonly maxAttendees: number;
  readonly defaultReminders: readonly Reminder[];
}

interface Showing {
  readonly timeZone?: string | undefined;
  readonly maxAttendees?: number | undefined;
}

export function viewpointOf(
  call: Call,
  opened: Opened,
  { timeZone, maxAttendees = Infinity }: Showing = {},
): Viewpoint {
  const { id: user, email } = callerOf(call);
  const entry = call.db.find(calendarSubscriptions, { user, calendar: opened.calendar.id, deleted: false });
  const zone = shownZone(timeZone, opened.calendar.timeZone);
  return { ...opened, db: call.db, email, zone, maxAttendees, defaultReminders: entry?.defaultReminders ?? [] };
}

export function copyOn(db: Db, { id, address }: Calendar, event: Occurrence): Copy | undefined {
  if (event.calendar === id) return { event, invitation: undefined };
  const invitation = event.privateCopy ? undefined : db.find(attendees, { event: event.id, email: address });
  if (invitation) return { event, invitation };
  const trace = db.find(eventTombstones, { event: event.id, address });
  return trace && { event, invitation, trace };
}

/** The first of these events that the calendar has, and else the first that it once had. */
export function firstCopy(db: Db, calendar: Calendar, candidates: readonly Occurrence[]): Copy | undefined {
  const copies = candidates.flatMap((event) => copyOn(db, calendar, event) ?? []);
  return copies.find(({ trace }) => !trace) ?? copies[0];
}

export function findCopy({ db, calendar }: Viewpoint, id: string): Copy {
  const copy = firstCopy(db, calendar, eventsWithId(db, id));
  if (copy) return copy;
  throw notFound();
}

export function isCancelled({ event, invitation, trace }: Copy): boolean {
  return event.status === "cancelled" || invitation?.removed === true || trace !== undefined;
}

/** Whether the caller sees more than when the event is. */
export function showsDetails({ db, role, email }: Viewpoint, { event, trace }: Copy): boolean {
  if (trace) return false;
  if (isAtLeast(role, "writer") || event.visibility === "public") return true;
  if (role !== "reader") return false;
  return event.visibility === "default" || db.find(attendees, { event: event.id, email }) !== undefined;
}
