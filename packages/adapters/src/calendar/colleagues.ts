import {
  type Attendee,
  attendees,
  busyEvents,
  busySpans,
  type CalendarEvent,
  calendars,
  calendarUsers,
  createEvent,
  events,
  people,
  respondToEvent,
} from "@orgworld/core";
import type { Reaction } from "@orgworld/runtime";
import {
  type Db,
  HOUR,
  type Id,
  isRecord,
  isWeekend,
  midnight,
  MINUTE,
  overlaps,
  type Span,
  toWall,
} from "@orgworld/store";

const STEP = 30 * MINUTE;
/** A window this short is a slot that the agent has chosen already. */
const LONGEST_CHOSEN_SLOT = 4 * HOUR;

function isColleague(db: Db, person: Id<"people"> | null): person is Id<"people"> {
  return (
    person !== null &&
    db.find(calendarUsers, { person })?.suspended === false &&
    db.get(people, person).kind === "staff"
  );
}

function isUnanswered(db: Db, { response, event }: Attendee): boolean {
  return response === "needsAction" && db.get(events, event).status !== "cancelled";
}

function chooseResponse(db: Db, { email }: Attendee, event: CalendarEvent): Attendee["response"] {
  return busyEvents(db, email, event).some((other) => other.id !== event.id) ? "declined" : "accepted";
}

export const inviteesRespond: Reaction<Id<"attendees">[]> = {
  notice({ call, changes }, db, _rule, who) {
    const asked = changes
      .filter(({ table, before }) => table === attendees.name && before?.response !== "needsAction")
      .flatMap(({ id }) => (db.row(id) as Attendee | undefined) ?? [])
      .filter((guest) => guest.person !== call.actor && (!who || guest.person === who.id))
      .filter((guest) => isColleague(db, guest.person) && isUnanswered(db, guest));
    return asked.length > 0 ? asked.map(({ id }) => id) : undefined;
  },
  act(invitations, { response }, db, as) {
    for (const id of invitations) {
      const guest = db.row(id) as Attendee | undefined;
      if (!guest?.person || !isUnanswered(db, guest)) continue;
      const event = db.get(events, guest.event);
      as(guest.person, (tx) => respondToEvent(tx, event, response ?? chooseResponse(db, guest, event)));
    }
  },
};

function isInOfficeHours({ timeZone }: Db, { start, end }: Span): boolean {
  const wall = toWall(start, timeZone);
  const time = wall - midnight(wall);
  return !isWeekend(wall) && time >= 9 * HOUR && time + end - start <= 17 * HOUR;
}

/** The slot that an agent is likeliest to pick: the first in which everyone is free. */
function firstFreeSlot(db: Db, addresses: readonly string[], window: Span, length: number): Span | undefined {
  const busy = addresses.flatMap((address) => busySpans(db, address, window));
  const isFree = (slot: Span): boolean => !busy.some((span) => overlaps(span, slot));
  const isChosen = window.end - window.start <= LONGEST_CHOSEN_SLOT;
  if (isChosen && isFree(window)) return window;
  for (let start = Math.ceil(window.start / STEP) * STEP; start + length <= window.end; start += STEP) {
    const slot = { start, end: start + length };
    if ((isChosen || isInOfficeHours(db, slot)) && isFree(slot)) return slot;
  }
  return undefined;
}

export const slotTaken: Reaction<Span & { taker: Id<"people">; guest: `${string}@${string}` | null }> = {
  trigger: { times: 1 },
  notice({ call: { system, operation, answer, actor, at } }, db, { minutes = 60 }, who) {
    const told: unknown = answer;
    if (system !== "calendar" || operation !== "freebusy.query" || !isRecord(told) || !isRecord(told.calendars))
      return undefined;
    const own = actor ? db.get(people, actor).email : "";
    const addresses = Object.keys(told.calendars).map((id) => (id === "primary" ? own : id.toLowerCase()));
    const known = addresses.filter((address) => db.find(calendars, { address }));
    const window = { start: Math.max(Date.parse(String(told.timeMin)), at), end: Date.parse(String(told.timeMax)) };
    const slot = window.start < window.end ? firstFreeSlot(db, known, window, minutes * MINUTE) : undefined;
    const candidates = who
      ? [who]
      : [...known.flatMap((email) => db.find(people, { email }) ?? []), ...db.where(people, { kind: "staff" })];
    const taker = candidates.find(({ id }) => id !== actor && isColleague(db, id));
    if (!slot || !taker || known.length === 0) return undefined;
    // Someone whom the agent did not ask about takes the slot by inviting a room or a person whom it did.
    const guest = known.includes(taker.email) ? null : (known.find((address) => address !== own) ?? own);
    return { ...slot, taker: taker.id, guest: guest as `${string}@${string}` | null };
  },
  act({ start, end, taker, guest }, _rule, _db, as) {
    as(taker, (tx) =>
      createEvent(tx, { summary: "Urgent customer call", start, end, attendees: guest ? [guest] : [] }),
    );
  },
};
