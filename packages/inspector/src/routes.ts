import type { InspectorPage, PageContext, Query } from "@orgworld/runtime";
import { OrgworldError, show } from "@orgworld/store";
import { title } from "./html/parts.ts";
import type { FrameContext } from "./page-context.ts";
import { connectPage } from "./pages/connect.ts";
import { overviewPage } from "./pages/overview.ts";
import { peoplePage } from "./pages/people.ts";
import { searchPage } from "./pages/search.ts";
import { storiesPage } from "./pages/stories.ts";
import { recordPage, tablePage, tablesPage } from "./pages/tables.ts";
import { callPage, trialPage } from "./pages/trial.ts";
import { rowAt, systemOf, systemSection, tableOf, tableView } from "./reading/rows.ts";

function systemPage(context: PageContext, { name, page = "" }: Query): InspectorPage {
  const system = context.systems.find((each) => each.name === name);
  if (!system) throw new OrgworldError("not-found", `This world has no system called ${show(name)}.`);
  const { routes = {} } = system.pages;
  const section = systemSection(system);
  const route = Object.hasOwn(routes, page) ? routes[page] : undefined;
  if (route) return { ...route(context), section };
  if (page !== "") return noSuchPage();
  const [first] = system.tables;
  if (first) return tablePage(context, first.name);
  return { title: system.title, section, body: title(false, system.title, "It has no tables.") };
}

export function noSuchPage(): never {
  throw new OrgworldError("not-found", "There is no such page.");
}

function rowPage(context: PageContext, { table = "", number }: Query): InspectorPage {
  const id = `${table}:${number}`;
  const row = rowAt(context.db, id);
  if (!row)
    throw new OrgworldError("not-found", `This world has no row ${show(id)}. It may have been deleted or reset.`);
  if (context.query.stored !== undefined) return recordPage(context, row);
  const page = tableView(context, row).page?.(context, row) ?? recordPage(context, row);
  return { section: systemSection(systemOf(context, tableOf(context.db, row))), ...page };
}

/** Each page of a world, by its path under that world. */
export const ROUTES: Readonly<Record<string, (context: FrameContext, parameters: Query) => InspectorPage>> = {
  "": overviewPage,
  "/trial": trialPage,
  "/calls/:number": (context, { number = "" }) => callPage(context, number),
  "/systems/:name/:page?": systemPage,
  "/people": peoplePage,
  "/stories": storiesPage,
  "/tables": tablesPage,
  "/tables/:name": (context, { name = "" }) => tablePage(context, name),
  "/rows/:table/:number": rowPage,
  "/search": searchPage,
  "/connect": connectPage,
  "/*": noSuchPage,
};
