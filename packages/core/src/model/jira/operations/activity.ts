import { type Db, type Json, recordOf, type Ref, type RichDocument, type Tx } from "@orgworld/store";
import { actorOf, notBefore } from "../../acting.ts";
import type { JiraUserRef } from "../lookups.ts";
import {
  type Attachment,
  attachments,
  type Audience,
  type Comment,
  comments,
  jiraUsers,
  ticketProperties,
  type TicketProperty,
  tickets,
  type TicketVote,
  ticketVotes,
  type Watcher,
  watchers,
} from "../tables.ts";
import { memberAdded, memberRemoved, recordChanges, touchTicket } from "./changelog.ts";

export interface CommentOptions {
  readonly visibility?: Audience | null;
}

export interface NewAttachment {
  readonly name: string;
  readonly content: string | Uint8Array;
  /** Defaults to plain text for a string, and to `application/octet-stream` for bytes. */
  readonly mediaType?: string;
}

function ticketAndUser(db: Db, ticket: Ref<"tickets">, user: JiraUserRef): Pick<Watcher, "ticket" | "user"> {
  return { ticket: db.get(tickets, ticket).id, user: recordOf(db, jiraUsers, user).id };
}

/** Adds a watcher, unless they watch already. */
export function addWatcher(tx: Tx, ticket: Ref<"tickets">, user: JiraUserRef): Watcher {
  const pair = ticketAndUser(tx, ticket, user);
  return tx.find(watchers, pair) ?? tx.insert(watchers, pair);
}

export function removeWatcher(tx: Tx, ticket: Ref<"tickets">, user: JiraUserRef): Watcher | undefined {
  const watcher = tx.find(watchers, ticketAndUser(tx, ticket, user));
  return watcher && tx.delete(watchers, watcher);
}

export function addVote(tx: Tx, ticket: Ref<"tickets">): TicketVote {
  const pair = ticketAndUser(tx, ticket, actorOf(tx));
  return tx.find(ticketVotes, pair) ?? tx.insert(ticketVotes, pair);
}

export function removeVote(tx: Tx, ticket: Ref<"tickets">): TicketVote | undefined {
  const vote = tx.find(ticketVotes, ticketAndUser(tx, ticket, actorOf(tx)));
  return vote && tx.delete(ticketVotes, vote);
}

export function addComment(
  tx: Tx,
  ticket: Ref<"tickets">,
  body: RichDocument | string,
  { visibility }: CommentOptions = {},
): Comment {
  const values = { ticket, body, visibility, author: actorOf(tx), createdAt: tx.at, updatedAt: tx.at };
  const comment = tx.insert(comments, values);
  tx.incidentally(() => addWatcher(tx, ticket, comment.author));
  touchTicket(tx, ticket);
  return comment;
}

export function editComment(
  tx: Tx,
  ref: Ref<"comments">,
  body: RichDocument | string,
  { visibility }: CommentOptions = {},
): Comment {
  const comment = tx.update(comments, ref, {
    body,
    visibility,
    editedBy: actorOf(tx),
    updatedAt: notBefore(tx, tx.get(comments, ref).updatedAt),
  });
  touchTicket(tx, comment.ticket);
  return comment;
}

export function deleteComment(tx: Tx, ref: Ref<"comments">): Comment {
  const comment = tx.delete(comments, ref);
  touchTicket(tx, comment.ticket);
  return comment;
}

export function addAttachment(tx: Tx, ticket: Ref<"tickets">, { name, content, mediaType }: NewAttachment): Attachment {
  const bytes = Buffer.from(content);
  const attachment = tx.insert(attachments, {
    ticket,
    name,
    mediaType: mediaType ?? (typeof content === "string" ? "text/plain" : "application/octet-stream"),
    size: bytes.length,
    base64: bytes.toString("base64"),
    author: actorOf(tx),
    createdAt: tx.at,
  });
  recordChanges(tx, tx.get(tickets, ticket), [memberAdded("attachments", attachment.id, name)]);
  return attachment;
}

export function deleteAttachment(tx: Tx, ref: Ref<"attachments">): Attachment {
  const attachment = tx.delete(attachments, ref);
  recordChanges(tx, tx.get(tickets, attachment.ticket), [memberRemoved("attachments", attachment.id, attachment.name)]);
  return attachment;
}

/** Data that an integration keeps on a ticket, where no screen shows it. */
export function setTicketProperty(tx: Tx, ticket: Ref<"tickets">, key: string, value: Json): TicketProperty {
  const existing = tx.find(ticketProperties, { ticket: tx.get(tickets, ticket).id, key });
  if (existing) return tx.update(ticketProperties, existing, { value });
  return tx.insert(ticketProperties, { ticket, key, value });
}

export function deleteTicketProperty(tx: Tx, ref: Ref<"ticketProperties">): TicketProperty {
  return tx.delete(ticketProperties, ref);
}
