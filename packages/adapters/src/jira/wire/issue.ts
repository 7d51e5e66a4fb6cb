import { projectOf, statusOf, type Ticket, ticketProperties, type Transition, workflowOf } from "@orgworld/core";
import { unsupported } from "@orgworld/runtime";
import type { RichDocument } from "@orgworld/store";
import { may } from "../access.ts";
import { jiraError } from "../errors.ts";
import type { Field, Target } from "../fields/field.ts";
import { issueScreen, transitionScreen, wireScreen } from "../fields/screens.ts";
import { toHtml } from "../rich-text/to-html.ts";
import type { Site } from "../site.ts";
import { commentsOf, issueReference, wireComment } from "./activity.ts";
import { wireHistories } from "./changelog.ts";
import { wireStatus } from "./constants.ts";

/** What a request asks to see of each issue. */
export interface IssueView {
  readonly fields: readonly Field[];
  readonly expand?: readonly string[];
  readonly properties?: readonly string[];
}

const EXPANDABLE = "renderedFields,names,schema,operations,editmeta,changelog,versionedRepresentations";
const HISTORIES_ON_ISSUE = 100;
const MOST_PROPERTIES = 5;

export function editTarget(site: Site, ticket: Ticket): Target {
  return { site, project: projectOf(site.db, ticket.project), type: ticket.type, ticket };
}

export function offeredTransitions(site: Site, { project, status }: Ticket): Transition[] {
  if (!may(site, project, "TRANSITION_ISSUES")) return [];
  return workflowOf(site.db, project).transitions.filter(({ from }) => from?.includes(status) ?? true);
}

export function wireTransition(site: Site, ticket: Ticket, transition: Transition, expand: readonly string[]): object {
  const target = editTarget(site, ticket);
  return {
    id: transition.id,
    name: transition.name,
    to: wireStatus(site, statusOf(site.db, ticket.project, transition.to)),
    hasScreen: transition.screen !== undefined,
    isGlobal: transition.from === undefined,
    isInitial: false,
    isAvailable: true,
    isConditional: false,
    isLooped: false,
    fields: expand.includes("transitions.fields")
      ? wireScreen(target, transitionScreen(target, transition), true)
      : undefined,
  };
}

export function wireEditMeta(site: Site, ticket: Ticket): object {
  const target = editTarget(site, ticket);
  return { fields: wireScreen(target, may(site, ticket.project, "EDIT_ISSUES") ? issueScreen(target) : []) };
}

function byId(fields: readonly Field[], valueOf: (field: Field) => unknown): object {
  const values: Record<string, unknown> = {};
  for (const field of fields) values[field.id] = valueOf(field);
  return values;
}

/** The `names` and `schema` expansions. A search has them once, for all its issues. */
export function wireFieldNotes({ fields, expand = [] }: IssueView): object {
  return {
    names: expand.includes("names") ? byId(fields, ({ name }) => name) : undefined,
    schema: expand.includes("schema") ? byId(fields, ({ schema }) => schema) : undefined,
  };
}

function rendered(site: Site, ticket: Ticket, { id, schema, read }: Field): unknown {
  if (id === "comment") {
    const comments = commentsOf(site, ticket).map((each) => ({ ...wireComment(site, each), body: toHtml(each.body) }));
    return { ...(read(site, ticket) as object), comments };
  }
  if (id !== "description" && id !== "environment" && !schema.custom?.endsWith(":textarea")) return null;
  const document = read({ ...site, usesDocuments: true }, ticket) as RichDocument | null;
  return document ? toHtml(document) : "";
}

function wireChangelog(site: Site, ticket: Ticket): object {
  const all = wireHistories(site, ticket).reverse();
  const histories = all.slice(0, HISTORIES_ON_ISSUE);
  return { startAt: 0, maxResults: histories.length, total: all.length, histories };
}

function wireProperties({ db }: Site, ticket: Ticket, keys: readonly string[]): object {
  const all = db.where(ticketProperties, { ticket: ticket.id });
  const asked = all.filter(({ key }) => keys.includes(key) || (keys.includes("*all") && !keys.includes(`-${key}`)));
  return Object.fromEntries(asked.map(({ key, value }) => [key, value]));
}

export function requireFewProperties({ properties = [] }: IssueView): void {
  if (properties.length > MOST_PROPERTIES)
    throw jiraError(400, `The number of issue properties requested cannot exceed ${MOST_PROPERTIES}.`);
}

export function wireIssue(site: Site, ticket: Ticket, { fields, expand = [], properties = [] }: IssueView): object {
  const expanded = (name: string, wire: () => unknown): unknown =>
    expand.some((each) => each === name || each.startsWith(`${name}.`)) ? wire() : undefined;
  if (expand.includes("operations")) throw unsupported("Expanding a Jira issue's operations");
  const versioned = expanded("versionedRepresentations", () => byId(fields, ({ read }) => ({ 1: read(site, ticket) })));
  return {
    expand: EXPANDABLE,
    ...issueReference(site, ticket),
    renderedFields: expanded("renderedFields", () => byId(fields, (field) => rendered(site, ticket, field))),
    transitions: expanded("transitions", () =>
      offeredTransitions(site, ticket).map((each) => wireTransition(site, ticket, each, expand)),
    ),
    editmeta: expanded("editmeta", () => wireEditMeta(site, ticket)),
    changelog: expanded("changelog", () => wireChangelog(site, ticket)),
    properties: properties.length > 0 ? wireProperties(site, ticket, properties) : undefined,
    versionedRepresentations: versioned,
    fields: fields.length > 0 && !versioned ? byId(fields, ({ read }) => read(site, ticket)) : undefined,
  };
}
