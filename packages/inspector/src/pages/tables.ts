import { type ColumnInfo, counted, grouped, nounOf, OrgworldError, type Row, show, type Table } from "@orgworld/store";
import { heading } from "../html/format.ts";
import { type Content, html, joined } from "../html/html.ts";
import {
  badge,
  card,
  type Fact,
  facts,
  isBuiltIn,
  link,
  list,
  muted,
  split,
  systemTag,
  tabs,
  title,
} from "../html/parts.ts";
import { type Page, type PageContext, rowPath, withQuery } from "../page-context.ts";
import { happeningTables } from "../reading/related-rows.ts";
import {
  COMPANY,
  countsOf,
  distinct,
  isGone,
  isIn,
  ownSystems,
  referringTo,
  rowAt,
  systemOf,
  tableOf,
} from "../reading/rows.ts";
import { plainText } from "../text/links.ts";
import { around, idsCard, ownCards } from "../views/around.ts";
import { lensOf } from "../views/entry.ts";
import { named, nameOf } from "../views/names.ts";
import { pagedTable } from "../views/paging.ts";
import { timeline } from "../views/timeline.ts";
import { valueOf } from "../views/values.ts";

const MOST_COLUMNS = 8;
const LONGEST_VALUE = 20_000;

function sectionOf(pageContext: PageContext, table: Table): string {
  const { name } = systemOf(pageContext, table);
  return name === "" || isBuiltIn(name) ? "tables" : `systems/${name}`;
}

export function tablesPage(pageContext: PageContext): Page {
  const { db, root, world } = pageContext;
  const count = countsOf(db);
  const cards = [COMPANY, ...world.state.config.systems].map((system) => {
    const own = db.schema.tables.filter((table) => systemOf(pageContext, table) === system);
    const items = own.map(({ name }) => [link(`${root}/tables/${name}`, name), muted(grouped(count(name)))]);
    return card(systemTag(system), list(items, "rows pairs"));
  });
  const body = [
    title(false, "Tables", "Every row as it is stored, under the names that finders and goals use."),
    html`<div class="masonry">${cards}</div>`,
  ];
  return { title: "Tables", section: "tables", body };
}

export function tablePage(pageContext: PageContext, name: string): Page {
  const { db, query, root } = pageContext;
  const table = db.schema.table(name);
  const key = table.columns.get(query.where ?? "");
  const target = key?.kind === "ref" ? rowAt(db, query.is) : undefined;
  const all = key && target ? db.where(table, { [key.name]: target.id }) : db.all(table);
  const columns = [...table.columns.values()].slice(0, MOST_COLUMNS);
  const headings = columns.map((each) => (each.kind === "integer" || each.kind === "number" ? ">" : "") + each.name);
  const rows = pagedTable(pageContext, all.reverse(), ["id", ...headings], (row) => [
    link(`${rowPath(pageContext, row.id)}?stored=1`, html`<code class="unbroken">${row.id}</code>`),
    ...columns.map(
      (column) => html`<span class="cell">${valueOf(lensOf(pageContext, 80), column, row[column.name])}</span>`,
    ),
  ]);
  const system = systemOf(pageContext, table);
  const siblings = (ownSystems(pageContext).find((each) => each === system)?.tables ?? []).map((each) => ({
    href: `${root}/tables/${each.name}`,
    text: each.name,
    isCurrent: each === table,
  }));
  const about = [
    counted(all.length, "row"),
    target && [` whose ${key?.name} is `, named(pageContext, target.id)],
    ", newest first",
  ];
  const body = [title(system.title, name, about), siblings.length > 1 && tabs("Tables", siblings), rows];
  return { title: name, section: sectionOf(pageContext, table), body };
}

export function systemPage(pageContext: PageContext, name: string): Page {
  const system = ownSystems(pageContext).find((each) => each.name === name);
  if (!system) throw new OrgworldError("not-found", `This world has no system of yours called ${show(name)}.`);
  const [first] = system.tables;
  if (first) return tablePage(pageContext, first.name);
  return { title: system.title, section: `systems/${name}`, body: title(false, system.title, "It has no tables.") };
}

function referrers(pageContext: PageContext, row: Row): Content {
  const { db, root } = pageContext;
  const items = db.schema.referrersOf(tableOf(db, row)).flatMap(({ table, column }) => {
    const { length } = db.where(table, { [column.name]: row.id });
    const href = withQuery(`${root}/tables/${table.name}`, { where: column.name, is: row.id });
    return length === 0 ? [] : [[link(href, `${table.name}.${column.name}`), muted(grouped(length))]];
  });
  return items.length > 0 && card("Referred to by", list(items, "rows pairs"));
}

/** A row that has no page of its own kind, or any row as it is stored. */
export function recordPage(pageContext: PageContext, row: Row): Page {
  const { db, root, query } = pageContext;
  const table = tableOf(db, row);
  const system = systemOf(pageContext, table);
  const isStored = query.stored !== undefined;
  const fact = (column: ColumnInfo): Fact => {
    const value = row[column.name];
    const isProse = !isStored && column.kind === "text" && typeof value === "string" && value.length <= LONGEST_VALUE;
    const shown = isProse
      ? value && plainText(pageContext, value)
      : valueOf(lensOf(pageContext, LONGEST_VALUE), column, value);
    return isStored ? [column.name, shown ?? muted("empty")] : [heading(column.name), value !== false && shown];
  };
  const happened = isStored ? [] : distinct(referringTo(db, row.id, happeningTables(pageContext)));
  const targets = [...table.columns.values()].map(({ name, kind }) =>
    kind === "ref" ? rowAt(db, row[name]) : undefined,
  );
  const name = isIn(["cases"], row) && typeof row.subject === "string" ? row.subject : nameOf(db, row);
  const path = joined([system.title, link(`${root}/tables/${table.name}`, heading(nounOf(table)))], " / ");
  const body = [
    title(path, name, isGone(db, row) && badge("Deleted", "bad")),
    split(
      [
        card("Fields", facts(Array.from(table.columns.values(), fact))),
        happened.length > 0 && timeline(pageContext, happened),
      ],
      [
        !isStored && around(pageContext, row, targets),
        ownCards(pageContext, [row]),
        idsCard(pageContext, row),
        referrers(pageContext, row),
      ],
    ),
  ];
  return {
    title: name,
    section: !isStored && isBuiltIn(system.name) ? system.name : sectionOf(pageContext, table),
    body,
  };
}
