import { type Id, type Json, type Ref, sameValue, type Tx } from "@orgworld/store";
import { actorOf, notBefore } from "../../acting.ts";
import { type FieldChange, type Ticket, ticketChanges, tickets } from "../tables.ts";

const UNLOGGED = new Set(["updatedAt", "categoryChangedAt", "resolvedAt", "account"]);
const LOGGED = [...tickets.columns.keys()].filter((name) => !UNLOGGED.has(name)) as (keyof Ticket)[];

export function memberAdded(field: string, id: Id, member: string): FieldChange {
  return { field, from: null, to: id, member };
}

export function memberRemoved(field: string, id: Id, member: string): FieldChange {
  return { field, from: id, to: null, member };
}

export function touchTicket(tx: Tx, ticket: Ref<"tickets">): Ticket {
  const updatedAt = notBefore(tx, tx.get(tickets, ticket).updatedAt);
  return tx.incidentally(() => tx.update(tickets, ticket, { updatedAt }));
}

/** The time for a changelog entry. A back-dated one still follows the last, because it changes the present values. */
export function timeOfChange(tx: Tx, { id, createdAt, updatedAt }: Ticket): number {
  if (tx.at >= updatedAt) return tx.at;
  return notBefore(tx, createdAt, tx.where(ticketChanges, { ticket: id }).at(-1)?.createdAt);
}

/** Writes one changelog entry for all that has changed since `before`, if anything has. */
export function recordChanges(tx: Tx, before: Ticket, members: readonly FieldChange[] = []): Ticket {
  const after = tx.get(tickets, before);
  const items = LOGGED.filter((field) => !sameValue(before[field], after[field]))
    .map((field): FieldChange => ({ field, from: before[field] as Json, to: after[field] as Json }))
    .concat(members);
  if (items.length === 0) return after;
  tx.incidentally(() =>
    tx.insert(ticketChanges, { ticket: before, author: actorOf(tx), items, createdAt: timeOfChange(tx, before) }),
  );
  return touchTicket(tx, before);
}
