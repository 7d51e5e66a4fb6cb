import type { Story } from "@orgworld/core";
import type { Markup, PageContext } from "@orgworld/runtime";
import { counted, groupedBy, idsOf, type Row, tableNameOf } from "@orgworld/store";
import { heading } from "../html/format.ts";
import { html } from "../html/html.ts";
import { card, facts, link, list, note, systemTag } from "../html/parts.ts";
import { rowPath, type ShownSystem } from "../page-context.ts";
import { distinct, isIn, referringTo, rowAt, tableOf, tableView } from "../reading/rows.ts";
import { rowsAbout, storiesAbout } from "../reading/stories.ts";
import { entry } from "./entry.ts";
import { rowLink } from "./names.ts";

const MOST_IN_A_CARD = 30;
const MOST_STORIES = 8;
const MOST_OWN_ROWS = 10;

/** The rows that stand for these in one system, from each of its `headlines` in turn. A reply becomes its thread. */
export function pickHeadlines(context: PageContext, { pages }: ShownSystem, rows: readonly Row[]): Row[] {
  const roots = distinct(rows.map((row) => rowAt(context.db, row[tableView(context, row).thread ?? ""]) ?? row));
  const turns = (pages.headlines ?? []).flatMap((name) => {
    const own = roots.filter((row) => isIn([name], row));
    return distinct([...own.filter((row) => countReplies(context, row) > 0), ...own]).map((row, turn) => ({
      row,
      turn,
    }));
  });
  return turns.sort((left, right) => left.turn - right.turn).map(({ row }) => row);
}

function countReplies(context: PageContext, row: Row): number {
  const { thread } = tableView(context, row);
  return thread ? context.db.where(tableOf(context.db, row), { [thread]: row.id }).length : 0;
}

function threadLink(context: PageContext, row: Row): Markup {
  const replies = countReplies(context, row);
  return (
    replies > 0 &&
    html`<p class="small">${rowLink(context, row.id, `Thread with ${counted(replies, "reply", "replies")}`)}</p>`
  );
}

/** A list whose tail is folded away. Only the items that it has room for are rendered. */
function firstFew(id: string, items: readonly (() => Markup)[], few: number, kind: string): Markup {
  const shown = items.slice(0, MOST_IN_A_CARD).map((render) => render());
  const rest = [
    list(shown.slice(few), kind),
    items.length > shown.length && note(`and ${items.length - shown.length} others`),
  ];
  const more = html`<details id="${id}">
    <summary class="small muted">${items.length - few} more</summary>
    ${rest}
  </details>`;
  return [list(shown.slice(0, few), kind), items.length > few && more];
}

/** Cards with a row's stories, and with related rows in each system: what those stories made, and `given`. */
export function relatedCards(context: PageContext, row: Row, given: readonly (Row | undefined)[] = []): Markup {
  const { db } = context;
  const stories = storiesAbout(context, row.id).slice(0, MOST_STORIES);
  const told = stories.flatMap((story) => rowsAbout(db, story));
  const rows = [...given.filter((each) => each !== undefined), ...told];
  const parts = context.systems.flatMap((system) => {
    const own = pickHeadlines(context, system, rows).filter(({ id }) => id !== row.id);
    const items = own.map((each) => () => [entry(context, each), threadLink(context, each)]);
    return own.length === 0
      ? []
      : [[html`<h3>${systemTag(system)}</h3>`, firstFew(`around-${system.name}`, items, 3, "rows brief")]];
  });
  return [storiesCard(context, stories), parts.length > 0 && card("Across the company", parts)];
}

export function storiesCard(context: PageContext, stories: readonly Story[]): Markup {
  const items = stories.map((story) => () => entry(context, story, false));
  return items.length > 0 && card("Storylines", firstFew("more-stories", items, 5, "rows"));
}

/** Each system's ids for some rows. `others` says, by system, what to show where it has no id. */
export function idFacts(
  context: PageContext,
  rows: readonly Row[],
  caption: (row: Row) => Markup = () => false,
  others: Readonly<Record<string, Markup>> = {},
): Markup {
  const { db, systems } = context;
  const lines = systems.map((system): [Markup, Markup] => {
    const scheme = { system: system.name, formats: system.ids };
    const own = rows.filter((row) => system.ids.some(({ table }) => table.name === tableNameOf(row.id)));
    const items = own
      .slice(0, MOST_OWN_ROWS)
      .map((row) => html`<div><code>${idsOf(db, [scheme], row)[system.name]}</code>${caption(row)}</div>`);
    return [systemTag(system), [items, new Map(Object.entries(others)).get(system.name)]];
  });
  return facts(lines);
}

export function idsCard(context: PageContext, row: Row): Markup {
  const stored = link(`${rowPath(context, row.id)}?stored=1`, html`<code>${row.id}</code>`);
  return card("Ids", idFacts(context, [row]), stored);
}

/** The rows that refer to any of these, from the systems that bring no views of their tables. */
export function referrerCards(context: PageContext, rows: readonly Row[]): Markup {
  return context.systems
    .filter(({ pages }) => !pages.tables)
    .map((system) => {
      const tables = system.tables.map(({ name }) => name);
      const found = distinct(rows.flatMap(({ id }) => referringTo(context.db, id, tables)));
      const groups = Array.from(
        groupedBy(found, ({ id }) => tableNameOf(id)),
        ([name, own]) => [
          list(own.slice(-MOST_OWN_ROWS).map((row) => entry(context, row))),
          own.length > MOST_OWN_ROWS &&
            note(link(`${context.root}/tables/${name}`, `${heading(name)}: ${own.length} in all`)),
        ],
      );
      return found.length > 0 && card(systemTag(system), groups);
    });
}
