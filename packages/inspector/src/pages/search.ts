import { counted, groupedBy, OrgworldError, recordsWithId, type Row } from "@orgworld/store";
import { type Content, html } from "../html/html.ts";
import { card, link, list, note, systemTag, tabs, title } from "../html/parts.ts";
import { LONGEST_QUERY } from "../layout.ts";
import { type Page, type PageContext, varied } from "../page-context.ts";
import { COMPANY, ownTables, rowAt, systemOf, tableOf } from "../reading/rows.ts";
import { folded, rowsWhose, SEARCHED } from "../reading/search.ts";
import { entry } from "../views/entry.ts";
import { paged } from "../views/paging.ts";

const FIRST_FEW = 5;

/** The rows that have this as their id, here or in an API. */
function withId({ db, world }: PageContext, text: string): Row[] {
  const own = rowAt(db, text);
  try {
    return own ? [own] : recordsWithId(db, world.state.schemes, text);
  } catch (error) {
    // A Slack ts that several channels have names no one row.
    if (error instanceof OrgworldError) return [];
    throw error;
  }
}

function results(pageContext: PageContext, text: string): Content {
  const { db, query, world } = pageContext;
  const terms = Array.from(folded(text).matchAll(/"([^"]+)"|\S+/g), ([word, phrase]) => phrase ?? word);
  const tables = [...Object.keys(SEARCHED).map((name) => db.schema.table(name)), ...ownTables(pageContext)];
  const exact = withId(pageContext, text);
  const found = rowsWhose(db, tables, (each) => terms.every((term) => each.includes(term)));
  const titles = new Map(db.schema.tables.map((table) => [table, systemOf(pageContext, table).title]));
  const bySystem = groupedBy(
    [...exact, ...found.filter((row) => !exact.includes(row))],
    (row) => titles.get(tableOf(db, row)) ?? "",
  );
  const groups = [COMPANY, ...world.state.config.systems].flatMap((system) => {
    const rows = bySystem.get(system.title);
    return rows ? [{ system, rows, href: varied(pageContext, { in: system.title }) }] : [];
  });
  if (groups.length === 0) return note("Nothing matches. Every word must be there; an id must be whole.");
  const chosen = groups.find(({ system }) => system.title === query.in);
  const choices = tabs("Systems", [
    { href: varied(pageContext, { in: undefined }), text: "All", isCurrent: !chosen },
    ...groups.map((each) => ({
      href: each.href,
      text: each.system.title,
      count: each.rows.length,
      isCurrent: each === chosen,
    })),
  ]);
  const entries = (rows: readonly Row[]): Content => list(rows.map((row) => entry(pageContext, row)));
  if (chosen) {
    const { items, pager } = paged(pageContext, chosen.rows);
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

export function searchPage(pageContext: PageContext): Page {
  const text = (pageContext.query.q ?? "").trim();
  if (text.length > LONGEST_QUERY)
    throw new OrgworldError("invalid-value", `A search may have at most ${LONGEST_QUERY} characters.`);
  const hint = note('Type words, a "phrase in quotes", or any system\'s id into the box above.');
  const body = text === "" ? [title(false, "Search"), hint] : [title("Search", text), results(pageContext, text)];
  return { title: `Search ${text}`, section: "search", body };
}
