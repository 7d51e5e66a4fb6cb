import {
  attendees,
  type CalendarEvent,
  calendarEventId,
  createEvent,
  type EventEdit,
  type Invitation,
  type InvitationEdit,
  type NewEvent,
  updateEvent,
  updateInvitation,
} from "@orgworld/core";
import type { Call } from "@orgworld/runtime";
import { type JsonObject, sameValue } from "@orgworld/store";
import type { QueryOf } from "../../google/define.ts";
import { invalid, readChoice } from "../../google/errors.ts";
import { query } from "../../google/parameters.ts";
import { callingUser } from "../access.ts";
import { brokenRule, forbidden } from "../errors.ts";
import type { WireConference, WireEvent } from "../resources/event.ts";
import { MEET } from "../wire/calendar.ts";
import { wireEvent } from "../wire/event.ts";
import { type Copy, findCopy, type Viewpoint } from "./copies.ts";
import { checkEventType, EVENT_TYPES } from "./event-types.ts";
import { type Draft, readEvent, withoutNulls } from "./read-event.ts";

export const NOTIFYING = { sendNotifications: query.flag, sendUpdates: query.oneOf("all", "externalOnly", "none") };
export const SUPPORTING = { conferenceDataVersion: query.integer(0, 1), supportsAttachments: query.flag };
export type WriteCall = Call<string, Partial<QueryOf<typeof NOTIFYING & typeof SUPPORTING>>>;

export function readNotification({ query: { sendUpdates, sendNotifications } }: WriteCall): Pick<EventEdit, "emailed"> {
  const audience = sendUpdates ?? (sendNotifications ? "all" : "none");
  return audience === "none" ? {} : { emailed: audience };
}

function notOrganizer(): Error {
  return forbidden("forbiddenForNonOrganizer", "Shared properties can only be changed by the organizer of the event.");
}

/** Only what differs is written, so that sending an event back as it came changes nothing. */
function differences<Shape extends object>(before: Shape, after: Shape): Partial<Shape> {
  const changed: Partial<Shape> = {};
  for (const key in after) if (!sameValue(before[key], after[key])) changed[key] = after[key];
  return changed;
}

function isEmpty(changes: object): boolean {
  return Object.keys(changes).length === 0;
}

/** Without `conferenceDataVersion=1`, whatever the body says about a conference is ignored. */
function conferenceEdit(call: WriteCall, asked: WireEvent, current: WireEvent): EventEdit {
  const [data, held] = [asked, current].map(
    ({ conferenceData }) => withoutNulls(conferenceData ?? {}) as WireConference,
  );
  if (call.query.conferenceDataVersion !== 1 || !data || sameValue(data, held)) return {};
  const { createRequest, entryPoints, conferenceSolution } = data;
  if (createRequest && (!held?.createRequest || createRequest.requestId !== held.createRequest.requestId)) {
    const isAllowed = (createRequest.conferenceSolutionKey?.type ?? MEET) === MEET && !callingUser(call).serviceAccount;
    if (!isAllowed) throw invalid("Invalid conference type value.");
    return { hasConference: true, conference: { createRequest: { requestId: createRequest.requestId ?? "" } } };
  }
  if (entryPoints?.length && conferenceSolution) return { hasConference: true, conference: data as JsonObject };
  if (entryPoints?.length || conferenceSolution) throw invalid("Invalid conference data.");
  // The same request again is ignored.
  return createRequest ? {} : { hasConference: false, conference: null };
}

function readAsked(call: WriteCall, asked: WireEvent, current: WireEvent, zone: string): Draft {
  const attachments = call.query.supportsAttachments ? asked.attachments : current.attachments;
  return readEvent({ ...asked, attachments, eventType: current.eventType ?? asked.eventType }, zone);
}

function requireMayInvite(call: WriteCall, guests: readonly Invitation[]): void {
  if (guests.length === 0 || !callingUser(call).serviceAccount) return;
  const message = "Service accounts cannot invite attendees without Domain-Wide Delegation of Authority.";
  throw forbidden("forbiddenForServiceAccounts", message);
}

export function insertEvent(call: WriteCall, { calendar }: Viewpoint, asked: WireEvent, more: Partial<NewEvent>): Copy {
  const eventType = readChoice(asked.eventType, EVENT_TYPES) ?? "default";
  if (eventType === "fromGmail") throw brokenRule("eventTypeRestriction", "Events of this type cannot be created.");
  const draft = readAsked(call, asked, {}, calendar.timeZone);
  checkEventType(eventType, calendar, draft);
  if (!more.privateCopy) requireMayInvite(call, draft.guests);
  const { times, content, permissions, own, guests } = draft;
  const event = createEvent(call.db, {
    ...times,
    ...content,
    ...permissions,
    ...own,
    ...conferenceEdit(call, asked, {}),
    ...readNotification(call),
    ...more,
    extras: more.extras ? { ...content.extras, ...more.extras } : content.extras,
    calendar,
    eventType,
    sequence: Math.max(asked.sequence ?? 0, 0),
    attendees: guests,
  });
  return { event, invitation: undefined };
}

