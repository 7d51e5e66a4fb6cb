import {
  type Calendar,
  calendars,
  eventsOnCalendar,
  type Occurrence,
  plainOccurrences,
  shiftToZone,
  widened,
  WIDEST_ZONE_GAP,
} from "@orgworld/core";
import { html, rowPath, shortDay, tabs, title, withQuery } from "@orgworld/inspector";
import type { Html, InspectorPage, Markup, PageContext } from "@orgworld/runtime";
import {
  compareValues,
  DAY,
  fromWall,
  HOUR,
  isoDate,
  isWorldTime,
  midnight,
  MINUTE,
  overlaps,
  parseIso,
  spokenDay,
  startOf,
  timeOfDay,
  toWall,
  type WallTime,
  WEEK,
} from "@orgworld/store";

/** The style sheet has a class for each row and lane, since the content security policy forbids inline styles. */
export const SLOT = 15 * MINUTE;
export const MOST_LANES = 4;

/** An occurrence on one calendar, in that calendar's wall time. */
interface Booking {
  readonly event: Occurrence;
  readonly response: string;
  readonly start: WallTime;
  readonly end: WallTime;
}

function weekBookings({ db }: PageContext, { address, timeZone }: Calendar, monday: WallTime): Booking[] {
  const week = { start: fromWall(monday, timeZone), end: fromWall(monday + WEEK, timeZone) };
  return eventsOnCalendar(db, address, week)
    .filter(({ event, invitation }) => event.status !== "cancelled" && !invitation?.removed)
    .flatMap(({ event, invitation }) =>
      Array.from(plainOccurrences(db, event, widened(week, WIDEST_ZONE_GAP)), (plain) => {
        const { start, end } = shiftToZone(timeZone, plain);
        const from = toWall(start, timeZone);
        const response = invitation?.response ?? "accepted";
        return { event: plain, response, start: from, end: Math.max(toWall(end, timeZone), from + 1) };
      }),
    )
    .filter((booking) => overlaps(booking, { start: monday, end: monday + WEEK }))
    .sort((left, right) => left.start - right.start || right.end - left.end);
}

function isLong({ event, start, end }: Booking): boolean {
  return event.allDay || end - start >= DAY;
}

function chip(context: PageContext, { event, response, start }: Booking, place = ""): Html {
  const href = withQuery(rowPath(context, event.id), {
    at: event.series === event.id ? String(event.start) : undefined,
  });
  const name = event.summary || "(no title)";
  const time = event.allDay ? "" : timeOfDay(start);
  const kind = `booking ${response} ${event.eventType} ${place}`;
  return html`<a class="${kind}" href="${href}" title="${time} ${name}"><span>${time}</span> ${name}</a>`;
}

/** Bookings that overlap share the day's width. One that finds no lane joins the all-day ones. */
function laidOut(context: PageContext, bookings: readonly Booking[], top: WallTime, rows: number): [Markup, Markup] {
  const placed: Markup[] = [];
  const spilled: Markup[] = [];
  let cluster: { booking: Booking; lane: number; from: number; to: number }[] = [];
  let ends: number[] = [];
  const close = (): void => {
    for (const { booking, lane, from, to } of cluster)
      placed.push(chip(context, booking, `from-${from} to-${to} lane-${lane}-of-${ends.length}`));
    cluster = [];
    ends = [];
  };
  for (const booking of bookings) {
    const from = Math.max(0, Math.floor((booking.start - top) / SLOT));
    const to = Math.min(rows, Math.max(from + 1, Math.ceil((booking.end - top) / SLOT)));
    if (ends.every((end) => end <= from)) close();
    const lane = [...ends, 0].findIndex((end) => end <= from);
    if (lane >= MOST_LANES) spilled.push(chip(context, booking));
    else {
      cluster.push({ booking, lane, from, to });
      ends[lane] = to;
    }
  }
  close();
  return [placed, spilled];
}

