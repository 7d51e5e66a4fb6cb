import { byCreation, groupedBy, type Row, timeOfDay, toWall } from "@orgworld/store";
import { longDay } from "../html/format.ts";
import { type Content, html } from "../html/html.ts";
import { icon } from "../html/icons.ts";
import { badge, card, hueOf, note, type SystemName, tabs } from "../html/parts.ts";
import { type PageContext, varied } from "../page-context.ts";
import { systemOf, tableOf, timeOf } from "../reading/rows.ts";
import { entry } from "./entry.ts";
import { paged } from "./paging.ts";

/** More of what is still to come would push all that has happened off the first page. */
const UPCOMING_SHOWN = 3;

interface Moment {
  readonly row: Row;
  readonly at: number;
  readonly system: SystemName;
}

function day(pageContext: PageContext, name: string, moments: readonly Moment[]): Content {
  const line = ({ row, at, system }: Moment): Content =>
    html`<li class="${hueOf(system.name)}">
      <span class="muted">${timeOfDay(toWall(at, pageContext.db.timeZone))}</span>
      <span class="dot" role="img" aria-label="${system.title}" title="${system.title}">${icon(system.name)}</span>
      ${entry(pageContext, row, false)}
    </li>`;
  return html`<h3 class="day">
      ${name} ${moments.every(({ at }) => at > pageContext.now) && badge("Upcoming", "info")}
    </h3>
    <ol class="timeline">
      ${moments.map(line)}
    </ol>`;
}

/** Rows of any systems in one order of time. Those without a time are left out. */
export function timeline(
  pageContext: PageContext,
  rows: readonly Row[],
  order: "newest" | "oldest" = "newest",
): Content {
  const { db, query, now } = pageContext;
  const all = rows
    .flatMap((row): Moment[] => {
      const at = timeOf(db, row);
      return at === undefined ? [] : [{ row, at, system: systemOf(pageContext, tableOf(db, row)) }];
    })
    .sort((left, right) => left.at - right.at || byCreation(left.row, right.row));
  const upcoming = all.filter(({ at }) => at > now);
  const bySystem = groupedBy(all, ({ system }) => system.name);
  const chosen = bySystem.get(query.system ?? "");
  const hidden = order === "newest" && !chosen && !query.upcoming ? upcoming.length - UPCOMING_SHOWN : 0;
  const shown = chosen ?? (query.upcoming ? upcoming : all.slice(0, all.length - Math.max(hidden, 0)));
  const { items, pager } = paged(pageContext, order === "newest" && !query.upcoming ? shown.toReversed() : shown, {
    size: 40,
  });

  const href = (system?: string, isUpcoming?: string): string => varied(pageContext, { system, upcoming: isUpcoming });
  const filters = tabs("Systems in the timeline", [
    { href: href(), text: "All", isCurrent: !chosen && !query.upcoming },
    ...pageContext.world.state.config.systems.flatMap(({ name, title }) => {
      const own = bySystem.get(name);
      return own ? [{ href: href(name), text: title, count: own.length, isCurrent: own === chosen }] : [];
    }),
    ...(upcoming.length > 0
      ? [{ href: href(undefined, "1"), text: "Upcoming", count: upcoming.length, isCurrent: !!query.upcoming }]
      : []),
  ]);
  const days = groupedBy(items, ({ at }) => longDay(toWall(at, db.timeZone)));
  const body = [filters, Array.from(days, ([name, moments]) => day(pageContext, name, moments)), pager];
  return card("Timeline", all.length === 0 ? note("Nothing has happened yet.") : body);
}
