import { attendees, type CalendarEvent, calendars, events } from "@orgworld/core";
import { badge, curl, rowLink } from "@orgworld/inspector";
import type { Pages } from "@orgworld/runtime";
import { eventPage } from "./event.ts";
import { style } from "./style.ts";
import { calendarPage, weekPage } from "./week.ts";

export const pages: Pages = {
  routes: { "": calendarPage },
  tables: {
    calendarUsers: { shownOn: "person" },
    calendars: { page: weekPage },
    events: {
      page: eventPage,
      searched: ["summary", "description", "location"],
      inTimelines: true,
      entry: (context, { id, summary, organizer, recurrence }: CalendarEvent) => ({
        head: [rowLink(context, id, summary || "(no title)"), recurrence && [" ", badge("Repeats")]],
        body: ["Organised by ", rowLink(context, organizer)],
        goneLabel: "Cancelled",
      }),
    },
    attendees: { shownOn: "event" },
  },
  headlines: ["events"],
  counted: ["events", "calendars"],
  style,
  aboutPerson: (context, { id, email }) => ({
    rows: context.db.where(attendees, { person: id }).map(({ event }) => context.db.get(events, event)),
    link: rowLink(context, context.db.find(calendars, { address: email })?.id, "See their week"),
  }),
  snippets: ({ url, token }) => ({
    shell: curl(`${url}calendar/v3/users/me/calendarList`, token),
    sdk: {
      imports: 'import { auth, calendar } from "@googleapis/calendar";',
      code: `const google = calendar({ version: "v3", rootUrl: ${JSON.stringify(url)}, auth: new auth.OAuth2({ credentials: { access_token: ${JSON.stringify(token)} } }) });`,
    },
  }),
};
