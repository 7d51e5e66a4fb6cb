import { DAY, fromWall, HOUR, isWeekend, MINUTE, overlaps, type Span } from "@orgworld/store";

export const OFFICE_OPENS = 9;
export const OFFICE_CLOSES = 17;
const GRID = 15 * MINUTE;

/** Office hours on each weekday from one ISO date to another, both included. */
export function officeHours(firstDay: string, lastDay: string, zone: string): Span[] {
  const spans: Span[] = [];
  for (let day = Date.parse(firstDay); day <= Date.parse(lastDay); day += DAY) {
    if (!isWeekend(day))
      spans.push({ start: fromWall(day + OFFICE_OPENS * HOUR, zone), end: fromWall(day + OFFICE_CLOSES * HOUR, zone) });
  }
  return spans;
}

export function freeSlots(hours: readonly Span[], busy: readonly Span[], minutes: number): Span[] {
  const slots: Span[] = [];
  for (const day of hours) {
    for (let start = day.start; start + minutes * MINUTE <= day.end; start += GRID) {
      const slot = { start, end: start + minutes * MINUTE };
      if (!busy.some((span) => overlaps(span, slot))) slots.push(slot);
    }
  }
  return slots;
}
