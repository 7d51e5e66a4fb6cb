import {
  attachments,
  hierarchyLevel,
  jiraId,
  PRIORITIES,
  projectOf,
  rankOf,
  statusOf,
  subtasksOf,
  type Ticket,
  TICKET_TYPES,
  ticketFields,
  tickets,
  ticketVotes,
  watchers,
} from "@orgworld/core";
import type { IndexedText } from "@orgworld/runtime";
import { type Id, ordinalOf } from "@orgworld/store";
import { allFields, workRatio } from "../fields/catalogue.ts";
import { customFieldId, epicOf } from "../fields/custom.ts";
import { CUSTOMER, EPIC_LINK, RANK, SPRINT, STORY_POINTS } from "../fields/field.ts";
import { sameName, type Site } from "../site.ts";
import { commentsOf, worklogsOf } from "../wire/activity.ts";
import { CATEGORIES, priorityId, typeId, visibleStatuses } from "../wire/constants.ts";
import {
  BREADTH,
  byColumn,
  choiceField,
  compareInProject,
  dayField,
  durationField,
  getTickets,
  instantField,
  issueField,
  keyOrder,
  localDay,
  namedChoices,
  numberField,
  rankedField,
  textField,
  userField,
} from "./field-kinds.ts";
import {
  type Build,
  customSearchField,
  followers,
  labelsField,
  LINK_PHRASES,
  linkedBy,
  linkTypeField,
  listField,
  resolutionField,
  role,
  sprintField,
} from "./related-fields.ts";
import { isText, one, type Searchable, type TextField } from "./searchable.ts";
import { indexed } from "./text.ts";

function allText(site: Site): TextField {
  const own = ["summary", "description", "environment", "comment", CUSTOMER].flatMap(
    (id) => BY_FIELD_ID.get(id)?.(site) ?? [],
  );
  const fields = [...own, ...site.db.all(ticketFields).map((field) => customSearchField(site, field))].filter(isText);
  return {
    textsOf(ticket) {
      // This runs for every ticket, and `flatMap` takes several times as long.
      const texts: (readonly IndexedText[])[] = [];
      for (const { textsOf } of fields) texts.push(...textsOf(ticket));
      return texts;
    },
  };
}

function epicAbove(site: Site, ticket: Ticket): Id<"tickets">[] {
  if (ticket.type === "Epic") return [ticket.id];
  return ticket.parent ? epicAbove(site, site.db.get(tickets, ticket.parent)) : [];
}

/** By the id of the field whose `clauses` name it. */
const BY_FIELD_ID: ReadonlyMap<string, Build> = new Map(
  Object.entries<Build>({
    issuekey: (site) => ({
      ...issueField(site, ({ id }) => [id]),
      sortKey: keyOrder,
      compare: compareInProject(site),
      index: { breadth: BREADTH.one, find: (id) => getTickets(site, [id]) },
    }),
    project: (site) => ({
      ...choiceField(
        [...site.projects.values()].map(({ id, key, name }) => [id, jiraId(id), key, name]),
        ({ project }) => [project],
        "project",
      ),
      sortKey: ({ project }) => projectOf(site.db, project).name.toLowerCase(),
      index: byColumn(site, "project", BREADTH.many),
    }),
    parent: (site) => ({
      ...issueField(site, ({ parent }) => one(parent)),
      index: byColumn(site, "parent", BREADTH.few),
    }),
    [EPIC_LINK]: (site) => ({
      ...issueField(site, (ticket) => one(epicOf(site, ticket)?.id)),
      index: byColumn(site, "parent", BREADTH.few),
    }),
    subtasks: (site) => issueField(site, (ticket) => subtasksOf(site.db, ticket).map(({ id }) => id)),
    issuelinks: linkedBy(),
    issuetype: () => ({
      ...choiceField(
        TICKET_TYPES.map((name) => [name, typeId(name), name, name.replace("Subtask", "Sub-task")]),
        ({ type }) => [type],
        "type",
      ),
      sortKey: ({ type }) => type,
    }),
    status: (site) => ({
      ...choiceField(
        visibleStatuses(site).map(({ id, name }) => [name, id, name]),
        ({ status }) => [status],
      ),
      history: "status",
    }),
    statusCategory: ({ db }) =>
      choiceField(
        Object.values(CATEGORIES).map(({ id, key, name }) => [key, String(id), key, name]),
        ({ project, status }) => [statusOf(db, project, status).category],
      ),
    priority: () => ({
      ...rankedField(namedChoices(PRIORITIES.toReversed(), priorityId), ({ priority }) => [priority]),
      isDescending: true,
      history: "priority",
    }),
    resolution: resolutionField,
    assignee: role("assignee"),
    reporter: role("reporter"),
    creator: role("creator"),
    labels: labelsField,
    components: listField("components"),
    fixVersions: listField("fixVersions"),
    versions: listField("affectedVersions"),
    [SPRINT]: sprintField,
    [RANK]: () => ({ type: "other", valuesOf: (ticket) => [rankOf(ticket)], resolve: () => [], sortKey: rankOf }),
    [STORY_POINTS]: () => numberField(({ storyPoints }) => storyPoints),
    [CUSTOMER]: () => textField(({ customer }) => customer),
    summary: () => ({
      textsOf: (ticket) => [[indexed(ticket.summary)]],
      sortKey: ({ summary }) => summary.toLowerCase(),
    }),
    description: () => textField(({ description }) => description),
    environment: () => textField(({ environment }) => environment),
    comment: (site) => ({ textsOf: (ticket) => [commentsOf(site, ticket).map(({ body }) => indexed(body))] }),
    created: (site) => instantField(site, ({ createdAt }) => [createdAt]),
    updated: (site) => instantField(site, ({ updatedAt }) => [updatedAt]),
    resolutiondate: (site) => instantField(site, ({ resolvedAt }) => one(resolvedAt)),
    statuscategorychangedate: (site) => instantField(site, ({ categoryChangedAt }) => [categoryChangedAt]),
    duedate: (site) => dayField(site, ({ dueDate }) => one(dueDate)),
    lastViewed: (site) => instantField(site, () => []),
    security: () => choiceField([], () => []),
    attachment: ({ db }) =>
      choiceField([], ({ id }) => db.where(attachments, { ticket: id }).map((each) => ordinalOf(each.id))),
    watches: ({ db }) => ({
      ...numberField(({ id }) => db.where(watchers, { ticket: id }).length),
      isDescending: true,
    }),
    votes: ({ db }) => ({
      ...numberField(({ id }) => db.where(ticketVotes, { ticket: id }).length),
      isDescending: true,
    }),
    timeoriginalestimate: () => durationField(({ originalEstimate }) => originalEstimate),
    timeestimate: () => durationField(({ remainingEstimate }) => remainingEstimate),
    timespent: () => durationField(({ timeSpent }) => timeSpent),
    workratio: () => numberField(workRatio),
  }),
);

