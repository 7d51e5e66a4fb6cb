import { calendarUsers } from "@orgworld/core";
import type { Endpoint } from "@orgworld/runtime";
import type { GoogleApi } from "../google/api.ts";
import { wrapMethod } from "../google/define.ts";

export const CALENDAR_API: GoogleApi = {
  name: "calendar",
  version: "v3",
  title: "Calendar API",
  revision: "20260225",
  service: "calendar-json.googleapis.com",
  fullScope: "https://www.googleapis.com/auth/calendar",
  isActive: (person, db) => db.find(calendarUsers, { person: person.id })?.suspended === false,
};

export function wrapEndpoint(endpoint: Endpoint): Endpoint {
  return wrapMethod(CALENDAR_API, endpoint);
}
