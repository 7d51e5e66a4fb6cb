import { DAY, fromWall, HOUR, MINUTE, startOf, toWall } from "@orgworld/store";
import { type Attendee, attendees, type CalendarEvent, events } from "../../model/calendar/tables.ts";
import type { Person } from "../../model/company/tables.ts";
import type { Squad } from "../organisation.ts";
import type { Scene } from "../storyline.ts";
import wording from "../wording/meetings.json" with { type: "json" };

export interface RecurringMeeting {
  readonly organiser: Person;
  readonly guests: readonly Person[];
  readonly summary: string;
  readonly minutes: number;
  readonly every: string;
  /** 1 for Monday. */
  readonly weekday: number;
  readonly hour: number;
}

const DAYS = ["SU", "MO", "TU", "WE", "TH", "FR"];
const ONE_TO_ONE_HOURS = [12, 16, 16.5];

/** Its first occurrence is next week. */
export function startSeries(
  scene: Scene,
  { organiser, guests, summary, minutes, every, weekday, hour }: RecurringMeeting,
): CalendarEvent {
  const { timeZone } = organiser;
  const start = fromWall(startOf("week", toWall(scene.time, timeZone), 1) + weekday * DAY + hour * HOUR, timeZone);
  const days = every === "day" ? DAYS.slice(1).join() : DAYS[weekday];
  const invited = [...new Set([organiser, ...guests])].map(({ email }) => ({ email, response: "accepted" as const }));
  const recurrence = [`RRULE:FREQ=WEEKLY;${every === "fortnight" ? "INTERVAL=2;" : ""}BYDAY=${days}`];
  return scene.as(organiser).createEvent({
    summary,
    start,
    end: start + minutes * MINUTE,
    recurrence,
    attendees: invited,
    hasConference: true,
  });
}

/** `place` counts the lead's reports, so that their times differ. */
export function startOneToOne(scene: Scene, { lead }: Squad, report: Person, place: number): CalendarEvent {
  scene.know({ lead, report });
  const slot = {
    weekday: 1 + (place % 5),
    hour: ONE_TO_ONE_HOURS[Math.floor(place / 5) % ONE_TO_ONE_HOURS.length] ?? 12,
  };
  return startSeries(scene, {
    organiser: lead,
    guests: [report],
    summary: scene.write(wording.oneToOne),
    minutes: 30,
    every: "week",
    ...slot,
  });
}

/** The series that someone is invited to and that have not ended. */
export function seriesOf({ db, time }: Scene, { email }: Person): CalendarEvent[] {
  const invitations = [...db.scan(attendees, ["email", "lastEnd"], email, { from: time })];
  return invitations.map(({ event }) => db.get(events, event)).filter(({ recurrence }) => recurrence !== null);
}

export function isOneToOne({ summary }: CalendarEvent): boolean {
  return / \/ |1:1/.test(summary);
}

export function guestsOf({ db }: Scene, { id }: CalendarEvent): Attendee[] {
  return db.where(attendees, { event: id });
}
