import type { InspectorPage, Markup, PageContext } from "@orgworld/runtime";
import { type ColumnInfo, counted, grouped, nounOf, type Row } from "@orgworld/store";
import { heading } from "../html/format.ts";
import { html, joined } from "../html/html.ts";
import { badge, card, type Fact, facts, link, list, muted, split, systemTag, tabs, title } from "../html/parts.ts";
import { rowPath, withQuery } from "../page-context.ts";
import { timelineTables } from "../reading/related-rows.ts";
import {
  COMPANY,
  distinct,
  isGone,
  referringTo,
  rowAt,
  rowCounter,
  systemOf,
  systemSection,
  tableOf,
} from "../reading/rows.ts";
import { valueFormat } from "../views/entry.ts";
import { plainText } from "../views/links.ts";
import { rowLink, rowTitle } from "../views/names.ts";
import { pagedTable } from "../views/paging.ts";
import { idsCard, referrerCards, relatedCards } from "../views/related.ts";
import { timeline } from "../views/timeline.ts";
import { formatValue } from "../views/values.ts";

const MOST_COLUMNS = 8;
const LONGEST_VALUE = 20_000;

export function tablesPage(context: PageContext): InspectorPage {
  const { db, root, systems } = context;
  const count = rowCounter(db);
  const cards = [COMPANY, ...systems].map((system) => {
    const own = db.schema.tables.filter((table) => systemOf(context, table) === system);
    const items = own.map(({ name }) => [link(`${root}/tables/${name}`, name), muted(grouped(count(name)))]);
    return card(systemTag(system), list(items, "rows pairs"));
  });
  const body = [
    title(false, "Tables", "Every row as it is stored, under the names that finders and goals use."),
    html`<div class="masonry">${cards}</div>`,
  ];
  return { title: "Tables", section: "tables", body };
}

export function tablePage(context: PageContext, name: string): InspectorPage {
  const { db, query, root } = context;
  const table = db.schema.table(name);
  const key = table.columns.get(query.where ?? "");
  const target = key?.kind === "ref" ? rowAt(db, query.is) : undefined;
  const all = key && target ? db.where(table, { [key.name]: target.id }) : db.all(table);
  const columns = [...table.columns.values()].slice(0, MOST_COLUMNS);
  const headings = columns.map((each) => (each.kind === "integer" || each.kind === "number" ? ">" : "") + each.name);
  const rows = pagedTable(context, all.reverse(), ["id", ...headings], (row) => [
    link(`${rowPath(context, row.id)}?stored=1`, html`<code class="unbroken">${row.id}</code>`),
    ...columns.map(
      (column) => html`<span class="cell">${formatValue(valueFormat(context, 80), column, row[column.name])}</span>`,
    ),
  ]);
  const system = systemOf(context, table);
  const siblings = (system.pages.tables ? [] : system.tables).map((each) => ({
    href: `${root}/tables/${each.name}`,
    text: each.name,
    isCurrent: each === table,
  }));
  const about = [
    counted(all.length, "row"),
    target && [` whose ${key?.name} is `, rowLink(context, target.id)],
    ", newest first",
  ];
  const body = [title(system.title, name, about), siblings.length > 1 && tabs("Tables", siblings), rows];
  return { title: name, section: system.pages.tables ? "tables" : systemSection(system), body };
}

function referrers(context: PageContext, row: Row): Markup {
  const { db, root } = context;
  const items = db.schema.referrersOf(tableOf(db, row)).flatMap(({ table, column }) => {
    const { length } = db.where(table, { [column.name]: row.id });
    const href = withQuery(`${root}/tables/${table.name}`, { where: column.name, is: row.id });
    return length === 0 ? [] : [[link(href, `${table.name}.${column.name}`), muted(grouped(length))]];
  });
  return items.length > 0 && card("Referred to by", list(items, "rows pairs"));
}

/** The page of a row whose table has none of its own, or of any row as it is stored. */
export function recordPage(context: PageContext, row: Row, name = rowTitle(context, row)): InspectorPage {
  const { db, root, query } = context;
  const table = tableOf(db, row);
  const system = systemOf(context, table);
  const isStored = query.stored !== undefined;
  const fact = (column: ColumnInfo): Fact => {
    const value = row[column.name];
    const isProse = !isStored && column.kind === "text" && typeof value === "string" && value.length <= LONGEST_VALUE;
    const shown = isProse
      ? value && plainText(context, value)
      : formatValue(valueFormat(context, LONGEST_VALUE), column, value);
    return isStored ? [column.name, shown ?? muted("empty")] : [heading(column.name), value !== false && shown];
  };
  const happened = isStored ? [] : distinct(referringTo(db, row.id, timelineTables(context)));
  const targets = [...table.columns.values()].map((column) =>
    column.kind === "ref" ? rowAt(db, row[column.name]) : undefined,
  );
  const path = joined([system.title, link(`${root}/tables/${table.name}`, heading(nounOf(table)))], " / ");
  const body = [
    title(path, name, isGone(db, row) && badge("Deleted", "bad")),
    split(
      [
        card("Fields", facts(Array.from(table.columns.values(), fact))),
        happened.length > 0 && timeline(context, happened),
      ],
      [
        !isStored && relatedCards(context, row, targets),
        referrerCards(context, [row]),
        idsCard(context, row),
        referrers(context, row),
      ],
    ),
  ];
  return {
    title: name,
    section: isStored && system.pages.tables ? "tables" : systemSection(system),
    body,
  };
}
