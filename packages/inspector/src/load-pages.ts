import type { PageContext, PageParts, Pages, System, TableView } from "@orgworld/runtime";
import { memoizeWeak } from "@orgworld/store";
import { html } from "./html/html.ts";
import { card, facts, title } from "./html/parts.ts";
import type { ShownSystem } from "./page-context.ts";
import { personEntry, personPage } from "./pages/people.ts";
import { storyEntry, storyPage } from "./pages/stories.ts";
import { rowLink } from "./views/names.ts";
import { pagedTable } from "./views/paging.ts";
import { timeline } from "./views/timeline.ts";

const PARTS: PageParts = { html, title, card, facts, rowLink, pagedTable, timeline };

const COMPANY_VIEWS: Pages["tables"] = {
  people: { page: personPage, entry: personEntry, searched: ["name", "nickname", "email", "title"] },
  stories: { page: storyPage, entry: storyEntry, searched: ["title"] },
};

function defaultViews({ tables }: ShownSystem): [string, TableView][] {
  return tables.map(({ name, columns }) => [name, { searched: [...columns.keys()], inTimelines: true }]);
}

/** Loads each system's pages, once for all the worlds that have these systems. */
export const loadPages = memoizeWeak(
  async (given: readonly System[]): Promise<Pick<PageContext, "systems" | "views">> => {
    const systems = await Promise.all(
      given.map(async (system) => ({ ...system, pages: (await system.pages?.(PARTS)) ?? {} })),
    );
    const views = systems.flatMap((system) =>
      system.pages.tables ? Object.entries(system.pages.tables) : defaultViews(system),
    );
    return { systems, views: new Map([...Object.entries(COMPANY_VIEWS), ...views]) };
  },
);
