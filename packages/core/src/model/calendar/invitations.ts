import { type Db, idIn, labelOf, OrgworldError, type Ref, tableNameOf, type Tx } from "@orgworld/store";
import type { Given } from "../acting.ts";
import { people } from "../company/tables.ts";
import { calendars } from "./calendar-tables.ts";
import { addTombstone, exceptionsOf, inherited, removeTombstone, rowToChange, touch } from "./event-rows.ts";
import { type Attendee, attendees, type CalendarEvent } from "./event-tables.ts";

export type Invitation = Given<typeof attendees, "event" | "person" | "lastEnd">;
export type InvitationEdit = Partial<Omit<Invitation, "email">>;
/** A person, a room, an e-mail address, or an address with the invitation's details. */
export type Invitee = Ref<"people"> | Ref<"calendars"> | `${string}@${string}` | Invitation;

function attendeeToInvitation({
  id: _id,
  event: _event,
  person: _person,
  lastEnd: _end,
  ...rest
}: Attendee): Invitation {
  return rest;
}

function toInvitation(db: Db, invitee: Invitee): Invitation {
  const id = idIn(invitee);
  if (id && tableNameOf(id) === "calendars") return { email: db.get(calendars, invitee as Ref<"calendars">).address };
  if (id && tableNameOf(id) === "attendees") return attendeeToInvitation(invitee as Attendee);
  if (id) return { email: db.get(people, invitee as Ref<"people">).email };
  const given = typeof invitee === "string" ? { email: invitee } : (invitee as Invitation);
  return { ...given, email: String(given.email).toLowerCase() };
}

function invite(tx: Tx, event: CalendarEvent, invitation: Invitation): Attendee {
  const person = tx.find(people, { email: invitation.email });
  const calendar = person ? undefined : tx.find(calendars, { address: invitation.email });
  const room = calendar?.kind === "room" && {
    name: calendar.summary,
    resource: true,
    response: "needsAction" as const,
  };
  return tx.insert(attendees, Object.assign({}, invitation, room || {}, { event, person, lastEnd: event.lastEnd }));
}

function invitationsByEmail(db: Db, invitees: readonly Invitee[]): Map<string, Invitation> {
  return new Map(invitees.map((each) => toInvitation(db, each)).map((each) => [each.email, each]));
}

export function inviteAll(tx: Tx, event: CalendarEvent, invitees: readonly Invitee[]): Attendee[] {
  return Array.from(invitationsByEmail(tx, invitees).values(), (invitation) => invite(tx, event, invitation));
}

/** Replaces the guest list. Those who stay keep their rows. */
export function setGuests(tx: Tx, event: CalendarEvent, invitees: readonly Invitee[], isMoved: boolean): void {
  const wanted = invitationsByEmail(tx, invitees);
  for (const current of tx.where(attendees, { event: event.id })) {
    const kept = wanted.get(current.email);
    wanted.delete(current.email);
    if (!kept) {
      tx.delete(attendees, current);
      addTombstone(tx, event, current.email);
      continue;
    }
    const { response, resource: _resource, ...details } = kept;
    tx.update(attendees, current, details);
    // A room answers for itself.
    if (response === undefined || current.resource) continue;
    const answer = (): Attendee => tx.update(attendees, current, { response });
    if (isMoved && response === "needsAction") tx.incidentally(answer);
    else answer();
  }
  for (const invitation of wanted.values()) {
    invite(tx, event, invitation);
    removeTombstone(tx, event, invitation.email);
  }
}

/** The guests of an exception once its series' guests have changed. */
export function inheritedGuests(
  before: readonly Attendee[],
  after: readonly Attendee[],
  own: readonly Attendee[],
): Invitation[] {
  const byEmail = (guests: readonly Attendee[]): Map<string, Invitation> =>
    new Map(guests.map((guest) => [guest.email, attendeeToInvitation(guest)]));
  const old = byEmail(before);
  const fresh = byEmail(after);
  const kept = byEmail(own);
  for (const email of old.keys()) if (!fresh.has(email)) kept.delete(email);
  for (const [email, guest] of fresh) {
    const earlier = old.get(email);
    const current = kept.get(email);
    if (earlier && current) kept.set(email, { ...current, ...inherited(earlier, guest, current) });
    else if (!earlier && !current) kept.set(email, guest);
  }
  return [...kept.values()];
}

/** Changes one guest's answer, or what belongs to their copy alone. */
export function updateInvitation(tx: Tx, ref: Ref<"events">, email: string, changes: InvitationEdit): Attendee {
  const event = rowToChange(tx, ref);
  const before = tx.find(attendees, { event: event.id, email });
  if (!before) throw new OrgworldError("constraint", `${email} is not invited to ${labelOf(tx, event.id)}.`);
  const after = tx.update(attendees, before, changes);
  if (after === before) return before;
  touch(tx, event);
  tx.incidentally(() => {
    for (const exception of exceptionsOf(tx, event)) {
      const own = tx.find(attendees, { event: exception.id, email });
      if (own && tx.update(attendees, own, inherited(before, after, own)) !== own) touch(tx, exception);
    }
  });
  return after;
}
