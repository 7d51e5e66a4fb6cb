import {
  boards,
  components,
  jiraId,
  LINK_TYPES,
  type ListMember,
  membersOfList,
  RESOLUTIONS,
  type Sprint,
  sprints,
  type Ticket,
  type TicketField,
  type TicketLink,
  type TicketList,
  tickets,
  ticketsListing,
  ticketVotes,
  versions,
  watchers,
} from "@orgworld/core";
import type { Id, RichDocument } from "@orgworld/store";
import { customValue, optionId, sprintIdsOf } from "../fields/custom.ts";
import { sameName, type Site } from "../site.ts";
import { linksOf } from "../wire/activity.ts";
import { LINK_TYPE_NAMES, resolutionId } from "../wire/constants.ts";
import { agileId } from "../wire/planning.ts";
import * as kinds from "./field-kinds.ts";
import { one, type Searchable, type ValueField } from "./searchable.ts";

export type Build = (site: Site) => Searchable;

/** How a link reads from this ticket, such as "is blocked by". */
function linkPhrase(link: TicketLink, ticket: Ticket): string {
  return LINK_TYPES[link.type][link.from === ticket.id ? "outward" : "inward"];
}

/** The other ends of a ticket's links that read in one of these ways, or of all its links if none is given. */
export function linkedTickets(site: Site, ticket: Ticket, phrases: readonly string[]): Id<"tickets">[] {
  const links = linksOf(site, ticket).filter(
    (link) => phrases.length === 0 || phrases.includes(linkPhrase(link, ticket)),
  );
  return links.map(({ from, to }) => (from === ticket.id ? to : from));
}

export const LINK_PHRASES: readonly string[] = [
  ...new Set(Object.values(LINK_TYPES).flatMap(({ outward, inward }) => [outward, inward])),
];

export function visibleSprints({ db, projects }: Site): Sprint[] {
  return db.all(sprints).filter(({ board }) => projects.has(db.get(boards, board).project));
}

export function visibleMembers({ db, projects }: Site, list: TicketList): ListMember[] {
  return db.all(list === "components" ? components : versions).filter(({ project }) => projects.has(project));
}

export function role(column: "assignee" | "reporter" | "creator"): Build {
  return (site) => ({
    ...kinds.userField(site, (ticket) => one(ticket[column])),
    index: kinds.byColumn(site, column, kinds.BREADTH.some),
    history: column === "creator" ? undefined : column,
  });
}

export function followers(table: typeof watchers | typeof ticketVotes): Build {
  return (site) => ({
    ...kinds.userField(site, ({ id }) => site.db.where(table, { ticket: id }).map(({ user }) => user)),
    index: {
      breadth: kinds.BREADTH.some,
      find: (user) =>
        site.db.where(table, { user: user as Id<"jiraUsers"> }).map(({ ticket }) => site.db.get(tickets, ticket)),
    },
  });
}

export function listField(list: TicketList): Build {
  return (site) => ({
    ...kinds.choiceField(
      visibleMembers(site, list).map(({ id, name }) => [id, jiraId(id), name]),
      (ticket) => membersOfList(site.db, list, ticket).map(({ id }) => id),
      list === "components" ? "component" : "version",
    ),
    ...(list === "components"
      ? {
          sortKey: (ticket) =>
            membersOfList(site.db, list, ticket)
              .map(({ name }) => name.toLowerCase())
              .sort()[0] ?? null,
        }
      : { compare: kinds.compareInProject(site) }),
    index: {
      breadth: kinds.BREADTH.some,
      find: (id) => kinds.getTickets(site, ticketsListing(site.db, list, id as Id)),
    },
    history: list === "fixVersions" ? list : undefined,
  });
}

export function sprintField(site: Site): ValueField {
  const all = visibleSprints(site);
  const field = kinds.choiceField(
    all.map(({ id, name }) => [id, String(agileId(id)), name]),
    sprintIdsOf,
    "sprint",
  );
  // The index holds each ticket's present sprint, and a closed one may also be in its past.
  const find = (id: unknown): Ticket[] => site.db.where(tickets, { sprint: id as Id<"sprints"> });
  const covers = (id: unknown): boolean => all.some((sprint) => sprint.id === id && sprint.state !== "closed");
  return { ...field, index: { breadth: kinds.BREADTH.some, find, covers } };
}

export function resolutionField(): ValueField {
  const field = kinds.rankedField(kinds.namedChoices(RESOLUTIONS, resolutionId), ({ resolution }) => one(resolution));
  return {
    ...field,
    history: "resolution",
    resolve: (text) => (sameName(text, "Unresolved") ? [null] : field.resolve(text)),
  };
}

export function labelsField(): ValueField {
  return {
    type: "other",
    valuesOf: ({ labels }) => labels.map((label) => label.toLowerCase()),
    resolve: (text) => [text.toLowerCase()],
    sortKey: ({ labels }) => labels[0]?.toLowerCase() ?? null,
  };
}

export function linkedBy(...phrases: string[]): Build {
  return (site) => kinds.issueField(site, (ticket) => linkedTickets(site, ticket, phrases));
}

export function linkTypeField(site: Site): ValueField {
  // A phrase means one direction, and a type's name both. "Blocks" is each, and counts as the phrase.
  const choices = LINK_TYPE_NAMES.flatMap((name) => {
    const phrases: string[] = Object.values(LINK_TYPES[name]);
    return phrases.map((phrase): kinds.Choice =>
      phrases.includes(name.toLowerCase()) ? [phrase, phrase] : [phrase, phrase, name],
    );
  });
  return kinds.choiceField(choices, (ticket) => linksOf(site, ticket).map((link) => linkPhrase(link, ticket)));
}

export function customSearchField(site: Site, field: TicketField): Searchable {
  const values = (ticket: Ticket): string[] => one(customValue(ticket, field)).flat() as string[];
  if (field.type === "number") return kinds.numberField((ticket) => customValue(ticket, field) as number | null);
  if (field.type === "date") return { ...kinds.dayField(site, values), isDescending: false };
  if (field.type === "user") return kinds.userField(site, values);
  if (field.options.length === 0)
    return kinds.textField((ticket) => customValue(ticket, field) as string | RichDocument | null);
  const choices = kinds.namedChoices(field.options, (option) => optionId(field, option));
  return kinds.choiceField(choices, values);
}
