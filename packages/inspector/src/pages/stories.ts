import { rowsOfStory, stories, type Story } from "@orgworld/core";
import { compareValues, groupedBy, isRecord, toWall } from "@orgworld/store";
import { heading, shortDay } from "../html/format.ts";
import { type Content, html, joined } from "../html/html.ts";
import { badge, BUILT_IN, card, type Fact, facts, link, split, systemTag, tabs, title } from "../html/parts.ts";
import { type Page, type Visit, withQuery } from "../page-context.ts";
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

export function storyCells(visit: Visit, story: Story): Content[] {
  const reached = systemsIn(story);
  return [
    named(visit, story.id),
    heading(story.kind),
    badge(story.state),
    html`<span class="tags">${BUILT_IN.filter(({ name }) => reached.includes(name)).map(systemTag)}</span>`,
    shortDay(toWall(story.startedAt, visit.db.timeZone)),
  ];
}

export function storiesPage(visit: Visit): Page {
  const all = widestStories(visit.db);
  const kinds = groupedBy(all, ({ kind }) => kind);
  const chosen = kinds.get(visit.query.kind ?? "");
  const choices = [...kinds]
    .sort(([left], [right]) => compareValues(left, right))
    .map(([kind, own]) => ({
      href: withQuery(visit.path, { kind }),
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
    tabs("Kinds", [{ href: visit.path, text: "All", isCurrent: !chosen }, ...choices]),
    pagedTable(visit, chosen ?? all, STORY_HEADINGS, (story) => storyCells(visit, story)),
  ];
  return { title: "Storylines", section: "stories", body };
}

export function storyPage(visit: Visit, story: Story): Page {
  const { db } = visit;
  const own = rowsAbout(db, story);
  const tables = happeningTables(visit);
  const happened = distinct([...own, ...rowsOfStory(db, story)]).filter((row) => isIn(tables, row));
  const cast = Object.entries(story.facts)
    .filter(([, value]) => ![value].flat().some(isRecord))
    .map(([name, value]): Fact => [heading(name), valueOf(lensOf(visit, 200), undefined, value)]);
  const headlines = BUILT_IN.flatMap(({ name }) => headlinesIn(visit, name, own).slice(0, 3));
  const kin = [...(story.parent ? [db.get(stories, story.parent)] : []), ...db.where(stories, { parent: story.id })];
  const about = joined([badge(story.state), `began on ${shortDay(toWall(story.startedAt, db.timeZone))}`], " ");
  const body = [
    title([link(`${visit.root}/stories`, "Storylines"), ` / ${heading(story.kind)}`], story.title, about),
    split(timeline(visit, happened, "oldest"), [
      headlines.length > 0 &&
        card(
          "In each system",
          idFacts(visit, headlines, (row) => [" ", named(visit, row.id, "open")]),
        ),
      cast.length > 0 && card("Facts", facts(cast)),
      storiesCard(visit, kin),
    ]),
  ];
  return { title: story.title, section: "stories", body };
}
