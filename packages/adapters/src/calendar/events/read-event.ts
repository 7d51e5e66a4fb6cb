import type { CalendarEvent, EventProperties, Invitation, Reminder } from "@orgworld/core";
import { trimmed } from "@orgworld/runtime";
import type { JsonObject } from "@orgworld/store";
import { invalid, readChoice, required } from "../../google/errors.ts";
import { isAddress } from "../access.ts";
import { brokenRule } from "../errors.ts";
import { readReminders } from "../reminders.ts";
import type { WireAttendee, WireEvent } from "../resources/event.ts";
import { EVENT_COLORS } from "../wire/colors.ts";
import { readTimes, type Times } from "./read-times.ts";

const LONGEST_LINE = 1024;
const LONGEST_DESCRIPTION = 8192;
const LONGEST_PROPERTY_KEY = 44;
const MOST_PROPERTIES = 300;
const MOST_PROPERTY_BYTES = 32 * 1024;
const AUTO_DECLINES = [
  "declineNone",
  "declineAllConflictingInvitations",
  "declineOnlyNewConflictingInvitations",
] as const;

type Permissions = Pick<CalendarEvent, "guestsCanModify" | "guestsCanInviteOthers" | "guestsCanSeeOtherGuests">;
type Content = Pick<
  CalendarEvent,
  | "summary"
  | "description"
  | "location"
  | "status"
  | "visibility"
  | "sharedProperties"
  | "attachments"
  | "autoDecline"
  | "declineMessage"
  | "extras"
>;

/** A whole event, checked, in parts by who may change them. */
export interface Draft {
  readonly times: Times;
  readonly content: Content;
  readonly permissions: Permissions;
  /** What each guest may set on their own copy. */
  readonly own: Pick<CalendarEvent, "transparency" | "colorId" | "reminders" | "privateProperties">;
  readonly guests: readonly Invitation[];
}

/** A null in a request means that the field is absent. */
export function withoutNulls(value: unknown): unknown {
  return trimmed(value, (_name, item) => item == null);
}

function truncate(text: string | null | undefined, length: number): string {
  return (text ?? "").slice(0, length);
}

function readGuest(given: WireAttendee): Invitation {
  const email = given.email?.trim().toLowerCase();
  if (!email) throw required("Missing attendee email.");
  if (!isAddress(email)) throw invalid("Invalid attendee email.");
  return {
    email,
    ...(given.displayName && { name: truncate(given.displayName, LONGEST_LINE) }),
    resource: given.resource ?? false,
    optional: given.optional ?? false,
    response: readChoice(given.responseStatus, ["needsAction", "accepted", "tentative", "declined"]) ?? "needsAction",
    comment: truncate(given.comment, LONGEST_LINE) || null,
    additionalGuests: Math.max(given.additionalGuests ?? 0, 0),
  };
}

function readOverrides({ reminders }: WireEvent): Reminder[] | null {
  if (!reminders) return null;
  if (!reminders.useDefault) return readReminders(reminders.overrides ?? []);
  if (!reminders.overrides?.length) return null;
  const message = "Cannot specify both default reminders and overrides at the same time.";
  throw brokenRule("cannotUseDefaultRemindersAndSpecifyOverride", message);
}

/** Google drops a key that is too long, and cuts a value. */
function readProperties({ extendedProperties }: WireEvent, kind: "private" | "shared"): EventProperties | null {
  const kept = Object.entries(extendedProperties?.[kind] ?? {})
    .filter(([key, value]) => value != null && key.length <= LONGEST_PROPERTY_KEY)
    .map(([key, value]): [string, string] => [key, truncate(value, LONGEST_LINE)]);
  return kept.length > 0 ? Object.fromEntries(kept) : null;
}

/** Google's limit is on both kinds together. */
function requireFewProperties(...kinds: readonly (EventProperties | null)[]): void {
  const all = kinds.flatMap((kind) => Object.entries(kind ?? {}));
  if (all.length <= MOST_PROPERTIES && Buffer.byteLength(all.flat().join("")) <= MOST_PROPERTY_BYTES) return;
  throw invalid(
    `An event can have at most ${MOST_PROPERTIES} extended properties, of ${MOST_PROPERTY_BYTES} bytes in all.`,
  );
}

function readAttachments({ attachments }: WireEvent): JsonObject[] | null {
  if (!attachments?.length) return null;
  if (attachments.some(({ fileUrl }) => !fileUrl)) throw required("Missing attachment URL.");
  return withoutNulls(attachments) as JsonObject[];
}

function readExtras(event: WireEvent): JsonObject | null {
  const { eventType, source, focusTimeProperties, workingLocationProperties, birthdayProperties } = event;
  if (source && !/^https?:\/\/./i.test(source.url ?? "")) throw invalid("Invalid source url.");
  const chatStatus = readChoice(focusTimeProperties?.chatStatus, ["available", "doNotDisturb"]);
  const extras = withoutNulls({
    source,
    anyoneCanAddSelf: event.anyoneCanAddSelf || null,
    focusTimeProperties: eventType === "focusTime" && chatStatus ? { chatStatus } : null,
    workingLocationProperties: eventType === "workingLocation" ? workingLocationProperties : null,
    birthdayProperties: eventType === "birthday" ? { type: birthdayProperties?.type ?? "birthday" } : null,
  }) as JsonObject;
  return Object.keys(extras).length > 0 ? extras : null;
}

/** An insert, an update and the result of a patch all pass through here. */
export function readEvent(event: WireEvent, zone: string): Draft {
  const times = readTimes(event, zone);
  const { eventType, outOfOfficeProperties, focusTimeProperties, colorId } = event;
  const declining =
    eventType === "outOfOffice" ? outOfOfficeProperties : eventType === "focusTime" ? focusTimeProperties : null;
  const autoDecline = readChoice(declining?.autoDeclineMode, AUTO_DECLINES) ?? "declineNone";
  const guests = event.attendees ?? [];
  if (colorId && colorId !== "0" && !EVENT_COLORS.has(colorId)) throw invalid("Invalid color id.");
  const sharedProperties = readProperties(event, "shared");
  const privateProperties = readProperties(event, "private");
  requireFewProperties(sharedProperties, privateProperties);
  return {
    times,
    content: {
      summary: truncate(event.summary, LONGEST_LINE),
      description: truncate(event.description, LONGEST_DESCRIPTION),
      location: truncate(event.location, LONGEST_LINE),
      status: readChoice(event.status, ["confirmed", "tentative", "cancelled"]) ?? "confirmed",
      visibility: readChoice(event.visibility, ["default", "public", "private", "confidential"]) ?? "default",
      sharedProperties,
      attachments: readAttachments(event),
      autoDecline: autoDecline === "declineNone" ? null : autoDecline,
      declineMessage: truncate(declining?.declineMessage, LONGEST_DESCRIPTION) || null,
      extras: readExtras(event),
    },
    permissions: {
      guestsCanModify: event.guestsCanModify ?? false,
      guestsCanInviteOthers: event.guestsCanInviteOthers ?? true,
      guestsCanSeeOtherGuests: event.guestsCanSeeOtherGuests ?? true,
    },
    own: {
      transparency: readChoice(event.transparency, ["opaque", "transparent"]) ?? "opaque",
      colorId: colorId && colorId !== "0" ? colorId : null,
      reminders: readOverrides(event),
      privateProperties,
    },
    guests: guests.map(readGuest),
  };
}
