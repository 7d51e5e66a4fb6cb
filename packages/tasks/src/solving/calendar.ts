import { isoInstant, type Span } from "@orgworld/store";
import { found, type Line, send, withQuery } from "./http.ts";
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

/** The calendar's times for a span. */
export function timesOf({ start, end }: Span, timeZone: string): object {
  return { start: { dateTime: isoInstant(start), timeZone }, end: { dateTime: isoInstant(end), timeZone } };
}

/** Google Calendar as a reference solution calls it. */
export class Calendar {
  readonly #line: Line;

  constructor(line: Line) {
    this.#line = line;
  }

  call<Answer>(method: string, path: string, body?: object): Promise<Answer> {
    const { url, token } = this.#line.calendar;
    return send(this.#line, method, `${url}calendar/v3/${path}`, `Bearer ${token}`, body);
  }

  /** Each occurrence by itself, in order, unless the query says otherwise. */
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
  async slotFor(emails: readonly string[], hours: readonly Span[], minutes: number, isLast: boolean): Promise<Span> {
    const { calendars } = await this.call<{ calendars: Record<string, { busy: { start: string; end: string }[] }> }>(
      "POST",
      "freeBusy",
      {
        timeMin: isoInstant(found(hours.at(0), "a weekday").start),
        timeMax: isoInstant(found(hours.at(-1), "a weekday").end),
        items: emails.map((id) => ({ id })),
      },
    );
    const busy = Object.values(calendars).flatMap((each) =>
      each.busy.map(({ start, end }) => ({ start: Date.parse(start), end: Date.parse(end) })),
    );
    return found(freeSlots(hours, busy, minutes).at(isLast ? -1 : 0), "a free slot");
  }
}
