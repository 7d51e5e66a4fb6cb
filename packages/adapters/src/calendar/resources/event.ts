import {
  anything,
  flag,
  identity,
  integer,
  listing,
  listOf,
  mapOf,
  orEmpty,
  resource,
  shape,
  text,
  type Wire,
} from "../../google/schemas.ts";

function perEvent(most: number, noun: string): { most: number; message: string } {
  return { most, message: `An event can have at most ${most} ${noun}.` };
}

export const reminder = resource("EventReminder", { method: text, minutes: integer });
const time = orEmpty(resource("EventDateTime", { date: text, dateTime: text, timeZone: text }));
const someone = { id: text, email: text, displayName: text, self: flag };
const declining = { autoDeclineMode: text, declineMessage: text };
const solutionKey = resource("ConferenceSolutionKey", { type: text });

const attendee = resource("EventAttendee", {
  ...someone,
  organizer: flag,
  resource: flag,
  optional: flag,
  responseStatus: text,
  comment: text,
  additionalGuests: integer,
});

const conference = resource("ConferenceData", {
  createRequest: resource("CreateConferenceRequest", {
    requestId: text,
    conferenceSolutionKey: solutionKey,
    status: resource("ConferenceRequestStatus", { statusCode: text }),
  }),
  entryPoints: listOf(
    resource("EntryPoint", {
      entryPointType: text,
      uri: text,
      label: text,
      pin: text,
      accessCode: text,
      meetingCode: text,
      passcode: text,
      password: text,
      regionCode: text,
      entryPointFeatures: listOf(text),
    }),
  ),
  conferenceSolution: resource("ConferenceSolution", { key: solutionKey, name: text, iconUri: text }),
  conferenceId: text,
  signature: text,
  notes: text,
  parameters: resource("ConferenceParameters", {
    addOnParameters: resource("ConferenceParametersAddOnParameters", { parameters: mapOf(text) }),
  }),
});

export const eventResource = resource("Event", {
  ...identity,
  status: text,
  htmlLink: text,
  created: text,
  updated: text,
  summary: text,
  description: text,
  location: text,
  colorId: text,
  creator: shape(someone),
  organizer: shape(someone),
  start: time,
  end: time,
  endTimeUnspecified: flag,
  recurrence: listOf(text),
  recurringEventId: text,
  originalStartTime: time,
  transparency: text,
  visibility: text,
  iCalUID: text,
  sequence: integer,
  attendees: listOf(attendee, perEvent(5000, "attendees")),
  attendeesOmitted: flag,
  extendedProperties: shape({ private: mapOf(text), shared: mapOf(text) }),
  hangoutLink: text,
  conferenceData: conference,
  gadget: shape({
    type: text,
    title: text,
    link: text,
    iconLink: text,
    width: integer,
    height: integer,
    display: text,
    preferences: mapOf(text),
  }),
  anyoneCanAddSelf: flag,
  guestsCanInviteOthers: flag,
  guestsCanModify: flag,
  guestsCanSeeOtherGuests: flag,
  privateCopy: flag,
  locked: flag,
  reminders: shape({ useDefault: flag, overrides: listOf(reminder) }),
  source: shape({ url: text, title: text }),
  attachments: listOf(
    resource("EventAttachment", { fileUrl: text, title: text, mimeType: text, iconLink: text, fileId: text }),
    perEvent(25, "attachments"),
  ),
  workingLocationProperties: resource("EventWorkingLocationProperties", {
    type: text,
    homeOffice: anything,
    customLocation: shape({ label: text }),
    officeLocation: shape({ buildingId: text, floorId: text, floorSectionId: text, deskId: text, label: text }),
  }),
  outOfOfficeProperties: resource("EventOutOfOfficeProperties", declining),
  focusTimeProperties: resource("EventFocusTimeProperties", { ...declining, chatStatus: text }),
  birthdayProperties: resource("EventBirthdayProperties", { contact: text, type: text, customTypeName: text }),
  eventType: text,
});

export const eventsResource = resource("Events", {
  ...listing,
  summary: text,
  description: text,
  updated: text,
  timeZone: text,
  accessRole: text,
  defaultReminders: listOf(reminder),
  items: listOf(eventResource),
});

export type WireEvent = Wire<typeof eventResource>;
export type WireEvents = Wire<typeof eventsResource>;
export type WireAttendee = Wire<typeof attendee>;
export type WireConference = Wire<typeof conference>;
export type WireReminder = Wire<typeof reminder>;
export type WireTime = Wire<typeof time>;
