import { flag, identity, integer, listing, listOf, mapOf, resource, shape, text } from "../../google/schemas.ts";
import { reminder } from "./event.ts";

const calendarFields = {
  ...identity,
  summary: text,
  description: text,
  location: text,
  timeZone: text,
  dataOwner: text,
  autoAcceptInvitations: flag,
  conferenceProperties: resource("ConferenceProperties", { allowedConferenceSolutionTypes: listOf(text) }),
};

export const calendarResource = resource("Calendar", calendarFields);

export const entryResource = resource("CalendarListEntry", {
  ...calendarFields,
  summaryOverride: text,
  colorId: text,
  backgroundColor: text,
  foregroundColor: text,
  hidden: flag,
  selected: flag,
  accessRole: text,
  defaultReminders: listOf(reminder),
  notificationSettings: shape({
    notifications: listOf(resource("CalendarNotification", { type: text, method: text })),
  }),
  primary: flag,
  deleted: flag,
});
export const entriesResource = resource("CalendarList", { ...listing, items: listOf(entryResource) });

export const ruleResource = resource("AclRule", { ...identity, scope: shape({ type: text, value: text }), role: text });
export const rulesResource = resource("Acl", { ...listing, items: listOf(ruleResource) });

export const settingResource = resource("Setting", { ...identity, value: text });
export const settingsResource = resource("Settings", { ...listing, items: listOf(settingResource) });

const palette = mapOf(resource("ColorDefinition", { background: text, foreground: text }));
export const colorsResource = resource("Colors", { kind: text, updated: text, calendar: palette, event: palette });

export const freeBusyRequest = resource("FreeBusyRequest", {
  timeMin: text,
  timeMax: text,
  timeZone: text,
  groupExpansionMax: integer,
  calendarExpansionMax: integer,
  items: listOf(resource("FreeBusyRequestItem", { id: text })),
});

const errors = listOf(resource("Error", { domain: text, reason: text }));
export const freeBusyCalendar = resource("FreeBusyCalendar", {
  errors,
  busy: listOf(resource("TimePeriod", { start: text, end: text })),
});
export const freeBusyResponse = resource("FreeBusyResponse", {
  kind: text,
  timeMin: text,
  timeMax: text,
  groups: mapOf(resource("FreeBusyGroup", { errors, calendars: listOf(text) })),
  calendars: mapOf(freeBusyCalendar),
});
