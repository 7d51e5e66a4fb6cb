import { rowsOfStory, stories, type Story } from "@orgworld/core";
import type { Entry, InspectorPage, Markup, PageContext } from "@orgworld/runtime";
import { compareValues, groupedBy, isRecord, toWall } from "@orgworld/store";
import { heading, shortDay } from "../html/format.ts";
import { html, joined } from "../html/html.ts";
import { badge, card, type Fact, facts, link, muted, split, systemTag, tabs, title } from "../html/parts.ts";
import { withQuery } from "../page-context.ts";
import { timelineTables } from "../reading/related-rows.ts";
import { distinct, isIn } from "../reading/rows.ts";
import { rowsAbout, systemsReached, widestStories } from "../reading/stories.ts";
import { valueFormat } from "../views/entry.ts";
import { rowLink } from "../views/names.ts";
import { pagedTable } from "../views/paging.ts";
import { idFacts, pickHeadlines, storiesCard } from "../views/related.ts";
import { timeline } from "../views/timeline.ts";
import { formatValue } from "../views/values.ts";

export const STORY_HEADINGS = ["Storyline", "Kind", "State", "Systems", ">Began"];

export function storyCells(context: PageContext, story: Story): Markup[] {
  return [
    rowLink(context, story.id),
    heading(story.kind),
    badge(story.state),
    html`<span class="tags">${systemsReached(context, story).map(systemTag)}</span>`,
    shortDay(toWall(story.startedAt, context.db.timeZone)),
  ];
}

export function storiesPage(context: PageContext): InspectorPage {
  const all = widestStories(context);
  const kinds = groupedBy(all, ({ kind }) => kind);
  const chosen = kinds.get(context.query.kind ?? "");
  const choices = [...kinds]
    .sort(([left], [right]) => compareValues(left, right))
    .map(([kind, own]) => ({
      href: withQuery(context.path, { kind }),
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
    tabs("Kinds", [{ href: context.path, text: "All", isCurrent: !chosen }, ...choices]),
    pagedTable(context, chosen ?? all, STORY_HEADINGS, (story) => storyCells(context, story)),
  ];
  return { title: "Storylines", section: "stories", body };
}

export function storyEntry(context: PageContext, { id, kind, state }: Story): Entry {
  return { head: [rowLink(context, id), " ", badge(heading(kind)), " ", muted(state)] };
}

export function storyPage(context: PageContext, story: Story): InspectorPage {
  const { db } = context;
  const own = rowsAbout(db, story);
  const tables = timelineTables(context);
  const happened = distinct([...own, ...rowsOfStory(db, story)]).filter((row) => isIn(tables, row));
  const known = Object.entries(story.facts)
    .filter(([, value]) => ![value].flat().some(isRecord))
    .map(([name, value]): Fact => [heading(name), formatValue(valueFormat(context, 200), undefined, value)]);
  const headlines = context.systems.flatMap((system) => pickHeadlines(context, system, own).slice(0, 3));
  const related = [
    ...(story.parent ? [db.get(stories, story.parent)] : []),
    ...db.where(stories, { parent: story.id }),
  ];
  const about = joined([badge(story.state), `began on ${shortDay(toWall(story.startedAt, db.timeZone))}`], " ");
  const body = [
    title([link(`${context.root}/stories`, "Storylines"), ` / ${heading(story.kind)}`], story.title, about),
    split(timeline(context, happened, "oldest"), [
      headlines.length > 0 &&
        card(
          "In each system",
          idFacts(context, headlines, (row) => [" ", rowLink(context, row.id, "open")]),
        ),
      known.length > 0 && card("Facts", facts(known)),
      storiesCard(context, related),
    ]),
  ];
  return { title: story.title, section: "stories", body };
}
