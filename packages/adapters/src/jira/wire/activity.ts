import {
  type Attachment,
  type Comment,
  comments,
  jiraId,
  linksOfTicket,
  statusOf,
  type Ticket,
  type TicketLink,
  tickets,
  ticketVotes,
  watchers,
  type Worklog,
  worklogs,
} from "@orgworld/core";
import { isInAudience, visibleTicket } from "../access.ts";
import { workTimeText } from "../durations.ts";
import { toHtml } from "../rich-text/to-html.ts";
import { richText, type Site, timestamp } from "../site.ts";
import { wireLinkType, wirePriority, wireStatus, wireType } from "./constants.ts";
import { wireUser } from "./user.ts";

export function issueReference({ api }: Site, ticket: Ticket): Record<"id" | "key" | "self", string> {
  const id = jiraId(ticket.id);
  return { id, key: ticket.key, self: `${api}/issue/${id}` };
}

/** An issue as its parent, its sub-task or the other end of a link shows it. */
export function wireRelative(site: Site, ticket: Ticket): object {
  const fields = {
    summary: ticket.summary,
    status: wireStatus(site, statusOf(site.db, ticket.project, ticket.status)),
    priority: wirePriority(site, ticket.priority),
    issuetype: wireType(site, ticket.type),
  };
  return { ...issueReference(site, ticket), fields };
}

export function commentsOf(site: Site, ticket: Ticket): Comment[] {
  return site.db
    .where(comments, { ticket: ticket.id })
    .filter(({ visibility }) => isInAudience(site, ticket, visibility));
}

export function worklogsOf(site: Site, ticket: Ticket): Worklog[] {
  return site.db
    .where(worklogs, { ticket: ticket.id })
    .filter(({ visibility }) => isInAudience(site, ticket, visibility));
}

export function isLinkVisible(site: Site, { from, to }: TicketLink): boolean {
  return [from, to].every((end) => visibleTicket(site, end));
}

export function linksOf(site: Site, ticket: Ticket): TicketLink[] {
  return linksOfTicket(site.db, ticket).filter((link) => isLinkVisible(site, link));
}

function wireAuthored(site: Site, resource: string, row: Comment | Worklog): object {
  return {
    self: `${site.api}/issue/${jiraId(row.ticket)}/${resource}/${jiraId(row.id)}`,
    id: jiraId(row.id),
    author: wireUser(site, row.author),
    updateAuthor: wireUser(site, row.editedBy ?? row.author),
    created: timestamp(site, row.createdAt),
    updated: timestamp(site, row.updatedAt),
    visibility: row.visibility ? { ...row.visibility, identifier: row.visibility.value } : undefined,
  };
}

export function wireComment(site: Site, comment: Comment, expand: readonly string[] = []): object {
  return {
    ...wireAuthored(site, "comment", comment),
    body: richText(site, comment.body),
    renderedBody: expand.includes("renderedBody") ? toHtml(comment.body) : undefined,
    jsdPublic: true,
  };
}

export function wireWorklog(site: Site, worklog: Worklog): object {
  return {
    ...wireAuthored(site, "worklog", worklog),
    comment: worklog.comment ? richText(site, worklog.comment) : undefined,
    started: timestamp(site, worklog.start),
    timeSpent: workTimeText(worklog.seconds),
    timeSpentSeconds: worklog.seconds,
    issueId: jiraId(worklog.ticket),
  };
}

export function wireAttachment(site: Site, attachment: Attachment): object {
  const id = jiraId(attachment.id);
  return {
    self: `${site.api}/attachment/${id}`,
    id,
    filename: attachment.name,
    author: wireUser(site, attachment.author),
    created: timestamp(site, attachment.createdAt),
    size: attachment.size,
    mimeType: attachment.mediaType,
    content: `${site.api}/attachment/content/${id}`,
  };
}

/** Jira calls the one that blocks the inward issue. Read from an issue, a link shows only its other end. */
export function wireLink(site: Site, link: TicketLink, readFrom?: Ticket): object {
  const end = (id: TicketLink["from"]): object | undefined =>
    id === readFrom?.id ? undefined : wireRelative(site, site.db.get(tickets, id));
  return {
    id: jiraId(link.id),
    self: `${site.api}/issueLink/${jiraId(link.id)}`,
    type: wireLinkType(site, link.type),
    inwardIssue: end(link.from),
    outwardIssue: end(link.to),
  };
}

export function wireWatches({ db, api, user }: Site, ticket: Ticket): object {
  const all = db.where(watchers, { ticket: ticket.id });
  const isWatching = all.some((watcher) => watcher.user === user.id);
  return { self: `${api}/issue/${ticket.key}/watchers`, watchCount: all.length, isWatching };
}

export function wireVotes({ db, api, user }: Site, ticket: Ticket): object {
  const all = db.where(ticketVotes, { ticket: ticket.id });
  return {
    self: `${api}/issue/${ticket.key}/votes`,
    votes: all.length,
    hasVoted: all.some((vote) => vote.user === user.id),
  };
}