/** The part of a guest's entry that is theirs to change. */
function pickResponse(guest: Invitation): InvitationEdit {
  const { response = "needsAction", comment = null, additionalGuests = 0 } = guest;
  return { response, comment, additionalGuests };
}

/** The guest list after a guest's change, or undefined if it stays. Nobody answers for anyone else. */
function mergeGuestList(call: WriteCall, event: CalendarEvent, self: string, asked: Draft): Invitation[] | undefined {
  const stored = call.db.where(attendees, { event: event.id }).map(({ email }) => email);
  const known = new Set(stored);
  const listed = new Set(asked.guests.map(({ email }) => email));
  const added = asked.guests.filter(({ email }) => !known.has(email));
  if (added.length > 0 && !event.guestsCanInviteOthers && !event.guestsCanModify) throw notOrganizer();
  const mayRemove = event.guestsCanModify && event.guestsCanSeeOtherGuests;
  const kept = stored.filter((email) => !mayRemove || email === self || listed.has(email));
  if (added.length === 0 && kept.length === stored.length) return undefined;
  return [
    ...kept.map((email) => ({ email })),
    ...added.map((guest) => ({ ...guest, response: "needsAction" as const })),
  ];
}

/** Makes the event what was asked for, as far as this calendar's copy may. `ask` is given the event as it stands. */
export function changeEvent(
  call: WriteCall,
  seen: Viewpoint,
  copy: Copy,
  ask: (current: WireEvent) => WireEvent,
): Copy {
  const { event, invitation } = copy;
  const { db } = call;
  const self = seen.calendar.address;
  const current = wireEvent({ ...seen, maxAttendees: Infinity }, copy);
  const asked = ask(current);
  if (asked.eventType && asked.eventType !== event.eventType) throw invalid("Event type cannot be changed.");
  const zone = event.allDay || invitation ? event.timeZone : seen.calendar.timeZone;
  const before = readEvent(current, zone);
  const after = readAsked(call, asked, current, zone);
  if (event.series !== null && after.times.recurrence) throw invalid("Invalid recurrence rule.");
  checkEventType(event.eventType, seen.calendar, after, before);

  const { status, ...content } = differences(before.content, after.content);
  // An imported event's organiser is stored among its extras, and no update changes it.
  if (content.extras !== undefined && event.extras?.organizer) {
    content.extras = { ...content.extras, organizer: event.extras.organizer };
  }
  const shared = {
    ...(!sameValue(before.times, after.times) && after.times),
    ...content,
    ...conferenceEdit(call, asked, current),
  };
  const permissions = differences(before.permissions, after.permissions);
  const own = differences(before.own, after.own);
  const [answered, answering] = [before, after].map(({ guests }) => guests.find(({ email }) => email === self));
  const answer = answered && answering ? differences(pickResponse(answered), pickResponse(answering)) : {};
  const isListed = !asked.attendeesOmitted && !sameValue(before.guests, after.guests);
  if (isListed && !event.privateCopy) requireMayInvite(call, after.guests);

  let edit: EventEdit;
  let personal: InvitationEdit;
  if (invitation) {
    if (!isEmpty(permissions) || (!isEmpty(shared) && !event.guestsCanModify)) throw notOrganizer();
    const guests = isListed ? mergeGuestList(call, event, self, after) : undefined;
    const removal = status === "cancelled" ? { removed: true, response: "declined" as const } : { removed: false };
    edit = { ...shared, ...(guests && { attendees: guests }) };
    personal = { ...own, ...answer, ...(status && removal) };
  } else {
    const sequence = asked.sequence ?? 0;
    const guests = isListed && { attendees: after.guests };
    edit = { ...shared, ...permissions, ...own, ...guests, ...(status && { status }) };
    if (sequence > event.sequence) edit.sequence = sequence;
    personal = isListed ? {} : answer;
  }
  if (!isEmpty(edit)) updateEvent(db, event, { ...edit, ...readNotification(call) });
  if (!isEmpty(personal)) updateInvitation(db, event, self, personal);
  return findCopy(seen, calendarEventId(db, event));
}

/** A guest who deletes an invitation declines it, and loses only their own copy. */
export function deleteCopy(call: WriteCall, { event, invitation }: Copy): void {
  if (invitation) updateInvitation(call.db, event, invitation.email, { response: "declined", removed: true });
  else updateEvent(call.db, event, { status: "cancelled", ...readNotification(call) });
}
