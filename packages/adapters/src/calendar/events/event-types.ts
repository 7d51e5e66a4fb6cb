import type { Calendar, CalendarEvent } from "@orgworld/core";
import { DAY, toWall } from "@orgworld/store";
import { brokenRule } from "../errors.ts";

import type { Draft } from "./read-event.ts";

type EventType = CalendarEvent["eventType"];
/** What an event must or must not do, and whether it fails to. */
type Demand = readonly [words: string, isBroken: (draft: Draft) => boolean];

export const EVENT_TYPES = ["birthday", "default", "focusTime", "fromGmail", "outOfOffice", "workingLocation"] as const;

function isNotOneDay({ times: { start, end, timeZone } }: Draft): boolean {
  return toWall(end, timeZone) - toWall(start, timeZone) !== DAY;
}

function transparency(wanted: CalendarEvent["transparency"]): Demand {
  return [`must have a transparency setting of ${wanted}`, ({ own }) => own.transparency !== wanted];
}

function visibility(wanted: CalendarEvent["visibility"]): Demand {
  return [`must have a visibility setting of ${wanted}`, ({ content }) => content.visibility !== wanted];
}

const TIMED: Demand = ["must not be an all-day event", ({ times }) => times.allDay];
const ALONE: Demand = ["must not have attendees", ({ guests }) => guests.length > 0];
const BARE: Demand[] = [
  ["must not have a description", ({ content }) => content.description !== ""],
  ["must not have a location", ({ content }) => content.location !== ""],
];

const RULES: Record<Exclude<EventType, "default">, { reason: string; subject: string; demands: readonly Demand[] }> = {
  outOfOffice: {
    reason: "malformedOutOfOfficeEvent",
    subject: "An out of office event",
    demands: [TIMED, transparency("opaque"), ALONE, ...BARE],
  },
  focusTime: {
    reason: "malformedFocusTimeEvent",
    subject: "A focus time event",
    demands: [TIMED, transparency("opaque"), ALONE],
  },
  workingLocation: {
    reason: "malformedWorkingLocationEvent",
    subject: "A working location event",
    demands: [
      transparency("transparent"),
      visibility("public"),
      ["must have working location properties", ({ content }) => !content.extras?.workingLocationProperties],
      ["must be exactly one day long if it is all-day", (draft) => draft.times.allDay && isNotOneDay(draft)],
      ALONE,
      ...BARE,
    ],
  },
  birthday: {
    reason: "eventTypeRestriction",
    subject: "A birthday event",
    demands: [
      ["must be an all-day event of one day", (draft) => !draft.times.allDay || isNotOneDay(draft)],
      transparency("transparent"),
      visibility("private"),
      ALONE,
      ...BARE,
    ],
  },
};

/** A rule that the `earlier` version of the event broke already does not refuse a change to it. */
export function checkEventType(type: EventType, calendar: Calendar, draft: Draft, earlier?: Draft): void {
  if (type === "default") return;
  const { reason, subject, demands } = RULES[type];
  if (!earlier && calendar.kind !== "primary") throw brokenRule(reason, `${subject} must be on a primary calendar.`);
  const broken = demands.find(([, isBroken]) => isBroken(draft) && !(earlier && isBroken(earlier)));
  if (broken) throw brokenRule(reason, `${subject} ${broken[0]}.`);
}
