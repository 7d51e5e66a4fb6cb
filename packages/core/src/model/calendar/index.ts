import {
  createCalendar,
  createRoom,
  deleteCalendar,
  shareCalendar,
  subscribeToCalendar,
  suspendCalendarUser,
  updateCalendar,
} from "./calendar-operations.ts";
import { calendars, calendarShares, calendarSubscriptions, calendarUsers } from "./calendar-tables.ts";
import { cancelEvent, createEvent, respondToEvent, transferEvent, updateEvent } from "./event-operations.ts";
import { attendees, events, eventTombstones } from "./event-tables.ts";
import { cancelOccurrence, endSeries, respondToOccurrence, updateOccurrence } from "./series-operations.ts";

export * from "./availability.ts";
export * from "./calendar-operations.ts";
export * from "./event-operations.ts";
export * from "./ids.ts";
export { type Invitation, type InvitationEdit, type Invitee, updateInvitation } from "./invitations.ts";
export * from "./occurrences.ts";
export * from "./provision.ts";
export { parseRecurrence } from "./recurrence-lines.ts";
export * from "./series-operations.ts";
export * from "./tables.ts";

export const calendarTables = {
  calendarUsers,
  calendars,
  calendarShares,
  calendarSubscriptions,
  events,
  attendees,
  eventTombstones,
};

export const calendarOperations = {
  createEvent,
  updateEvent,
  cancelEvent,
  transferEvent,
  respondToEvent,
  updateOccurrence,
  cancelOccurrence,
  respondToOccurrence,
  endSeries,
  createCalendar,
  createRoom,
  updateCalendar,
  deleteCalendar,
  shareCalendar,
  subscribeToCalendar,
  suspendCalendarUser,
};