function grid(context: PageContext, calendar: Calendar, monday: WallTime): Html {
  const bookings = weekBookings(context, calendar, monday);
  const timed = bookings.filter((booking) => !isLong(booking));
  const ends = timed.map(({ start, end }) => Math.ceil((end - midnight(start)) / HOUR));
  const last = ends.reduce((most, hour) => Math.max(most, hour), 18);
  const starts = timed.map(({ start }) => (last > 24 ? 0 : Math.floor((start - midnight(start)) / HOUR)));
  const first = starts.reduce((least, hour) => Math.min(least, hour), 8);
  const hours = Array.from({ length: Math.min(last, 24) - first }, (_unused, place) => (first + place) * HOUR);
  const today = midnight(toWall(context.now, calendar.timeZone));
  const days = Array.from({ length: 7 }, (_unused, place) => {
    const day = monday + place * DAY;
    const own = bookings.filter((booking) => overlaps(booking, { start: day, end: day + DAY }));
    const short = own.filter((booking) => !isLong(booking));
    const [placed, spilled] = laidOut(context, short, day + first * HOUR, (hours.length * HOUR) / SLOT);
    const [name = "", date] = spokenDay(day).split(" ");
    return html`<section class="weekday ${day === today && "today"} ${own.length === 0 && "free"}">
      <h2>${name.slice(0, 3)} <b>${date}</b></h2>
      <div class="all-day">${own.filter(isLong).map((booking) => chip(context, booking))}${spilled}</div>
      <div class="slots">${placed}</div>
    </section>`;
  });
  return html`<div class="card flush week">
    <div class="hours" aria-hidden="true">${hours.map((hour) => html`<span>${timeOfDay(hour)}</span>`)}</div>
    ${days}
  </div>`;
}

export function weekPage(context: PageContext, calendar: Calendar): InspectorPage {
  const { db, query, now, root } = context;
  const asked = parseIso(query.week ?? "")?.wall;
  const day = asked !== undefined && isWorldTime(asked) ? asked : toWall(now, calendar.timeZone);
  const monday = startOf("week", day - DAY) + DAY;
  const path = rowPath(context, calendar.id);
  const options = db
    .all(calendars)
    .filter((each) => !each.deleted || each === calendar)
    .map(({ id, kind, summary, owner }) => ({ id, name: kind === "primary" ? String(db.row(owner)?.name) : summary }))
    .sort((left, right) => compareValues(left.name, right.name));
  const name = options.find(({ id }) => id === calendar.id)?.name ?? calendar.summary;
  const steps = tabs("Weeks", [
    { href: `${path}?week=${isoDate(monday - WEEK)}`, text: "← Previous", isCurrent: false },
    { href: path, text: "This week", isCurrent: false },
    { href: `${path}?week=${isoDate(monday + WEEK)}`, text: "Next →", isCurrent: false },
  ]);
  const option = (each: (typeof options)[number]): Html =>
    html`<option value="${each.id}" ${each.id === calendar.id && "selected"}>${each.name}</option>`;
  const body = [
    title("Calendar", name, `${shortDay(monday)} to ${shortDay(monday + 6 * DAY)} · ${calendar.timeZone}`),
    html`<div class="toolbar">
      ${steps}
      <form class="inline" action="${root}/systems/calendar">
        <select name="of" aria-label="Calendar">
          ${options.map(option)}
        </select>
        <input type="date" name="week" aria-label="Week" value="${isoDate(monday)}" />
        <button>Show</button>
      </form>
    </div>`,
    grid(context, calendar, monday),
  ];
  return { title: `${name}'s week`, body };
}

export function calendarPage(context: PageContext): InspectorPage {
  const { db, query, actor } = context;
  const own = db.find(calendars, { address: actor.email });
  return weekPage(context, db.get(calendars, (query.of ?? own?.id ?? "calendars:1") as Calendar["id"]));
}
