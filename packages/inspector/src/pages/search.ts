import type { InspectorPage, Markup, PageContext } from "@orgworld/runtime";
import { counted, groupedBy, OrgworldError, recordsWithId, type Row } from "@orgworld/store";
import { html } from "../html/html.ts";
import { card, link, list, note, systemTag, tabs, title } from "../html/parts.ts";
import { LONGEST_QUERY } from "../layout.ts";
import { changeQuery } from "../page-context.ts";
import { COMPANY, rowAt, systemOf, tableOf } from "../reading/rows.ts";
import { folded, searchRows } from "../reading/search.ts";
import { entry } from "../views/entry.ts";
import { paged } from "../views/paging.ts";

const FIRST_FEW = 5;

/** The rows that have this as their id, here or in an API. */
function withId({ db, systems }: PageContext, text: string): Row[] {
  const own = rowAt(db, text);
  try {
    return own
      ? [own]
      : recordsWithId(
          db,
          systems.map(({ name, ids }) => ({ system: name, formats: ids })),
          text,
        );
  } catch (error) {
    // An id that several rows share names none of them.
    if (error instanceof OrgworldError) return [];
    throw error;
  }
}

function results(context: PageContext, text: string): Markup {
  const { db, query, systems, views } = context;
  const terms = Array.from(folded(text).matchAll(/"([^"]+)"|\S+/g), ([word, phrase]) => phrase ?? word);
  const tables = [...views].flatMap(([name, view]) => (view.searched || view.searchText ? db.schema.table(name) : []));
  const exact = withId(context, text);
  const found = searchRows(context, tables, (each) => terms.every((term) => each.includes(term)));
  const titles = new Map(db.schema.tables.map((table) => [table, systemOf(context, table).title]));
  const bySystem = groupedBy(
    [...exact, ...found.filter((row) => !exact.includes(row))],
    (row) => titles.get(tableOf(db, row)) ?? "",
  );
  const groups = [COMPANY, ...systems].flatMap((system) => {
    const rows = bySystem.get(system.title);
    return rows ? [{ system, rows, href: changeQuery(context, { in: system.title }) }] : [];
  });
  if (groups.length === 0) return note("Nothing matches. Every word must be there; an id must be whole.");
  const chosen = groups.find(({ system }) => system.title === query.in);
  const choices = tabs("Systems", [
    { href: changeQuery(context, { in: undefined }), text: "All", isCurrent: !chosen },
    ...groups.map((each) => ({
      href: each.href,
      text: each.system.title,
      count: each.rows.length,
      isCurrent: each === chosen,
    })),
  ]);
  const entries = (rows: readonly Row[]): Markup => list(rows.map((row) => entry(context, row)));
  if (chosen) {
    const { items, pager } = paged(context, chosen.rows);
    return [choices, card(systemTag(chosen.system), [entries(items), pager])];
  }
  const cards = groups.map(({ system, rows, href }) =>
    card(
      systemTag(system),
      entries(rows.slice(0, FIRST_FEW)),
      rows.length > FIRST_FEW && link(href, `All ${counted(rows.length, "result")}`),
    ),
  );
  return [choices, html`<div class="stack">${cards}</div>`];
}

export function searchPage(context: PageContext): InspectorPage {
  const text = (context.query.q ?? "").trim();
  if (text.length > LONGEST_QUERY)
    throw new OrgworldError("invalid-value", `A search may have at most ${LONGEST_QUERY} characters.`);
  const hint = note('Type words, a "phrase in quotes", or any system\'s id into the box above.');
  const body = text === "" ? [title(false, "Search"), hint] : [title("Search", text), results(context, text)];
  return { title: `Search ${text}`, section: "search", body };
}
