import { type ChangesOf, type Db, OrgworldError, type Ref, type Tx } from "@orgworld/store";
import type { Given } from "../../acting.ts";
import {
  LINK_TYPES,
  type LinkType,
  type RemoteLink,
  remoteLinks,
  type Ticket,
  type TicketLink,
  ticketLinkEnds,
  ticketLinks,
  tickets,
} from "../tables.ts";
import { memberAdded, memberRemoved, recordChanges } from "./changelog.ts";

export function linksOfTicket(db: Db, ticket: Ticket): TicketLink[] {
  return db.where(ticketLinkEnds, { ticket: ticket.id }).map(({ link }) => db.get(ticketLinks, link));
}

function recordLink(tx: Tx, link: TicketLink, change: typeof memberAdded): void {
  const { outward, inward } = LINK_TYPES[link.type];
  const from = tx.get(tickets, link.from);
  const to = tx.get(tickets, link.to);
  recordChanges(tx, from, [change("links", link.id, `${outward} ${to.key}`)]);
  recordChanges(tx, to, [change("links", link.id, `${inward} ${from.key}`)]);
}

/** Reads as a sentence: `linkTickets(a, "Blocks", b)` says that a blocks b. A link that exists is kept. */
export function linkTickets(tx: Tx, from: Ref<"tickets">, type: LinkType, to: Ref<"tickets">): TicketLink {
  const key = { from: tx.get(tickets, from).id, type, to: tx.get(tickets, to).id };
  if (key.from === key.to) throw new OrgworldError("constraint", "A ticket cannot be linked to itself.");
  const existing = tx.find(ticketLinks, key);
  if (existing) return existing;
  const link = tx.insert(ticketLinks, key);
  for (const ticket of [link.from, link.to]) tx.incidentally(() => tx.insert(ticketLinkEnds, { link, ticket }));
  recordLink(tx, link, memberAdded);
  return link;
}

export function unlinkTickets(tx: Tx, ref: Ref<"ticketLinks">): TicketLink {
  const link = tx.delete(ticketLinks, ref);
  recordLink(tx, link, memberRemoved);
  return link;
}

export function addRemoteLink(tx: Tx, ticket: Ref<"tickets">, values: Given<typeof remoteLinks, "ticket">): RemoteLink {
  const link = tx.insert(remoteLinks, { ...values, ticket });
  recordChanges(tx, tx.get(tickets, ticket), [memberAdded("remoteLinks", link.id, link.title)]);
  return link;
}

export function updateRemoteLink(
  tx: Tx,
  ref: Ref<"remoteLinks">,
  changes: Omit<ChangesOf<typeof remoteLinks>, "ticket">,
): RemoteLink {
  return tx.update(remoteLinks, ref, changes);
}

export function deleteRemoteLink(tx: Tx, ref: Ref<"remoteLinks">): RemoteLink {
  const link = tx.delete(remoteLinks, ref);
  recordChanges(tx, tx.get(tickets, link.ticket), [memberRemoved("remoteLinks", link.id, link.title)]);
  return link;
}
