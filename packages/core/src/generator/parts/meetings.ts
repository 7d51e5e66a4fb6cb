import { DAY, fromWall, HOUR, isWeekend, midnight, MINUTE, type Random, type Span, toWall } from "@orgworld/store";
import { busyEvents } from "../../model/calendar/availability.ts";
import type { Invitation } from "../../model/calendar/invitations.ts";
import { type CalendarEvent, events } from "../../model/calendar/tables.ts";
import type { Person } from "../../model/company/tables.ts";
import type { Channel } from "../../model/slack/tables.ts";
import type { Scene, Steps } from "../storyline.ts";
import wording from "../wording/meetings.json" with { type: "json" };
import { knowDayAndTime } from "./words.ts";

export interface Meeting {
  readonly organiser: Person;
  readonly guests: readonly Person[];
  readonly summary: string;
  readonly description?: string | undefined;
  readonly minutes: number;
  /** The first day on which it may be. Defaults to tomorrow. */
  readonly from?: number | undefined;
  /** How many days it may be after that. */
  readonly within?: number;
  readonly inRoom?: boolean;
}

const TRIES_FOR_A_FREE_SLOT = 6;
const LONGEST_LEAVE = 21;
/** People check only the first few calendars, which is how real ones come to clash. */
const CALENDARS_CHECKED = 2;

function findSlot(scene: Scene, meeting: Meeting, random: Random): Span {
  const { organiser, guests, minutes, from = scene.time + DAY, within = 6 } = meeting;
  const checked = [organiser, ...guests.filter(({ kind }) => kind === "staff")].slice(0, CALENDARS_CHECKED);
  for (let attempt = 0; ; attempt++) {
    const source = random.at("slot", attempt);
    const late = Math.max(0, attempt - TRIES_FOR_A_FREE_SLOT) % LONGEST_LEAVE;
    let day = midnight(toWall(from, organiser.timeZone)) + (source.int("day", 0, within) + late) * DAY;
    while (isWeekend(day)) day += source.int("past the weekend", 2, 3) * DAY;
    const start = fromWall(day + 9.5 * HOUR + source.int("time", 0, 13) * 30 * MINUTE, organiser.timeZone);
    const slot = { start, end: start + minutes * MINUTE };
    // An organiser who is away for longer than any leave is leaving, and books it all the same.
    if (scene.isAway(organiser, start) && attempt < TRIES_FOR_A_FREE_SLOT + LONGEST_LEAVE) continue;
    const isFree = ({ email }: Person): boolean => busyEvents(scene.db, email, slot).length === 0;
    if (attempt >= TRIES_FOR_A_FREE_SLOT || checked.every(isFree)) return slot;
  }
}

export function bookMeeting(scene: Scene, given: Meeting, key = "meeting"): CalendarEvent {
  const random = scene.random.at(key);
  const meeting = {
    ...given,
    organiser: scene.current(given.organiser),
    guests: given.guests.map((guest) => scene.current(guest)),
  };
  const { organiser, guests, summary, description, inRoom } = meeting;
  const slot = findSlot(scene, meeting, random);
  const invited = [...new Set(guests.length > 0 ? [organiser, ...guests] : [])].map((guest, index): Invitation => {
    const answer =
      index === 0 || random.chance(index, 0.82)
        ? "accepted"
        : random.favour(`answer ${index}`, ["needsAction", "tentative", "declined"] as const);
    return { email: guest.email, response: index > 0 && scene.isAway(guest, slot.start) ? "declined" : answer };
  });
  const room = inRoom ? random.pick("room", scene.org.rooms) : undefined;
  const hasRoom = room && busyEvents(scene.db, room.address, slot).length === 0;
  const event = scene.as(organiser).createEvent({
    start: slot.start,
    end: slot.end,
    summary,
    description,
    location: hasRoom ? room.summary : undefined,
    hasConference: guests.length > 0 && !hasRoom,
    attendees: hasRoom ? [...invited, room] : invited,
  });
  knowDayAndTime(scene, slot.start, organiser);
  return event;
}

/** Books a meeting, which may then be moved or, with `mayCancel`, cancelled. Returns it once it is over. */
export function* holdMeeting(
  scene: Scene,
  meeting: Meeting,
  {
    key = "meeting",
    channel,
    mayCancel = false,
  }: { key?: string; channel?: Channel | undefined; mayCancel?: boolean } = {},
): Steps<CalendarEvent | undefined> {
  let event = bookMeeting(scene, meeting, key);
  const isCancelled = mayCancel && scene.isNoisy("meetingChurn", `${key} cancelled`, 0.06);
  if (isCancelled || scene.isNoisy("meetingChurn", `${key} moved`, 0.1)) {
    const organiser = yield* scene.until(
      meeting.organiser,
      scene.time + scene.random.at(key).float("changed") * (event.start - scene.time),
    );
    if (scene.time < event.start && organiser.id === meeting.organiser.id) {
      const slot = findSlot(scene, { ...meeting, from: event.start + DAY, within: 3 }, scene.random.at(key, "moved"));
      event = scene.as(organiser).updateEvent(event, isCancelled ? { status: "cancelled" } : slot);
      scene.markNoise("meetingChurn", event, { field: isCancelled ? "status" : "start" });
      scene.know({ meeting: event.summary });
      knowDayAndTime(scene, slot.start, organiser);
      if (channel) scene.post(organiser, channel, isCancelled ? wording.cancelled : wording.moved);
      if (isCancelled) return undefined;
    }
  }
  yield event.end;
  return scene.db.get(events, event);
}
