import { companyOf, people, type Story } from "@orgworld/core";
import type { InspectorPage, Markup, PageContext } from "@orgworld/runtime";
import { counted, grouped } from "@orgworld/store";
import { heading } from "../html/format.ts";
import { html, joined } from "../html/html.ts";
import { card, colorClass, link, list, listing, note, systemTag, title } from "../html/parts.ts";
import type { ShownSystem } from "../page-context.ts";
import { rowCounter, systemSection, tableOf, tableView } from "../reading/rows.ts";
import { rowsAbout, systemsReached, widestStories } from "../reading/stories.ts";
import { entry } from "../views/entry.ts";
import { rowLink } from "../views/names.ts";
import { pickHeadlines } from "../views/related.ts";
import { STORY_HEADINGS, storyCells } from "./stories.ts";

function tiles({ db, root, systems }: PageContext): Markup {
  const count = rowCounter(db);
  const tile = (system: ShownSystem): Markup => {
    const tables = system.pages.counted ?? system.tables.map(({ name }) => name);
    const [first, second] = tables.map((name) => `${grouped(count(name))} ${heading(name).toLowerCase()}`);
    return html`<a class="card tile" href="${root}/${systemSection(system)}"
      >${systemTag(system)}<b>${first}</b><span class="muted">${second}</span></a
    >`;
  };
  return html`<div class="tiles">${systems.map(tile)}</div>`;
}

function sideBySide(context: PageContext, story: Story): Markup {
  const rows = rowsAbout(context.db, story);
  const comments = rows.filter((row) => tableView(context, row).shownOn && tableView(context, row).searched);
  const columns = context.systems
    .filter(({ pages }) => pages.headlines)
    .map((system) => {
      const own = comments.filter((row) => system.tables.includes(tableOf(context.db, row)));
      const items = [...pickHeadlines(context, system, rows), ...own].slice(0, 2).map((row) => entry(context, row));
      return html`<section class="facet ${colorClass(system)}">
        <h3>${systemTag(system)}</h3>
        ${items.length > 0 ? list(items, "rows brief") : note("Nothing yet.")}
      </section>`;
    });
  const name = [
    `One story in ${counted(systemsReached(context, story).length, "system")}: `,
    rowLink(context, story.id),
  ];
  return card(name, html`<div class="tiles">${columns}</div>`, rowLink(context, story.id, "See its timeline"));
}

export function overviewPage(context: PageContext): InspectorPage {
  const { db, actor, root } = context;
  const { name, domain } = companyOf(db);
  const staff = db.where(people, { kind: "staff", leftAt: null }).length;
  const widest = widestStories(context).slice(0, 7);
  const [featured, ...others] = widest;
  const about = joined(
    [domain, counted(staff, "person", "people"), ["you act as ", rowLink(context, actor.id)]],
    " · ",
  );
  const rows = others.map((story) => storyCells(context, story));
  const body = [
    title(false, name, about),
    tiles(context),
    featured && sideBySide(context, featured),
    rows.length > 0 && card("More storylines", listing(STORY_HEADINGS, rows), link(`${root}/stories`, "See all")),
  ];
  return { title: "Overview", section: "overview", body };
}
