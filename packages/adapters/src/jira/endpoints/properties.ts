import {
  deleteTicketProperty,
  setTicketProperty,
  type Ticket,
  ticketProperties,
  type TicketProperty,
} from "@orgworld/core";
import { Reply } from "@orgworld/runtime";
import type { Json } from "@orgworld/store";
import { z } from "zod";
import { requirePermission } from "../access.ts";
import { underIssue } from "../define.ts";
import { found, jiraError } from "../errors.ts";
import type { Site } from "../site.ts";

const LONGEST_KEY = 255;
const LONGEST_VALUE = 32_768;

function propertyNamed({ db }: Site, ticket: Ticket, key: string): TicketProperty {
  return found(db.find(ticketProperties, { ticket: ticket.id, key }), `The property with key '${key}' does not exist.`);
}

export const propertyEndpoints = [
  underIssue({
    name: "property.list",
    summary: "List the keys of an issue's properties.",
    path: "/properties",
    handle: ({ db }, { api }, ticket) => ({
      keys: db.where(ticketProperties, { ticket: ticket.id }).map(({ key }) => ({
        self: `${api}/issue/${ticket.key}/properties/${encodeURIComponent(Buffer.from(key).toString())}`,
        key,
      })),
    }),
  }),
  underIssue({
    name: "property.get",
    summary: "Read an issue's property.",
    path: "/properties/:key",
    handle: ({ params: { key } }, site, ticket) => ({ key, value: propertyNamed(site, ticket, key).value }),
  }),
  underIssue({
    name: "property.set",
    summary: "Set an issue's property to any JSON.",
    method: "PUT",
    path: "/properties/:key",
    body: z.json(),
    handle({ db, params: { key }, body, request }, site, ticket) {
      requirePermission(site, ticket.project, "EDIT_ISSUES", "edit issues in this project");
      if (key.length > LONGEST_KEY || request.text.length > LONGEST_VALUE)
        throw jiraError(400, `A property's key may have ${LONGEST_KEY} characters, and its value ${LONGEST_VALUE}.`);
      const isNew = !db.find(ticketProperties, { ticket: ticket.id, key });
      setTicketProperty(db, ticket, key, body as Json);
      return new Reply(isNew ? 201 : 200);
    },
  }),
  underIssue({
    name: "property.delete",
    summary: "Delete an issue's property.",
    method: "DELETE",
    path: "/properties/:key",
    handle({ db, params }, site, ticket) {
      requirePermission(site, ticket.project, "EDIT_ISSUES", "edit issues in this project");
      deleteTicketProperty(db, propertyNamed(site, ticket, params.key));
    },
  }),
];
