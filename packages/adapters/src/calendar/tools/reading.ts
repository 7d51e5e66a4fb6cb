import { defineTool } from "@orgworld/runtime";
import { isoInstant, spokenTime } from "@orgworld/store";
import { z } from "zod";
import { calendarId, call, eventId, eventsPath, ownZone, resolveZone, time, timeZone, toBound } from "./calls.ts";

export const readingTools = [
  defineTool({
    name: "calendar_get_current_time",
    description: "Gives the date and time now, and your time zone.",
    input: z.object({}),
    readOnly: true,
    async run(_input, api) {
      const zone = await ownZone(api);
      return { now: isoInstant(api.date), timeZone: zone, local: spokenTime(api.date, zone) };
    },
  }),
  defineTool({
    name: "calendar_list_calendars",
    description: "Lists the calendars in your list. A colleague's can also be read by their e-mail address.",
    input: z.object({}),
    readOnly: true,
    run: (_input, api) => call(api, "GET", "/users/me/calendarList", { query: { maxResults: 250 } }),
  }),
  defineTool({
    name: "calendar_list_events",
    description:
      "Lists or searches a calendar's events in order of their start, each occurrence of a series by itself. The answer also gives the calendar's time zone.",
    input: z.object({
      calendarId,
      timeMin: time.optional(),
      timeMax: time.optional(),
      timeZone,
      query: z.string().optional().describe("Words in the title, description, location or guests"),
      pageSize: z.int().min(1).max(250).optional().describe("Defaults to 50"),
      pageToken: z.string().optional().describe("The nextPageToken of the page before"),
    }),
    readOnly: true,
    async run({ timeMin, timeMax, query: q, pageSize: maxResults = 50, pageToken, ...given }, api) {
      const zone = await resolveZone(api, [timeMin, timeMax], given.timeZone);
      const window = { timeMin: toBound(timeMin, zone), timeMax: toBound(timeMax, zone), timeZone: given.timeZone };
      const query = { ...window, q, maxResults, pageToken, singleEvents: true, orderBy: "startTime" };
      return call(api, "GET", eventsPath(given.calendarId), { query });
    },
  }),
  defineTool({
    name: "calendar_get_event",
    description: "Reads one event, or a series with its rule.",
    input: z.object({ calendarId, eventId }),
    readOnly: true,
    run: (given, api) => call(api, "GET", eventsPath(given.calendarId, given.eventId)),
  }),
  defineTool({
    name: "calendar_get_freebusy",
    description: "Gives the times at which people or rooms are busy.",
    input: z.object({
      calendars: z.array(z.string()).min(1).describe("E-mail addresses or calendar ids"),
      timeMin: time,
      timeMax: time,
      timeZone,
    }),
    readOnly: true,
    async run({ calendars, timeMin, timeMax, ...given }, api) {
      const zone = await resolveZone(api, [timeMin, timeMax], given.timeZone);
      const window = { timeMin: toBound(timeMin, zone), timeMax: toBound(timeMax, zone), timeZone: zone };
      return call(api, "POST", "/freeBusy", { body: { ...window, items: calendars.map((id) => ({ id })) } });
    },
  }),
];
