import { isoInstant, type Span } from "@orgworld/store";
import { ApiClient, notFound, withQuery } from "./http.ts";
import { freeSlots } from "./slots.ts";

export interface Meeting {
  readonly id: string;
  readonly summary: string;
  readonly eventType: string;
  readonly recurrence?: readonly string[];
  readonly start: { readonly dateTime: string };
  readonly end: { readonly dateTime: string };
  readonly organizer?: { readonly self?: boolean };
  readonly attendees?: readonly { readonly email: string; readonly resource?: boolean }[];
}

/** A span as an event's `start` and `end` in the API. */
export function eventTimes({ start, end }: Span, timeZone: string): object {
  return { start: { dateTime: isoInstant(start), timeZone }, end: { dateTime: isoInstant(end), timeZone } };
}

/** Google Calendar as a reference solution calls it. */
export class Calendar extends ApiClient {
  call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const { url, token } = this.connection.calendar;
    return this.send(method, `${url}calendar/v3/${path}`, `Bearer ${token}`, body);
  }

  /** Lists a series as its single occurrences, in order, unless the query sets `singleEvents`. */
  async meetings(
    { start, end }: Span,
    query: Readonly<Record<string, string>> = {},
    calendar = "primary",
  ): Promise<Meeting[]> {
    const window = { timeMin: isoInstant(start), timeMax: isoInstant(end), maxResults: "2500" };
    const order = query.singleEvents === undefined && { singleEvents: "true", orderBy: "startTime" };
    const path = withQuery(`calendars/${encodeURIComponent(calendar)}/events`, { ...window, ...order, ...query });
    return (await this.call<{ items: Meeting[] }>("GET", path)).items;
  }

  /** The first time that suits everyone, or the last. */
  async findSlot(emails: readonly string[], hours: readonly Span[], minutes: number, isLast: boolean): Promise<Span> {
    const { calendars } = await this.call<{ calendars: Record<string, { busy: { start: string; end: string }[] }> }>(
      "POST",
      "freeBusy",
      {
        timeMin: isoInstant((hours.at(0) ?? notFound("a weekday")).start),
        timeMax: isoInstant((hours.at(-1) ?? notFound("a weekday")).end),
        items: emails.map((id) => ({ id })),
      },
    );
    const busy = Object.values(calendars).flatMap((each) =>
      each.busy.map(({ start, end }) => ({ start: Date.parse(start), end: Date.parse(end) })),
    );
    return freeSlots(hours, busy, minutes).at(isLast ? -1 : 0) ?? notFound("a free slot");
  }
}
