import type { Tx } from "@orgworld/store";
import type { Person } from "../company/tables.ts";
import { shareCalendar } from "./calendar-operations.ts";
import { calendars, calendarSubscriptions, calendarUsers } from "./calendar-tables.ts";

const PRIMARY_ENTRY = {
  colorId: "14",
  defaultReminders: [{ method: "popup", minutes: 10 }],
  notifications: ["eventCreation", "eventChange", "eventCancellation", "eventResponse"],
} as const;

/** What a new member of staff gets in Calendar: a calendar that colleagues can read. */
export function provisionCalendar(tx: Tx, person: Person): void {
  const { name, email, timeZone } = person;
  const user = tx.insert(calendarUsers, { person, name, email, timeZone });
  const calendar = tx.insert(calendars, { address: email, kind: "primary", owner: user, summary: email, timeZone });
  tx.insert(calendarSubscriptions, { ...PRIMARY_ENTRY, user, calendar, revision: tx.sequence });
  shareCalendar(tx, calendar, "company");
}
