import { OrgworldError, show } from "@orgworld/store";
import type { Page, PageContext, Query } from "./page-context.ts";
import { jiraPage, projectPage, projectsPage } from "./pages/board.ts";
import { connectPage } from "./pages/connect.ts";
import { eventPage } from "./pages/event.ts";
import { overviewPage } from "./pages/overview.ts";
import { peoplePage, personPage } from "./pages/people.ts";
import { accountPage, salesforcePage } from "./pages/salesforce.ts";
import { searchPage } from "./pages/search.ts";
import { channelPage, channelsPage, slackPage, threadPage } from "./pages/slack.ts";
import { storiesPage, storyPage } from "./pages/stories.ts";
import { recordPage, systemPage, tablePage, tablesPage } from "./pages/tables.ts";
import { ticketPage } from "./pages/ticket.ts";
import { callPage, trialPage } from "./pages/trial.ts";
import { calendarPage, weekPage } from "./pages/week.ts";
import { rowAt } from "./reading/rows.ts";

const ROW_PAGES = new Map<string, (pageContext: PageContext, row: never) => Page>(
  Object.entries({
    people: personPage,
    stories: storyPage,
    channels: channelPage,
    messages: threadPage,
    projects: projectPage,
    tickets: ticketPage,
    calendars: weekPage,
    events: eventPage,
    accounts: accountPage,
  }),
);

function rowPage(pageContext: PageContext, { table = "", number }: Query): Page {
  const id = `${table}:${number}`;
  const row = rowAt(pageContext.db, id);
  if (!row)
    throw new OrgworldError("not-found", `This world has no row ${show(id)}. It may have been deleted or reset.`);
  const page = pageContext.query.stored === undefined ? ROW_PAGES.get(table) : undefined;
  return page ? page(pageContext, row as never) : recordPage(pageContext, row);
}

/** Each page of a world, by its path under that world. */
export const ROUTES: Readonly<Record<string, (pageContext: PageContext, parameters: Query) => Page>> = {
  "": overviewPage,
  "/trial": trialPage,
  "/calls/:number": (pageContext, { number = "" }) => callPage(pageContext, number),
  "/slack": slackPage,
  "/channels": channelsPage,
  "/jira": jiraPage,
  "/projects": projectsPage,
  "/calendar": calendarPage,
  "/salesforce": salesforcePage,
  "/systems/:name": (pageContext, { name = "" }) => systemPage(pageContext, name),
  "/people": peoplePage,
  "/stories": storiesPage,
  "/tables": tablesPage,
  "/tables/:name": (pageContext, { name = "" }) => tablePage(pageContext, name),
  "/rows/:table/:number": rowPage,
  "/search": searchPage,
  "/connect": connectPage,
  "/*": () => {
    throw new OrgworldError("not-found", "There is no such page.");
  },
};
