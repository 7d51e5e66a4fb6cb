import { type Calendar, calendarUsers } from "@orgworld/core";
import type { Db } from "@orgworld/store";
import type { Wire } from "../../google/schemas.ts";
import type { calendarResource } from "../resources/calendar.ts";
import { digestEtag } from "./etag.ts";

export const MEET = "hangoutsMeet";

export function wireCalendar(db: Db, calendar: Calendar): Wire<typeof calendarResource> {
  return {
    kind: "calendar#calendar",
    etag: digestEtag(calendar),
    id: calendar.address,
    summary: calendar.summary,
    description: calendar.description || undefined,
    location: calendar.location || undefined,
    timeZone: calendar.timeZone,
    dataOwner: calendar.kind === "secondary" ? db.get(calendarUsers, calendar.owner).email : undefined,
    autoAcceptInvitations: calendar.kind === "room" || undefined,
    conferenceProperties: { allowedConferenceSolutionTypes: [MEET] },
  };
}
