import { attendees, calendars, calendarUsers, type EventProperties, people } from "@orgworld/core";
import type { Call } from "@orgworld/runtime";
import { words } from "@orgworld/store";
import type { QueryOf } from "../../google/define.ts";
import { invalid } from "../../google/errors.ts";
import { query } from "../../google/parameters.ts";
import type { WireEvent } from "../resources/event.ts";
import { iCalUidOf } from "../wire/event.ts";
import { type Copy, showsDetails, type Viewpoint } from "./copies.ts";
import { EVENT_TYPES } from "./event-types.ts";

export const FILTERS = {
  q: query.text,
  iCalUID: query.text,
  eventTypes: query.someOf(...EVENT_TYPES),
  privateExtendedProperty: query.texts,
  sharedExtendedProperty: query.texts,
};

const LONGEST_SEARCH = 2048;
/** Searching for the name of a kind of event finds every event of that kind. */
const KEYWORDS = {
  default: "",
  birthday: "",
  outOfOffice: "Out of office",
  focusTime: "Focus time",
  workingLocation: "Working location",
};

/** Each field's words, between spaces. */
function searchedText({ db, calendar }: Viewpoint, { event, invitation }: Copy): string {
  const home = db.get(calendars, event.calendar);
  const guests = db
    .where(attendees, { event: event.id })
    .filter(({ email }) => !invitation || event.guestsCanSeeOtherGuests || email === calendar.address)
    .flatMap(({ name, email, person }) => [name, email, person && db.get(people, person).name]);
  const { officeLocation, customLocation, type } = (event.extras as WireEvent | null)?.workingLocationProperties ?? {};
  const fields = [
    event.summary,
    event.description,
    event.location,
    home.address,
    home.kind === "primary" ? db.get(calendarUsers, home.owner).name : home.summary,
    ...guests,
    KEYWORDS[event.eventType],
    type && { homeOffice: "Home", officeLocation: "Office" }[type],
    officeLocation?.buildingId,
    officeLocation?.deskId,
    officeLocation?.label,
    customLocation?.label,
  ];
  return fields.map((field) => ` ${words(typeof field === "string" ? field : "").join(" ")} `).join("");
}

/** Whole words match. A term with punctuation in it, such as an address, or in quotes is a phrase. */
function searchTerms(q: string): { text: string; isWanted: boolean }[] {
  return (q.slice(0, LONGEST_SEARCH).match(/-?"[^"]*"|\S+/g) ?? [])
    .map((term) => ({ text: ` ${words(term).join(" ")} `, isWanted: !term.startsWith("-") }))
    .filter(({ text }) => text.trim() !== "");
}

function propertyTest(constraints: readonly string[] = []): (properties: EventProperties | null) => boolean {
  const pairs = constraints.map((constraint) => {
    const cut = constraint.indexOf("=");
    if (cut < 1) throw invalid("A key or value missing in the extended_properties_match.");
    return [constraint.slice(0, cut), constraint.slice(cut + 1)] as const;
  });
  return (properties) => pairs.every(([name, value]) => properties?.[name] === value);
}

/** No filter finds an event by details that the caller may not see. */
export function filterOf(
  viewpoint: Viewpoint,
  { query: asked, markUnsupported }: Call<string, QueryOf<typeof FILTERS>>,
): (copy: Copy) => boolean {
  if ((asked.q?.length ?? 0) > LONGEST_SEARCH) markUnsupported(`A search of over ${LONGEST_SEARCH} characters`);
  const { iCalUID, eventTypes, privateExtendedProperty, sharedExtendedProperty } = asked;
  const terms = searchTerms(asked.q ?? "");
  const hasPrivate = propertyTest(privateExtendedProperty);
  const hasShared = propertyTest(sharedExtendedProperty);
  const needsDetails = terms.length > 0 || privateExtendedProperty || sharedExtendedProperty;
  return (copy) => {
    const { event, invitation } = copy;
    if (eventTypes && !eventTypes.includes(event.eventType)) return false;
    if (iCalUID && iCalUidOf(viewpoint.db, event) !== iCalUID) return false;
    if (!needsDetails) return true;
    if (!showsDetails(viewpoint, copy)) return false;
    if (!hasPrivate((invitation ?? event).privateProperties) || !hasShared(event.sharedProperties)) return false;
    const searched = terms.length > 0 ? searchedText(viewpoint, copy) : "";
    if (terms.every(({ text, isWanted }) => searched.includes(text) === isWanted)) return true;
    // No source says whether Google would have found this event.
    if (terms.every(({ text, isWanted }) => searched.includes(isWanted ? text.trimEnd() : text) === isWanted))
      markUnsupported("Finding an event by the start of a word");
    return false;
  };
}
