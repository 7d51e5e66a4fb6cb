import { comments, type Ticket, tickets } from "@orgworld/core";
import type { WordLookup } from "@orgworld/runtime";
import { type Db, type DerivedIndex, isRecord, type RichDocument, textOfDocument, words } from "@orgworld/store";

function plainText(value: unknown): string {
  if (typeof value === "string") return value;
  return isRecord(value) ? textOfDocument(value as unknown as RichDocument) : "";
}

/** Every custom value counts, because a fork may define fields that the shared index cannot know. */
const TICKET_WORDS: DerivedIndex<typeof tickets> = {
  table: tickets,
  keysOf: ({ summary, description, environment, customer, customFields }) =>
    words([summary, description, environment, customer, ...Object.values(customFields)].map(plainText).join(" ")),
};

const COMMENT_WORDS: DerivedIndex<typeof comments> = {
  table: comments,
  keysOf: ({ body }) => words(textOfDocument(body)),
};

/** Gives at least the tickets in which a text query finds a field. */
export type TicketLookup = (db: Db, lookUp: WordLookup) => readonly Ticket[];

export const inOwnFields: TicketLookup = (db, lookUp) => lookUp(db, TICKET_WORDS);

export const inComments: TicketLookup = (db, lookUp) =>
  lookUp(db, COMMENT_WORDS).map(({ ticket }) => db.get(tickets, ticket));
