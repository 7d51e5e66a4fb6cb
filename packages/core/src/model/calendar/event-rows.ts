import { type ChangesOf, type Db, isRecord, type Ref, sameValue, type Tx } from "@orgworld/store";
import { notBefore } from "../acting.ts";
import { attendees, type CalendarEvent, events, eventTombstones } from "./event-tables.ts";
import { hasNoRow, type Occurrence } from "./occurrences.ts";

/** Gives the event a new etag, and puts it into the next incremental sync. */
export function touch(tx: Tx, event: Ref<"events">, more: ChangesOf<typeof events> = {}): CalendarEvent {
  const updatedAt = notBefore(tx, tx.get(events, event).updatedAt);
  return tx.incidentally(() => tx.update(events, event, { revision: tx.sequence, updatedAt, ...more }));
}

export function exceptionsOf(db: Db, event: CalendarEvent): CalendarEvent[] {
  return event.recurrence === null ? [] : db.where(events, { series: event.id });
}

function isOccurrence(ref: Ref<"events">): ref is Occurrence {
  return isRecord(ref) && "series" in ref && hasNoRow(ref as Occurrence);
}

/** The row to write to. An occurrence gets one of its own at its first change. */
export function rowToChange(tx: Tx, ref: Ref<"events">): CalendarEvent {
  const event = tx.get(events, ref);
  if (!isOccurrence(ref)) return event;
  const { id: series, ...columns } = event;
  const { start, end, originalStart } = ref;
  const existing = tx.find(events, { series, originalStart });
  if (existing) return existing;
  const own = { start, end, lastEnd: end, series, originalStart, recurrence: null, clientId: null, iCalUID: null };
  const exception = tx.insert(events, {
    ...columns,
    ...own,
    revision: tx.sequence,
    updatedAt: notBefore(tx, event.createdAt),
  });
  tx.incidentally(() => {
    for (const { id: _id, ...guest } of tx.where(attendees, { event: series })) {
      tx.insert(attendees, { ...guest, event: exception, lastEnd: end });
    }
  });
  return exception;
}

/** What an exception takes over from a change to its series: every value that it had not changed itself. */
export function inherited<Shape extends object>(before: Shape, after: Shape, own: Shape): Partial<Shape> {
  const taken: Partial<Shape> = {};
  for (const key in after) {
    if (!sameValue(before[key], after[key]) && sameValue(own[key], before[key])) taken[key] = after[key];
  }
  return taken;
}

export function removeTombstone(tx: Tx, event: CalendarEvent, address: string): void {
  const tombstone = tx.find(eventTombstones, { event: event.id, address });
  if (tombstone) tx.incidentally(() => tx.delete(eventTombstones, tombstone));
}

export function addTombstone(tx: Tx, event: CalendarEvent, address: string): void {
  removeTombstone(tx, event, address);
  tx.incidentally(() => tx.insert(eventTombstones, { event, address, revision: tx.sequence, createdAt: tx.at }));
}