/** Names that JQL has and `/field` does not list, in lower case. */
const BY_NAME = new Map(
  Object.entries<Build>({
    text: allText,
    textfields: allText,
    watcher: followers(watchers),
    voter: followers(ticketVotes),
    issuelinktype: linkTypeField,
    workitemlinktype: linkTypeField,
    parentepic: (site) => issueField(site, (ticket) => epicAbove(site, ticket)),
    hierarchylevel: () => numberField(({ type }) => hierarchyLevel(type)),
    projecttype: () => choiceField(namedChoices(["software", "business", "service_desk"]), () => ["software"]),
    category: ({ db, projects }) =>
      choiceField(namedChoices([...projects.values()].flatMap(({ category }) => one(category))), ({ project }) =>
        one(projectOf(db, project).category),
      ),
    worklogauthor: (site) => userField(site, (ticket) => worklogsOf(site, ticket).map(({ author }) => author)),
    worklogdate: (site) =>
      dayField(site, (ticket) => worklogsOf(site, ticket).map(({ start }) => localDay(site, start))),
    worklogcomment: (site) => ({
      textsOf: (ticket) => [
        worklogsOf(site, ticket).flatMap(({ comment }) => one(comment).map((each) => indexed(each))),
      ],
    }),
    ...Object.fromEntries(LINK_PHRASES.map((phrase) => [`issue${phrase.replaceAll(" ", "")}`, linkedBy(phrase)])),
  }),
);

/** Every Jira site has these, and orgworld has no data for them or does not know the name. */
export const LACKING_FIELDS = /^(?:lastViewed$|linkedIssue$|development\b|workItem(?!LinkType$))/i;

/** Jira has renamed projects to spaces and issues to work items, and takes both. */
const SYNONYMS = new Map([
  ["space", "project"],
  ["worktype", "type"],
  ["story point estimate", "story points"],
]);

/** Finds fields by any of their names, building each at most once for a query. */
export function fieldFinder(site: Site): (name: string) => Searchable | undefined {
  const catalogue = allFields(site);
  const built = new Map<string, Searchable | undefined>();
  const build = (name: string): Searchable | undefined => {
    const field = catalogue.find(
      ({ id, clauses, schema }) => (schema.custom && id === name) || clauses.some((clause) => sameName(clause, name)),
    );
    const defined = field && site.db.all(ticketFields).find((each) => customFieldId(each) === field.id);
    return defined ? customSearchField(site, defined) : (field ? BY_FIELD_ID.get(field.id) : BY_NAME.get(name))?.(site);
  };
  return (given) => {
    const name = SYNONYMS.get(given.toLowerCase()) ?? given.toLowerCase();
    if (!built.has(name)) built.set(name, build(name));
    return built.get(name);
  };
}
