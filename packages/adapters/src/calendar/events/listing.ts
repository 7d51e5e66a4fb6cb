import { plainOccurrences, shiftToZone, widened, WIDEST_ZONE_GAP } from "@orgworld/core";
import { DAY, ordinalOf, overlaps, type Span, spend } from "@orgworld/store";
import TinyQueue from "tinyqueue";
import { updatedAtOf } from "../wire/event.ts";
import type { Copy, Viewpoint } from "./copies.ts";

/** With no `timeMax`, a series is expanded this far, so that paging comes to an end. */
const HORIZON = 3653 * DAY;
export const KEY_LENGTH = 3;

type Key = readonly number[];

export interface Plan {
  readonly window: Span;
  readonly now: number;
  readonly isExpanded: boolean;
  /** Without one, events come in the order in which they were made. */
  readonly order: "startTime" | "updated" | undefined;
  /** The key of the last item that has been listed. */
  readonly after: Key | undefined;
}

export interface Entry {
  readonly key: Key;
  readonly copy: Copy;
}

function compareKeys(left: Key, right: Key): number {
  for (let index = 0; index < left.length; index++) {
    const difference = (left[index] ?? 0) - (right[index] ?? 0);
    if (difference !== 0) return difference;
  }
  return 0;
}

/** What one row contributes, in the listing's order. */
function* expandEntries({ db, calendar }: Viewpoint, copy: Copy, plan: Plan): Generator<Entry, undefined> {
  const { window, order, after, isExpanded } = plan;
  const { event } = copy;
  const keyAt = (start: number): Key => [
    order === "startTime" ? start : order === "updated" ? updatedAtOf(copy) : 0,
    ordinalOf(event.id),
    start,
  ];
  const isNew = (key: Key): boolean => !after || compareKeys(key, after) > 0;
  if (!isExpanded && !isNew(keyAt(0))) return;
  if (!isExpanded && window.start === -Infinity && window.end === Infinity) {
    yield { key: keyAt(0), copy };
    return;
  }
  if (!isNew(keyAt(Number.MAX_SAFE_INTEGER))) return;

  const resumesAt = after?.[2] ?? -Infinity;
  const start = isExpanded && !isNew(keyAt(resumesAt - 1)) ? Math.max(window.start, resumesAt) : window.start;
  const end = window.end < Infinity ? window.end : Math.max(window.start, event.start, plan.now) + HORIZON;
  for (const occurrence of plainOccurrences(db, event, widened({ start, end }, WIDEST_ZONE_GAP))) {
    const seen = shiftToZone(calendar.timeZone, occurrence);
    if (!overlaps(seen, window)) continue;
    if (!isExpanded) {
      yield { key: keyAt(0), copy };
      return;
    }
    const key = keyAt(seen.start);
    if (isNew(key)) yield { key, copy: { ...copy, event: occurrence } };
  }
}

/** Merges the rows' occurrences as they are asked for, so that an endless series costs only the page. */
export function* listEvents(viewpoint: Viewpoint, copies: readonly Copy[], plan: Plan): Generator<Entry> {
  const heads = new TinyQueue<{ entry: Entry; rest: Iterator<Entry, undefined> }>([], (left, right) =>
    compareKeys(left.entry.key, right.entry.key),
  );
  const advance = (rest: Iterator<Entry, undefined>): void => {
    spend(20);
    const { value: entry } = rest.next();
    if (entry) heads.push({ entry, rest });
  };
  for (const copy of copies) advance(expandEntries(viewpoint, copy, plan));
  for (let head = heads.pop(); head; head = heads.pop()) {
    yield head.entry;
    advance(head.rest);
  }
}
