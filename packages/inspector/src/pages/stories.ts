import { rowsOfStory, stories, type Story } from "@orgworld/core";
import { compareValues, groupedBy, isRecord, toWall } from "@orgworld/store";
import { heading, shortDay } from "../html/format.ts";
import { type Content, html, joined } from "../html/html.ts";
import { badge, BUILT_IN, card, type Fact, facts, link, split, systemTag, tabs, title } from "../html/parts.ts";
import { type Page, type PageContext, withQuery } from "../page-context.ts";
import { happeningTables } from "../reading/related-rows.ts";
import { distinct, isIn } from "../reading/rows.ts";
import { rowsAbout, systemsIn, widestStories } from "../reading/stories.ts";
import { headlinesIn, idFacts, storiesCard } from "../views/around.ts";
import { lensOf } from "../views/entry.ts";
import { named } from "../views/names.ts";
import { pagedTable } from "../views/paging.ts";
import { timeline } from "../views/timeline.ts";
import { valueOf } from "../views/values.ts";

export const STORY_HEADINGS = ["Storyline", "Kind", "State", "Systems", ">Began"];

export function storyCells(pageContext: PageContext, story: Story): Content[] {
  const reached = systemsIn(story);
  return [
    named(pageContext, story.id),
    heading(story.kind),
    badge(story.state),
    html`<span class="tags">${BUILT_IN.filter(({ name }) => reached.includes(name)).map(systemTag)}</span>`,
    shortDay(toWall(story.startedAt, pageContext.db.timeZone)),
  ];
}

export function storiesPage(pageContext: PageContext): Page {
  const all = widestStories(pageContext.db);
  const kinds = groupedBy(all, ({ kind }) => kind);
  const chosen = kinds.get(pageContext.query.kind ?? "");
  const choices = [...kinds]
    .sort(([left], [right]) => compareValues(left, right))
    .map(([kind, own]) => ({
      href: withQuery(pageContext.path, { kind }),
      text: heading(kind),
      count: own.length,
      isCurrent: own === chosen,
    }));
  const body = [
    title(
      false,
      "Storylines",
      "What happened in the company, with those that cross the most systems first. No API shows these.",
    ),
    tabs("Kinds", [{ href: pageContext.path, text: "All", isCurrent: !chosen }, ...choices]),
    pagedTable(pageContext, chosen ?? all, STORY_HEADINGS, (story) => storyCells(pageContext, story)),
  ];
  return { title: "Storylines", section: "stories", body };
}

export function storyPage(pageContext: PageContext, story: Story): Page {
  const { db } = pageContext;
  const own = rowsAbout(db, story);
  const tables = happeningTables(pageContext);
  const happened = distinct([...own, ...rowsOfStory(db, story)]).filter((row) => isIn(tables, row));
  const cast = Object.entries(story.facts)
    .filter(([, value]) => ![value].flat().some(isRecord))
    .map(([name, value]): Fact => [heading(name), valueOf(lensOf(pageContext, 200), undefined, value)]);
  const headlines = BUILT_IN.flatMap(({ name }) => headlinesIn(pageContext, name, own).slice(0, 3));
  const kin = [...(story.parent ? [db.get(stories, story.parent)] : []), ...db.where(stories, { parent: story.id })];
  const about = joined([badge(story.state), `began on ${shortDay(toWall(story.startedAt, db.timeZone))}`], " ");
  const body = [
    title([link(`${pageContext.root}/stories`, "Storylines"), ` / ${heading(story.kind)}`], story.title, about),
    split(timeline(pageContext, happened, "oldest"), [
      headlines.length > 0 &&
        card(
          "In each system",
          idFacts(pageContext, headlines, (row) => [" ", named(pageContext, row.id, "open")]),
        ),
      cast.length > 0 && card("Facts", facts(cast)),
      storiesCard(pageContext, kin),
    ]),
  ];
  return { title: story.title, section: "stories", body };
}
