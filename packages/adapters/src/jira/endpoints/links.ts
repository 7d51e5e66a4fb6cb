import {
  addRemoteLink,
  deleteRemoteLink,
  jiraId,
  jiraRow,
  linkTickets,
  type RemoteLink,
  remoteLinks,
  type Ticket,
  type TicketLink,
  ticketLinks,
  tickets,
  unlinkTickets,
  updateRemoteLink,
} from "@orgworld/core";
import { parameter, Reply } from "@orgworld/runtime";
import { z } from "zod";
import { requirePermission } from "../access.ts";
import { platform, underIssue } from "../define.ts";
import { FieldErrors, found, jiraError, noSuchIssue } from "../errors.ts";
import { noSuchLinkType, readLinkType, readTicket, saveComment } from "../fields/activity-inputs.ts";
import { anyObject, text } from "../schemas.ts";
import type { Site } from "../site.ts";
import { isLinkVisible, wireLink } from "../wire/activity.ts";
import { LINK_TYPE_NAMES, wireLinkType } from "../wire/constants.ts";

const icon = z.object({ url16x16: text, title: text, link: text }).nullish();
const remoteBody = z.object({
  globalId: z.string().max(255).nullish(),
  relationship: text,
  application: z.object({ type: text, name: text }).nullish(),
  object: z
    .object({
      url: text,
      title: text,
      summary: text,
      icon,
      status: z.object({ resolved: z.boolean().nullish(), icon }).nullish(),
    })
    .nullish(),
});
const byGlobalId = z.object({ globalId: parameter.text });

function requireLinking(site: Site, ticket: Ticket): void {
  requirePermission(site, ticket.project, "LINK_ISSUES", "link issues in this project");
}

function linkNamed(site: Site, id: string): TicketLink {
  const link = jiraRow(site.db, ticketLinks, id);
  return found(link && isLinkVisible(site, link) ? link : undefined, `No issue link with id '${id}' exists.`);
}

function remoteNamed({ db }: Site, ticket: Ticket, id: string): RemoteLink {
  const link = jiraRow(db, remoteLinks, id);
  return found(link?.ticket === ticket.id ? link : undefined, `Remote link with id '${id}' does not exist.`);
}

function remoteWith({ db }: Site, ticket: Ticket, globalId: string): RemoteLink {
  const link = db.find(remoteLinks, { ticket: ticket.id, globalId });
  return found(link, `Remote link with globalId '${globalId}' does not exist.`);
}

/** Whatever a request leaves out is emptied. */
function readRemote({
  globalId,
  relationship = null,
  application = null,
  object,
}: z.output<typeof remoteBody>): Omit<RemoteLink, "id" | "ticket"> {
  const url = object?.url ?? "";
  const title = object?.title ?? "";
  const errors = new FieldErrors();
  if (!title) errors.add("title", "'title' is required.");
  if (!url) errors.add("url", "'url' is required.");
  else if (!URL.canParse(url)) errors.add("url", "Invalid 'url'. Make sure you include the full URL, with its scheme.");
  errors.refuseIfAny();
  const { summary = null, icon: image = null, status = null } = object ?? {};
  return { url, title, summary, icon: image, status, globalId: globalId || null, relationship, application };
}

function remoteReference({ api }: Site, ticket: Ticket, link: RemoteLink): object {
  return { id: Number(jiraId(link.id)), self: `${api}/issue/${ticket.key}/remotelink/${jiraId(link.id)}` };
}

function wireRemote(site: Site, ticket: Ticket, link: RemoteLink): object {
  const { url, title, summary, status } = link;
  return {
    ...remoteReference(site, ticket, link),
    globalId: link.globalId ?? undefined,
    application: link.application ?? {},
    relationship: link.relationship ?? undefined,
    object: { url, title, summary: summary ?? undefined, icon: link.icon ?? {}, status: status ?? { icon: {} } },
  };
}

