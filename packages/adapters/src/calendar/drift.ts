import { endingIn } from "@orgworld/contracts";
import type { DriftSpec, Probe } from "@orgworld/runtime";

function get(operation: string, path: string, ids?: Probe["ids"]): Probe {
  return { operation, paths: [`/calendar/v3${path}`], ids };
}

const OPTIONAL = `
  nextPageToken nextSyncToken description location colorId dataOwner autoAcceptInvitations summaryOverride hidden selected
  primary notificationSettings date dateTime start.timeZone end.timeZone originalStartTime.timeZone self displayName
  endTimeUnspecified recurrence recurringEventId originalStartTime transparency visibility attendees attendeesOmitted
  attendees[].organizer resource optional comment additionalGuests extendedProperties hangoutLink conferenceData
  createRequest label pin regionCode anyoneCanAddSelf guestsCanInviteOthers guestsCanModify guestsCanSeeOtherGuests
  privateCopy locked overrides source attachments workingLocationProperties outOfOfficeProperties focusTimeProperties
  birthdayProperties`;

export const drift: DriftSpec = {
  root: /\/calendar\/v3$/,
  probes: [
    get("events.list", "/calendars/primary/events?maxResults=250"),
    get("events.get", "/calendars/primary/events/{}", ["events.list", "items", "id"]),
    get("calendars.get", "/calendars/primary"),
    get("calendarList.list", "/users/me/calendarList"),
    get("acl.list", "/calendars/primary/acl"),
    get("settings.list", "/users/me/settings"),
    get("colors.get", "/colors"),
  ],
  variantOf: ({ status }) => (status === "cancelled" ? status : ""),
  adjustSample({ answer }, path, parameters) {
    // Someone else's private event, like a cancelled one, comes with few of its fields.
    const isOthers = /\/calendars\/(?!primary\b)/.test(path);
    return { selects: parameters.has("fields") || isOthers || (answer as { status?: unknown }).status === "cancelled" };
  },
  rules: () => ({
    ignored: /[ .](?:extendedProperties|parameters|\w+(?<!conference)Properties)\./,
    optional: endingIn(OPTIONAL),
    vocabularies: [
      { at: /[ .]kind$/ },
      { at: /[ .]status$/, known: ["confirmed", "tentative", "cancelled"] },
      { at: /[ .]eventType$/, known: ["default", "outOfOffice", "focusTime", "workingLocation", "birthday"] },
      { at: /[ .]visibility$/, known: ["default", "public", "private", "confidential"] },
      { at: /[ .]transparency$/, known: ["opaque", "transparent"] },
      { at: /\.responseStatus$/, known: ["needsAction", "accepted", "tentative", "declined"] },
      { at: /[ .](?:accessRole|role)$/, known: ["none", "freeBusyReader", "reader", "writer", "owner"] },
      { at: /\.scope\.type$/, known: ["user", "group", "domain", "default"] },
      { at: /\.method$/, known: ["popup", "email"] },
    ],
  }),
};
