import * as activity from "./operations/activity.ts";
import { defineTicketField } from "./operations/custom-fields.ts";
import { addRemoteLink, deleteRemoteLink, linkTickets, unlinkTickets, updateRemoteLink } from "./operations/links.ts";
import { rankTicket } from "./operations/rank.ts";
import * as releases from "./operations/releases.ts";
import {
  addProjectViewer,
  createJiraUser,
  createProject,
  createWorkflow,
  deactivateJiraUser,
  deleteFilter,
  saveFilter,
  updateFilter,
  updateJiraUser,
  updateProject,
} from "./operations/site.ts";
import * as planning from "./operations/sprints.ts";
import { createTicket, deleteTicket, transitionTicket, updateTicket } from "./operations/tickets.ts";
import * as work from "./operations/worklogs.ts";
import {
  attachments,
  boards,
  comments,
  components,
  jiraUsers,
  projects,
  projectViewers,
  remoteLinks,
  savedFilters,
  sprints,
  ticketAffectedVersions,
  ticketChanges,
  ticketComponents,
  ticketFields,
  ticketFixVersions,
  ticketLinkEnds,
  ticketLinks,
  ticketProperties,
  tickets,
  ticketVotes,
  versions,
  watchers,
  workflows,
  worklogs,
} from "./tables.ts";

export * from "./ids.ts";
export * from "./operations/activity.ts";
export * from "./operations/custom-fields.ts";
export * from "./operations/links.ts";
export * from "./operations/rank.ts";
export * from "./operations/releases.ts";
export * from "./operations/site.ts";
export * from "./operations/sprints.ts";
export * from "./operations/ticket-lists.ts";
export * from "./operations/tickets.ts";
export * from "./operations/worklogs.ts";
export * from "./provision.ts";
export * from "./tables.ts";

export const jiraTables = {
  jiraUsers,
  workflows,
  projects,
  projectViewers,
  ticketFields,
  components,
  versions,
  boards,
  sprints,
  tickets,
  ticketComponents,
  ticketFixVersions,
  ticketAffectedVersions,
  watchers,
  ticketVotes,
  comments,
  worklogs,
  attachments,
  ticketLinks,
  ticketLinkEnds,
  remoteLinks,
  ticketProperties,
  ticketChanges,
  savedFilters,
};

export const jiraOperations = {
  createJiraUser,
  updateJiraUser,
  deactivateJiraUser,
  createWorkflow,
  createProject,
  updateProject,
  addProjectViewer,
  defineTicketField,
  createTicket,
  updateTicket,
  transitionTicket,
  rankTicket,
  deleteTicket,
  linkTickets,
  unlinkTickets,
  addRemoteLink,
  updateRemoteLink,
  deleteRemoteLink,
  saveFilter,
  updateFilter,
  deleteFilter,
  ...activity,
  ...work,
  ...releases,
  ...planning,
};
