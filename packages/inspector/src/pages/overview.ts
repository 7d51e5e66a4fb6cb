import { companyOf, people, type Story } from "@orgworld/core";
import { counted, grouped } from "@orgworld/store";
import { heading } from "../html/format.ts";
import { type Content, html, joined } from "../html/html.ts";
import { BUILT_IN, card, hueOf, link, list, listing, note, type SystemName, systemTag, title } from "../html/parts.ts";
import type { Page, PageContext } from "../page-context.ts";
import { countsOf, isIn, ownSystems } from "../reading/rows.ts";
import { rowsAbout, systemsIn, widestStories } from "../reading/stories.ts";
import { headlinesIn } from "../views/around.ts";
import { entry } from "../views/entry.ts";
import { named } from "../views/names.ts";
import { STORY_HEADINGS, storyCells } from "./stories.ts";

const COUNTED: Readonly<Record<string, readonly string[]>> = {
  slack: ["messages", "channels"],
  jira: ["tickets", "projects"],
  calendar: ["events", "calendars"],
  salesforce: ["accounts", "opportunities"],
};

function tiles(pageContext: PageContext): Content {
  const count = countsOf(pageContext.db);
  const tile = (system: SystemName, path: string, tables: readonly string[]): Content => {
    const [first, second] = tables.map((name) => `${grouped(count(name))} ${heading(name).toLowerCase()}`);
    return html`<a class="card tile" href="${pageContext.root}/${path}"
      >${systemTag(system)}<b>${first}</b><span class="muted">${second}</span></a
    >`;
  };
  return html`<div class="four">
    ${BUILT_IN.map((system) => tile(system, system.name, COUNTED[system.name] ?? []))}
    ${ownSystems(pageContext).map((system) =>
      tile(
        system,
        `systems/${system.name}`,
        system.tables.map(({ name }) => name),
      ),
    )}
  </div>`;
}

function sideBySide(pageContext: PageContext, story: Story): Content {
  const rows = rowsAbout(pageContext.db, story);
  const columns = BUILT_IN.map((system) => {
    const headlines = headlinesIn(pageContext, system.name, rows);
    const remarks = system.name === "jira" ? rows.filter((row) => isIn(["comments"], row)) : [];
    const items = [...headlines, ...remarks].slice(0, 2).map((row) => entry(pageContext, row));
    return html`<section class="facet ${hueOf(system.name)}">
      <h3>${systemTag(system)}</h3>
      ${items.length > 0 ? list(items, "rows brief") : note("Nothing yet.")}
    </section>`;
  });
  const name = [`One story in ${counted(systemsIn(story).length, "system")}: `, named(pageContext, story.id)];
  return card(name, html`<div class="four">${columns}</div>`, named(pageContext, story.id, "See its timeline"));
}

export function overviewPage(pageContext: PageContext): Page {
  const { db, world, root } = pageContext;
  const { name, domain } = companyOf(db);
  const staff = db.where(people, { kind: "staff", leftAt: null }).length;
  const widest = widestStories(db).slice(0, 7);
  const [featured, ...others] = widest;
  const about = joined(
    [domain, counted(staff, "person", "people"), ["you act as ", named(pageContext, world.actor.id)]],
    " · ",
  );
  const rows = others.map((story) => storyCells(pageContext, story));
  const body = [
    title(false, name, about),
    tiles(pageContext),
    featured && sideBySide(pageContext, featured),
    rows.length > 0 && card("More storylines", listing(STORY_HEADINGS, rows), link(`${root}/stories`, "See all")),
  ];
  return { title: "Overview", section: "overview", body };
}