export const linkEndpoints = [
  platform({
    name: "link.create",
    summary: "Link two issues. The type's outward words are said of the inward issue.",
    method: "POST",
    path: "/issueLink",
    body: z.object({ type: anyObject, inwardIssue: anyObject, outwardIssue: anyObject, comment: anyObject.nullish() }),
    handle({ db, body }, site) {
      const from = readTicket(site, body.inwardIssue);
      const to = readTicket(site, body.outwardIssue);
      if (!from || !to) throw noSuchIssue();
      const type = found(readLinkType(body.type), noSuchLinkType(body.type));
      requireLinking(site, from);
      if (from.id === to.id) throw jiraError(400, "You cannot link an issue to itself.");
      const link = linkTickets(db, from, type, to);
      if (body.comment) saveComment(site, from, body.comment);
      return new Reply(201, undefined, { location: `${site.api}/issueLink/${jiraId(link.id)}` });
    },
  }),
  platform({
    name: "link.get",
    summary: "Read a link between issues.",
    path: "/issueLink/:id",
    handle: ({ params }, site) => wireLink(site, linkNamed(site, params.id)),
  }),
  platform({
    name: "link.delete",
    summary: "Delete a link between issues.",
    method: "DELETE",
    path: "/issueLink/:id",
    handle({ db, params }, site) {
      const link = linkNamed(site, params.id);
      requireLinking(site, db.get(tickets, link.from));
      unlinkTickets(db, link);
    },
  }),
  platform({
    name: "linkType.list",
    summary: "List the kinds of link.",
    path: "/issueLinkType",
    handle: (_call, site) => ({ issueLinkTypes: LINK_TYPE_NAMES.map((type) => wireLinkType(site, type)) }),
  }),
  platform({
    name: "linkType.get",
    summary: "Describe one kind of link.",
    path: "/issueLinkType/:id",
    handle: ({ params }, site) => wireLinkType(site, found(readLinkType(params), noSuchLinkType(params))),
  }),
  underIssue({
    name: "remoteLink.list",
    summary: "List an issue's web links.",
    path: "/remotelink",
    query: byGlobalId,
    handle: ({ db, query }, site, ticket) =>
      query.globalId
        ? wireRemote(site, ticket, remoteWith(site, ticket, query.globalId))
        : db.where(remoteLinks, { ticket: ticket.id }).map((link) => wireRemote(site, ticket, link)),
  }),
  underIssue({
    name: "remoteLink.save",
    summary: "Add a web link to an issue, or replace the one with its globalId.",
    method: "POST",
    path: "/remotelink",
    body: remoteBody,
    handle({ db, body }, site, ticket) {
      requireLinking(site, ticket);
      const values = readRemote(body);
      const existing =
        values.globalId === null ? undefined : db.find(remoteLinks, { ticket: ticket.id, globalId: values.globalId });
      const link = existing ? updateRemoteLink(db, existing, values) : addRemoteLink(db, ticket, values);
      return new Reply(existing ? 200 : 201, remoteReference(site, ticket, link));
    },
  }),
  underIssue({
    name: "remoteLink.deleteByGlobalId",
    summary: "Delete a web link by its globalId.",
    method: "DELETE",
    path: "/remotelink",
    query: byGlobalId,
    handle({ db, query }, site, ticket) {
      requireLinking(site, ticket);
      if (!query.globalId) throw jiraError(400, "The 'globalId' query parameter needs to be provided.");
      deleteRemoteLink(db, remoteWith(site, ticket, query.globalId));
    },
  }),
  underIssue({
    name: "remoteLink.get",
    summary: "Read a web link.",
    path: "/remotelink/:id",
    handle: ({ params }, site, ticket) => wireRemote(site, ticket, remoteNamed(site, ticket, params.id)),
  }),
  underIssue({
    name: "remoteLink.edit",
    summary: "Replace a web link.",
    method: "PUT",
    path: "/remotelink/:id",
    body: remoteBody,
    handle({ db, params, body }, site, ticket) {
      requireLinking(site, ticket);
      updateRemoteLink(db, remoteNamed(site, ticket, params.id), readRemote(body));
    },
  }),
  underIssue({
    name: "remoteLink.delete",
    summary: "Delete a web link.",
    method: "DELETE",
    path: "/remotelink/:id",
    handle({ db, params }, site, ticket) {
      requireLinking(site, ticket);
      deleteRemoteLink(db, remoteNamed(site, ticket, params.id));
    },
  }),
];
