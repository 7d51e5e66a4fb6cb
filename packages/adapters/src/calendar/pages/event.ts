import { attendees, type CalendarEvent, calendars, occurrenceAt, people } from "@orgworld/core";
import {
  badge,
  card,
  facts,
  html,
  idsCard,
  joined,
  link,
  listing,
  longDay,
  muted,
  paged,
  plainText,
  referrerCards,
  relatedCards,
  rowAt,
  rowLink,
  rowPath,
  split,
  title,
} from "@orgworld/inspector";
import type { InspectorPage, PageContext } from "@orgworld/runtime";
import { DAY, isoDate, isWorldTime, timeOfDay, toWall } from "@orgworld/store";

const RESPONSES = {
  accepted: badge("Yes", "good"),
  declined: badge("No", "bad"),
  tentative: badge("Maybe", "warn"),
  needsAction: badge("Awaiting"),
};

function describeSpan({ start, end, allDay }: CalendarEvent, zone: string): string {
  const from = toWall(start, zone);
  const to = toWall(end, zone);
  if (allDay) return [...new Set([longDay(from), longDay(to - DAY)])].join(" to ");
  const lastDay = longDay(to) === longDay(from) ? "" : `${longDay(to)}, `;
  return `${longDay(from)}, ${timeOfDay(from)} to ${lastDay}${timeOfDay(to)} (${zone})`;
}

export function eventPage(context: PageContext, stored: CalendarEvent): InspectorPage {
  const { db } = context;
  const at = Number(context.query.at);
  const event = (isWorldTime(at) ? occurrenceAt(db, stored, at) : undefined) ?? stored;
  const name = event.summary || "(no title)";
  const guests = db.where(attendees, { event: event.id });
  const { items, pager } = paged(context, guests);
  const rows = items.map(({ person, name: given, email, response, optional, comment }) => [
    [rowLink(context, person) ?? given ?? email, optional && muted(" optional")],
    email,
    [RESPONSES[response], comment && muted(` ${comment}`)],
  ]);
  const day = isoDate(toWall(event.start, db.get(calendars, event.calendar).timeZone));
  const week = link(`${rowPath(context, event.calendar)}?week=${day}`, "See the week");
  const details = facts([
    ["Organiser", rowLink(context, event.organizer)],
    ["In its own zone", !event.allDay && event.timeZone !== db.timeZone && describeSpan(event, event.timeZone)],
    [
      "Repeats",
      stored.recurrence &&
        joined(
          stored.recurrence.map((line) => html`<code>${line}</code>`),
          " ",
        ),
    ],
    ["Series", rowLink(context, stored.series)],
    ["Where", event.location && plainText(context, event.location)],
    ["Video call", event.hasConference && "Yes"],
    ["Shows as", event.transparency === "opaque" ? "Busy" : "Free"],
    ["Visibility", event.visibility !== "default" && event.visibility],
    ["Description", event.description && plainText(context, event.description)],
  ]);
  const customers = guests.map(({ person }) => (person ? rowAt(db, db.get(people, person).account) : undefined));
  const when = describeSpan(event, event.allDay ? event.timeZone : db.timeZone);
  const body = [
    title("Calendar / Event", name, [when, " ", event.status === "cancelled" && badge("Cancelled", "bad")]),
    split(
      [card("Details", details, week), card("Guests", [listing(["Name", "Address", "Going"], rows), pager])],
      [relatedCards(context, stored, customers), referrerCards(context, [stored]), idsCard(context, event)],
    ),
  ];
  return { title: name, body };
}
