import type { Markup, PageContext } from "@orgworld/runtime";
import { byCreation, groupedBy, type Row, timeOfDay, toWall } from "@orgworld/store";
import { longDay } from "../html/format.ts";
import { html } from "../html/html.ts";
import { icon } from "../html/icons.ts";
import { badge, card, colorClass, note, tabs } from "../html/parts.ts";
import { changeQuery, type ShownSystem } from "../page-context.ts";
import { rowTime, systemOf, tableOf } from "../reading/rows.ts";
import { entry } from "./entry.ts";
import { paged } from "./paging.ts";

/** More upcoming rows than this would push the past off the first page. */
const UPCOMING_SHOWN = 3;

interface TimedRow {
  readonly row: Row;
  readonly at: number;
  readonly system: ShownSystem;
}

function day(context: PageContext, name: string, timed: readonly TimedRow[]): Markup {
  const line = ({ row, at, system }: TimedRow): Markup =>
    html`<li class="${colorClass(system)}">
      <span class="muted">${timeOfDay(toWall(at, context.db.timeZone))}</span>
      <span class="dot" role="img" aria-label="${system.title}" title="${system.title}">${icon(system.icon)}</span>
      ${entry(context, row, false)}
    </li>`;
  return html`<h3 class="day">${name} ${timed.every(({ at }) => at > context.now) && badge("Upcoming", "info")}</h3>
    <ol class="timeline">
      ${timed.map(line)}
    </ol>`;
}

/** Rows of any systems in one order of time. Those without a time are left out. */
export function timeline(context: PageContext, rows: readonly Row[], order: "newest" | "oldest" = "newest"): Markup {
  const { db, query, now } = context;
  const all = rows
    .flatMap((row): TimedRow[] => {
      const at = rowTime(db, row);
      return at === undefined ? [] : [{ row, at, system: systemOf(context, tableOf(db, row)) }];
    })
    .sort((left, right) => left.at - right.at || byCreation(left.row, right.row));
  const upcoming = all.filter(({ at }) => at > now);
  const bySystem = groupedBy(all, ({ system }) => system.name);
  const chosen = bySystem.get(query.system ?? "");
  const hidden = order === "newest" && !chosen && !query.upcoming ? upcoming.length - UPCOMING_SHOWN : 0;
  const shown = chosen ?? (query.upcoming ? upcoming : all.slice(0, all.length - Math.max(hidden, 0)));
  const { items, pager } = paged(context, order === "newest" && !query.upcoming ? shown.toReversed() : shown, {
    size: 40,
  });

  const href = (system?: string, isUpcoming?: string): string => changeQuery(context, { system, upcoming: isUpcoming });
  const filters = tabs("Systems in the timeline", [
    { href: href(), text: "All", isCurrent: !chosen && !query.upcoming },
    ...context.systems.flatMap(({ name, title }) => {
      const own = bySystem.get(name);
      return own ? [{ href: href(name), text: title, count: own.length, isCurrent: own === chosen }] : [];
    }),
    ...(upcoming.length > 0
      ? [{ href: href(undefined, "1"), text: "Upcoming", count: upcoming.length, isCurrent: !!query.upcoming }]
      : []),
  ]);
  const days = groupedBy(items, ({ at }) => longDay(toWall(at, db.timeZone)));
  const body = [filters, Array.from(days, ([name, timed]) => day(context, name, timed)), pager];
  return card("Timeline", all.length === 0 ? note("Nothing has happened yet.") : body);
}
