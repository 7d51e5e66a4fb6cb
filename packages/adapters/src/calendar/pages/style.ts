import { DAY } from "@orgworld/store";
import { MOST_LANES, SLOT } from "./week.ts";

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_unused, place) => place);
}

/** Twelve columns divide evenly among up to four lanes. */
const PLACES = [
  ...upTo(DAY / SLOT + 1).map((row) => `.from-${row}{grid-row-start:${row + 1}}.to-${row}{grid-row-end:${row + 1}}`),
  ...upTo(MOST_LANES + 1).flatMap((lanes) =>
    upTo(lanes).map((lane) => `.lane-${lane}-of-${lanes}{grid-column:${(lane * 12) / lanes + 1}/span ${12 / lanes}}`),
  ),
].join("");

export const style = `
.week { display: grid; grid-template: auto auto auto / 52px repeat(5, minmax(0, 3fr)) repeat(2, minmax(0, 1.4fr)); }
.hours { grid-area: 3 / 1; } .hours span { display: block; height: 64px; padding: 2px 8px; text-align: right; font-size: 11px; color: var(--faint); white-space: nowrap; }
.weekday { grid-row: 1 / span 3; display: grid; grid-template: subgrid / minmax(0, 1fr); border-left: 1px solid var(--line); }
.weekday h2 { padding: 8px; text-align: center; font-size: 13px; font-weight: 400; } .today h2 { color: var(--info); }
.today { background: color-mix(in srgb, var(--info) 4%, transparent); }
.all-day { display: grid; gap: 2px; align-content: start; padding: 0 2px 4px; }
.slots { display: grid; grid-template-columns: repeat(12, minmax(0, 1fr)); grid-auto-rows: 16px; background: linear-gradient(var(--line) 1px, transparent 0) 0 0 / 100% 64px; }
.booking {
  --hue: var(--info); margin: 1px 2px 0; padding: 0 5px; overflow: hidden; overflow-wrap: normal; border-radius: 4px; border-left: 3px solid var(--hue);
  font-size: 11.5px; line-height: 15px; font-weight: 550; color: var(--ink); background: color-mix(in srgb, var(--hue) 16%, var(--card));
}
.all-day .booking { padding-block: 2px; } .booking span { font-weight: 400; }
.booking.outOfOffice { --hue: var(--warn); } .booking.focusTime, .booking.workingLocation { --hue: var(--good); }
.booking:is(.needsAction, .tentative, .declined) { background: var(--card); box-shadow: inset 0 0 0 1px var(--hue); }
.booking.declined { --hue: var(--faint); color: var(--faint); text-decoration: line-through; }
${PLACES}
@media (max-width: 760px) {
  .week, .weekday, .slots { display: block; background: none; } .hours, .weekday.free:not(.today) { display: none; }
  .weekday { border: 0; padding: 0 10px 8px; } .weekday h2 { text-align: left; padding: 8px 2px 4px; }
  .booking, .all-day .booking { display: block; margin: 0 0 4px; padding: 7px 8px; font-size: 13px; } .all-day { padding: 0; }
}
`;
