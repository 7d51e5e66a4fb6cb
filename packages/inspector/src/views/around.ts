import { type Message, messages, type Story } from "@orgworld/core";
import { counted, type Db, groupedBy, idsOf, type Row, tableNameOf } from "@orgworld/store";
import { heading } from "../html/format.ts";
import { type Content, html } from "../html/html.ts";
import { BUILT_IN, card, facts, link, list, note, systemTag } from "../html/parts.ts";
import { type PageContext, rowPath } from "../page-context.ts";
import { distinct, isIn, ownSystems, referringTo, rowAt } from "../reading/rows.ts";
import { HEADLINES, rowsAbout, storiesAbout } from "../reading/stories.ts";
import { entry } from "./entry.ts";
import { named } from "./names.ts";

const MOST_IN_A_CARD = 30;
const MOST_STORIES = 8;
const MOST_OWN_ROWS = 10;

/** One system's share of some rows, taking its tables in turn. A reply stands as its thread, and threads come first. */
export function headlinesIn({ db }: PageContext, system: string, rows: readonly Row[]): Row[] {
  const roots = distinct(rows.map((row) => (isIn(["messages"], row) && rowAt(db, row.thread)) || row));
  const turns = (HEADLINES[system] ?? []).flatMap((name) => {
    const own = roots.filter((row) => isIn([name], row));
    return distinct([...own.filter((row) => repliesTo(db, row) > 0), ...own]).map((row, turn) => ({ row, turn }));
  });
  return turns.sort((left, right) => left.turn - right.turn).map(({ row }) => row);
}

function repliesTo(db: Db, row: Row): number {
  return isIn(["messages"], row) ? db.where(messages, { thread: (row as Message).id }).length : 0;
}

function threadLink(pageContext: PageContext, row: Row): Content {
  const replies = repliesTo(pageContext.db, row);
  return (
    replies > 0 &&
    html`<p class="small">${named(pageContext, row.id, `Thread with ${counted(replies, "reply", "replies")}`)}</p>`
  );
}

/** A list whose tail is folded away. Only the items that it has room for are rendered. */
function firstFew(id: string, items: readonly (() => Content)[], few: number, kind: string): Content {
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

/** Where else the matter of a row shows: what its stories made, and the rows that are given. */
export function around(pageContext: PageContext, row: Row, given: readonly (Row | undefined)[] = []): Content {
  const { db } = pageContext;
  const stories = storiesAbout(db, row.id).slice(0, MOST_STORIES);
  const told = stories.flatMap((story) => rowsAbout(db, story));
  const rows = [...given.filter((each) => each !== undefined), ...told];
  const parts = BUILT_IN.flatMap((system) => {
    const own = headlinesIn(pageContext, system.name, rows).filter(({ id }) => id !== row.id);
    const items = own.map((each) => () => [entry(pageContext, each), threadLink(pageContext, each)]);
    return own.length === 0
      ? []
      : [[html`<h3>${systemTag(system)}</h3>`, firstFew(`around-${system.name}`, items, 3, "rows brief")]];
  });
  return [storiesCard(pageContext, stories), parts.length > 0 && card("Across the company", parts)];
}

export function storiesCard(pageContext: PageContext, stories: readonly Story[]): Content {
  const items = stories.map((story) => () => entry(pageContext, story, false));
  return items.length > 0 && card("Storylines", firstFew("more-stories", items, 5, "rows"));
}

/** What each API calls some rows, and `others` for the systems that have no id to give. */
export function idFacts(
  pageContext: PageContext,
  rows: readonly Row[],
  caption: (row: Row) => Content = () => false,
  others: Readonly<Record<string, Content>> = {},
): Content {
  const { db, world } = pageContext;
  const lines = world.state.config.systems.map((system): [Content, Content] => {
    const scheme = { system: system.name, formats: system.ids };
    const own = rows.filter((row) => system.ids.some(({ table }) => table.name === tableNameOf(row.id)));
    const items = own
      .slice(0, MOST_OWN_ROWS)
      .map((row) => html`<div><code>${idsOf(db, [scheme], row)[system.name]}</code>${caption(row)}</div>`);
    return [systemTag(system), [items, new Map(Object.entries(others)).get(system.name)]];
  });
  return facts(lines);
}

export function idsCard(pageContext: PageContext, row: Row): Content {
  const stored = link(`${rowPath(pageContext, row.id)}?stored=1`, html`<code>${row.id}</code>`);
  return card("Ids", idFacts(pageContext, [row]), stored);
}

/** The rows of the user's own systems that refer to any of these. */
export function ownCards(pageContext: PageContext, rows: readonly Row[]): Content {
  return ownSystems(pageContext).map((system) => {
    const tables = system.tables.map(({ name }) => name);
    const found = distinct(rows.flatMap(({ id }) => referringTo(pageContext.db, id, tables)));
    const groups = Array.from(
      groupedBy(found, ({ id }) => tableNameOf(id)),
      ([name, own]) => [
        list(own.slice(-MOST_OWN_ROWS).map((row) => entry(pageContext, row))),
        own.length > MOST_OWN_ROWS &&
          note(link(`${pageContext.root}/tables/${name}`, `${heading(name)}: ${own.length} in all`)),
      ],
    );
    return found.length > 0 && card(systemTag(system), groups);
  });
}
