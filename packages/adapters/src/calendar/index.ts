import { calendarEventIds, calendarIds, calendarPersonIds, calendarTables } from "@orgworld/core";
import { defineSystem } from "@orgworld/runtime";
import { inviteesRespond, slotTaken } from "./colleagues.ts";
import { aclMethods } from "./endpoints/acl.ts";
import { batch, BATCH_PATH } from "./endpoints/batch.ts";
import { calendarListMethods } from "./endpoints/calendar-list.ts";
import { calendarMethods } from "./endpoints/calendars.ts";
import { DISCOVERY_PATHS, discoveryOf } from "./endpoints/discovery.ts";
import { eventListMethods } from "./endpoints/event-lists.ts";
import { eventMethods } from "./endpoints/events.ts";
import { freeBusy } from "./endpoints/free-busy.ts";
import { settingMethods } from "./endpoints/settings.ts";
import { faults } from "./faults.ts";
import { scope, SERVICE_PATH } from "./method.ts";
import { oauth } from "./oauth.ts";
import { openApi } from "./openapi.ts";
import { protocol } from "./protocol.ts";
import { readingTools } from "./tools/reading.ts";
import { writingTools } from "./tools/writing.ts";

const methods = [
  ...eventListMethods,
  ...eventMethods,
  freeBusy,
  ...calendarMethods,
  ...calendarListMethods,
  ...aclMethods,
  ...settingMethods,
];

export const calendar = defineSystem({
  name: "calendar",
  title: "Calendar",
  basePath: "",
  prefixes: [SERVICE_PATH, BATCH_PATH, ...DISCOVERY_PATHS],
  hosts: /^((www|calendar|calendar-json|oauth2)\.googleapis|accounts\.google)\.com$/,
  tables: Object.values(calendarTables),
  ids: [calendarPersonIds, calendarEventIds, calendarIds],
  scopes: [scope("")],
  protocol,
  tools: [...readingTools, ...writingTools],
  openApi,
  faults,
  oauth,
  reactions: { "invitees-respond": inviteesRespond, "slot-taken": slotTaken },
  endpoints: [...methods, batch, ...discoveryOf(methods)],
  access: ({ origin, token }) => ({ url: `${origin}/`, token: token() }),
});
