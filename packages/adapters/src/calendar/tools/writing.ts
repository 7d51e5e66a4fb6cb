import { defineTool, type ToolApi, ToolError } from "@orgworld/runtime";
import { parseIso } from "@orgworld/store";
import { z } from "zod";
import { calendarId, call, eventId, eventsPath, ownZone, resolveZone, time, timeZone } from "./calls.ts";

const sendUpdates = z.enum(["all", "externalOnly", "none"]).optional().describe("Who is told. Defaults to all");
const edge = time.describe(`${time.description}, or a date for a whole day. A whole day ends on the next date`);
const details = z.object({
  summary: z.string().describe("The title"),
  start: edge,
  end: edge,
  timeZone,
  description: z.string().optional(),
  location: z.string().optional(),
  attendees: z
    .array(z.object({ email: z.string(), optional: z.boolean().optional() }))
    .optional()
    .describe("The whole guest list, rooms included"),
  recurrence: z.array(z.string()).optional().describe('Such as ["RRULE:FREQ=WEEKLY;BYDAY=MO"]'),
});

function isDate(given: string | undefined): boolean {
  return given !== undefined && parseIso(given)?.precision === "day";
}

async function toResource(
  api: ToolApi,
  { start, end, timeZone: named, ...rest }: Partial<z.output<typeof details>>,
): Promise<object> {
  const timed = [start, end].filter((each) => each !== undefined && !isDate(each));
  // A series needs a zone to repeat in, even if its first time has an offset.
  const zone =
    (await resolveZone(api, timed, named)) ?? (rest.recurrence && timed.length > 0 ? await ownZone(api) : undefined);
  // A patch merges, so the form that is not meant must be cleared.
  const toTime = (given: string | undefined): object | undefined => {
    if (given === undefined) return undefined;
    return isDate(given) ? { date: given, dateTime: null } : { date: null, dateTime: given, timeZone: zone };
  };
  return { ...rest, start: toTime(start), end: toTime(end) };
}

interface Guest {
  readonly email?: string;
  readonly self?: boolean;
}

async function fetchGuests(api: ToolApi, path: string): Promise<Guest[]> {
  return ((await call(api, "GET", path)) as { attendees?: Guest[] | null }).attendees ?? [];
}

export const writingTools = [
  defineTool({
    name: "calendar_create_event",
    description: "Books an event and invites its guests. It does not check that they are free.",
    input: details.extend({ calendarId, sendUpdates }),
    run: async ({ calendarId: calendar, sendUpdates: told = "all", ...event }, api) =>
      call(api, "POST", eventsPath(calendar), { query: { sendUpdates: told }, body: await toResource(api, event) }),
  }),
  defineTool({
    name: "calendar_update_event",
    description:
      "Changes the given fields of an event. A new guest list replaces the old one, and those who stay keep their answers.",
    input: z.object({ eventId, ...details.partial().shape, calendarId, sendUpdates }),
    destructive: true,
    idempotent: true,
    async run({ calendarId: calendar, eventId: id, sendUpdates: told = "all", ...event }, api) {
      const path = eventsPath(calendar, id);
      // Google forgets the answer of a guest who is sent without it.
      const earlier = event.attendees ? await fetchGuests(api, path) : [];
      const attendees = event.attendees?.map((guest) => ({
        ...earlier.find(({ email }) => email === guest.email.toLowerCase()),
        ...guest,
      }));
      return call(api, "PATCH", path, {
        query: { sendUpdates: told },
        body: await toResource(api, { ...event, attendees }),
      });
    },
  }),
  defineTool({
    name: "calendar_delete_event",
    description: "Cancels an event that you organise, or takes someone else's off your calendar.",
    input: z.object({ eventId, calendarId, sendUpdates }),
    destructive: true,
    idempotent: true,
    run: ({ calendarId: calendar, eventId: id, sendUpdates: told = "all" }, api) =>
      call(api, "DELETE", eventsPath(calendar, id), { query: { sendUpdates: told } }),
  }),
  defineTool({
    name: "calendar_respond_to_event",
    description: "Answers an invitation.",
    input: z.object({
      eventId,
      response: z.enum(["accepted", "tentative", "declined"]),
      comment: z.string().optional(),
    }),
    destructive: true,
    idempotent: true,
    async run({ eventId: id, response: responseStatus, comment }, api) {
      const path = eventsPath("primary", id);
      const attendees = await fetchGuests(api, path);
      if (!attendees.some(({ self }) => self)) throw new ToolError("You are not a guest of this event.");
      const answered = attendees.map((guest) =>
        guest.self ? { ...guest, responseStatus, ...(comment && { comment }) } : guest,
      );
      return call(api, "PATCH", path, { body: { attendees: answered } });
    },
  }),
];
