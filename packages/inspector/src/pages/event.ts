import { attendees, type CalendarEvent, calendars, occurrenceAt, people } from "@orgworld/core";
import { DAY, isoDate, isWorldTime, timeOfDay, toWall } from "@orgworld/store";
import { longDay } from "../html/format.ts";
import { html, joined } from "../html/html.ts";
import { badge, card, facts, link, listing, muted, split, title } from "../html/parts.ts";
import { type Page, type PageContext, rowPath } from "../page-context.ts";
import { rowAt } from "../reading/rows.ts";
import { plainText } from "../text/links.ts";
import { around, idsCard, ownCards } from "../views/around.ts";
import { named } from "../views/names.ts";
import { paged } from "../views/paging.ts";

const RESPONSES = {
  accepted: badge("Yes", "good"),
  declined: badge("No", "bad"),
  tentative: badge("Maybe", "warn"),
  needsAction: badge("Awaiting"),
};

function spanOf({ start, end, allDay }: CalendarEvent, zone: string): string {
  const [from, to] = [toWall(start, zone), toWall(end, zone)];
  if (allDay) return [...new Set([longDay(from), longDay(to - DAY)])].join(" to ");
  const lastDay = longDay(to) === longDay(from) ? "" : `${longDay(to)}, `;
  return `${longDay(from)}, ${timeOfDay(from)} to ${lastDay}${timeOfDay(to)} (${zone})`;
}

export function eventPage(pageContext: PageContext, stored: CalendarEvent): Page {
  const { db } = pageContext;
  const at = Number(pageContext.query.at);
  const event = (isWorldTime(at) ? occurrenceAt(db, stored, at) : undefined) ?? stored;
  const name = event.summary || "(no title)";
  const guests = db.where(attendees, { event: event.id });
  const { items, pager } = paged(pageContext, guests);
  const rows = items.map(({ person, name: given, email, response, optional, comment }) => [
    [named(pageContext, person) ?? given ?? email, optional && muted(" optional")],
    email,
    [RESPONSES[response], comment && muted(` ${comment}`)],
  ]);
  const day = isoDate(toWall(event.start, db.get(calendars, event.calendar).timeZone));
  const week = link(`${rowPath(pageContext, event.calendar)}?week=${day}`, "See the week");
  const details = facts([
    ["Organiser", named(pageContext, event.organizer)],
    ["In its own zone", !event.allDay && event.timeZone !== db.timeZone && spanOf(event, event.timeZone)],
    [
      "Repeats",
      stored.recurrence &&
        joined(
          stored.recurrence.map((line) => html`<code>${line}</code>`),
          " ",
        ),
    ],
    ["Series", named(pageContext, stored.series)],
    ["Where", event.location && plainText(pageContext, event.location)],
    ["Video call", event.hasConference && "Yes"],
    ["Shows as", event.transparency === "opaque" ? "Busy" : "Free"],
    ["Visibility", event.visibility !== "default" && event.visibility],
    ["Description", event.description && plainText(pageContext, event.description)],
  ]);
  const customers = guests.map(({ person }) => (person ? rowAt(db, db.get(people, person).account) : undefined));
  const when = spanOf(event, event.allDay ? event.timeZone : db.timeZone);
  const body = [
    title("Calendar / Event", name, [when, " ", event.status === "cancelled" && badge("Cancelled", "bad")]),
    split(
      [card("Details", details, week), card("Guests", [listing(["Name", "Address", "Going"], rows), pager])],
      [around(pageContext, stored, customers), ownCards(pageContext, [stored]), idsCard(pageContext, event)],
    ),
  ];
  return { title: name, section: "calendar", body };
}
