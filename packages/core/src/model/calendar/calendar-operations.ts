import {
  type ChangesOf,
  checkedZone,
  type Db,
  idIn,
  OrgworldError,
  recordOf,
  type Ref,
  type Tx,
} from "@orgworld/store";
import { actorOf, type Given } from "../acting.ts";
import { companyOf, people } from "../company/tables.ts";
import { cipherFor } from "../id-cipher.ts";
import {
  type Calendar,
  type CalendarRole,
  calendars,
  type CalendarShare,
  calendarShares,
  type CalendarSubscription,
  calendarSubscriptions,
  type CalendarUser,
  calendarUsers,
} from "./calendar-tables.ts";
import { cancelEvent } from "./event-operations.ts";
import { events } from "./event-tables.ts";

export type NewCalendar = Given<typeof calendars, "address" | "kind" | "owner" | "deleted" | "revision", "timeZone">;
export type SubscriptionEdit = Omit<ChangesOf<typeof calendarSubscriptions>, "user" | "calendar" | "revision">;
type Audience = Pick<CalendarShare, "scope" | "grantee">;
/** A person, an e-mail address, everyone at the company, the public, or a rule's own scope. */
export type Sharee = Ref<"people"> | `${string}@${string}` | "company" | "public" | Audience;

function insertCalendar(tx: Tx, kind: "secondary" | "room", values: NewCalendar): Calendar {
  const owner = recordOf(tx, calendarUsers, actorOf(tx));
  const { random } = cipherFor(tx, "calendars");
  const code = random.code(tx.next("calendar addresses"), "0123456789abcdef", kind === "room" ? 28 : 64);
  const address = `c_${code}@${kind === "room" ? "resource" : "group"}.calendar.google.com`;
  const timeZone = checkedZone("calendars.timeZone", values.timeZone ?? owner.timeZone);
  return tx.insert(calendars, { ...values, address, kind, owner, timeZone });
}

/** A secondary calendar, which only the actor can see until it is shared. */
export function createCalendar(tx: Tx, values: NewCalendar): Calendar {
  const calendar = insertCalendar(tx, "secondary", values);
  tx.incidentally(() => subscribeToCalendar(tx, calendar));
  return calendar;
}

/** A room that anyone at the company can book by inviting it. It declines when it is taken. */
export function createRoom(tx: Tx, values: NewCalendar): Calendar {
  const room = insertCalendar(tx, "room", values);
  tx.incidentally(() => shareCalendar(tx, room, "company"));
  return room;
}

export function updateCalendar(tx: Tx, ref: Ref<"calendars">, changes: Partial<NewCalendar>): Calendar {
  if (changes.timeZone !== undefined) checkedZone("calendars.timeZone", changes.timeZone);
  const calendar = tx.get(calendars, ref);
  const changed = tx.update(calendars, calendar, changes);
  return changed === calendar ? calendar : tx.update(calendars, calendar, { revision: tx.sequence });
}

/** Its events are cancelled, and it leaves every calendar list. */
export function deleteCalendar(tx: Tx, ref: Ref<"calendars">): Calendar {
  const calendar = tx.get(calendars, ref);
  if (calendar.kind === "primary") throw new OrgworldError("constraint", "A primary calendar cannot be deleted.");
  tx.incidentally(() => {
    for (const event of tx.where(events, { calendar: calendar.id, series: null })) cancelEvent(tx, event);
    for (const entry of tx.where(calendarSubscriptions, { calendar: calendar.id })) {
      updateSubscription(tx, entry, { deleted: true });
    }
  });
  return tx.update(calendars, calendar, { deleted: true });
}

function audienceOf(db: Db, sharee: Sharee): Audience {
  if (sharee === "company") return { scope: "domain", grantee: companyOf(db).domain };
  if (sharee === "public") return { scope: "default", grantee: "" };
  if (idIn(sharee)) return { scope: "user", grantee: db.get(people, sharee as Ref<"people">).email };
  const { scope, grantee } =
    typeof sharee === "string" ? { scope: "user" as const, grantee: sharee } : (sharee as Audience);
  return { scope, grantee: String(grantee).toLowerCase() };
}

/** Gives access, or changes it; the role `"none"` takes it away. It adds nothing to anyone's calendar list. */
export function shareCalendar(
  tx: Tx,
  ref: Ref<"calendars">,
  sharee: Sharee,
  role: CalendarRole = "reader",
): CalendarShare {
  const key = { calendar: tx.get(calendars, ref).id, ...audienceOf(tx, sharee) };
  const share = tx.find(calendarShares, key);
  if (share) return share.role === role ? share : tx.update(calendarShares, share, { role, revision: tx.sequence });
  const person = key.scope === "user" ? tx.find(people, { email: key.grantee }) : undefined;
  return tx.insert(calendarShares, { ...key, person, role, revision: tx.sequence });
}

export function updateSubscription(
  tx: Tx,
  entry: CalendarSubscription,
  changes: SubscriptionEdit,
): CalendarSubscription {
  const changed = tx.update(calendarSubscriptions, entry, changes);
  return changed === entry ? entry : tx.update(calendarSubscriptions, entry, { revision: tx.sequence });
}

/** Puts a calendar on the actor's calendar list, or changes how it shows there. */
export function subscribeToCalendar(
  tx: Tx,
  ref: Ref<"calendars">,
  settings: SubscriptionEdit = {},
): CalendarSubscription {
  const key = { user: recordOf(tx, calendarUsers, actorOf(tx)).id, calendar: tx.get(calendars, ref).id };
  const entry = tx.find(calendarSubscriptions, key);
  if (entry) return updateSubscription(tx, entry, { deleted: false, ...settings });
  return tx.insert(calendarSubscriptions, { ...settings, ...key, revision: tx.sequence });
}

/** For a leaver. Their token stops working, and their calendar and their meetings stay. */
export function suspendCalendarUser(tx: Tx, who: Ref<"people" | "calendarUsers">): CalendarUser {
  return tx.update(calendarUsers, recordOf(tx, calendarUsers, who), { suspended: true });
}
