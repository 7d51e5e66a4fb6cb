import { events, eventsWithId, occurrenceAt } from "@orgworld/core";
import { invalid, notFound } from "../../google/errors.ts";
import type { WireEvent } from "../resources/event.ts";
import { iCalUidOf } from "../wire/event.ts";
import { type Copy, copyOn, firstCopy, type Viewpoint } from "./copies.ts";
import { readTime } from "./read-times.ts";

const LONGEST_UID = 1024;

/** An underscore, then the iCalendar id in base32hex. */
export function idFromUid(uid: string): string {
  if (uid.length > LONGEST_UID) throw invalid("Invalid iCalUID value.");
  const bits = Array.from(Buffer.from(uid), (byte) => byte.toString(2).padStart(8, "0")).join("");
  return `_${(bits.match(/.{1,5}/g) ?? []).map((five) => Number.parseInt(five.padEnd(5, "0"), 2).toString(32)).join("")}`;
}

export function copyWithUid({ db, calendar }: Viewpoint, iCalUID: string): Copy | undefined {
  const native = eventsWithId(db, iCalUID.replace(/@google\.com$/, "")).filter(
    (each) => iCalUidOf(db, each) === iCalUID,
  );
  const copy = firstCopy(db, calendar, [...db.where(events, { iCalUID }), ...native]);
  return copy?.tombstone ? undefined : copy;
}

/** An insert or an import with an `originalStartTime` changes that occurrence of its series. */
export function findNamedOccurrence(
  { db, calendar }: Viewpoint,
  body: WireEvent,
  series: Copy | undefined,
): Copy | undefined {
  if (!series || !body.originalStartTime) return undefined;
  const { event } = series;
  const occurrence = occurrenceAt(db, event, readTime("original start", body.originalStartTime, event.timeZone));
  const copy = occurrence && copyOn(db, calendar, occurrence);
  if (copy && !copy.tombstone) return copy;
  throw notFound();
}
