import { type Account, attendees, channels, events, messages, people, type Person, tickets } from "@orgworld/core";
import { type Db, isPersonal, type Row } from "@orgworld/store";
import type { PageContext } from "../page-context.ts";
import { distinct, isIn, ownTables, referringTo, rowAt } from "./rows.ts";
import { naming, rowsWhose } from "./search.ts";
import { rowsAbout, storiesAbout } from "./stories.ts";

/** The built-in tables whose rows are something that happened. */
const HAPPENINGS = [
  "messages",
  "tickets",
  "comments",
  "ticketChanges",
  "worklogs",
  "events",
  "opportunities",
  "cases",
  "caseComments",
  "activities",
  "salesforceNotes",
  "leads",
];

export function happeningTables(pageContext: PageContext): string[] {
  return [...HAPPENINGS, ...ownTables(pageContext).map(({ name }) => name)];
}

/** Each system's records of a person. Salesforce may have several. */
export function recordsOf(db: Db, { id }: Person): Row[] {
  return db.schema.tables
    .filter((table) => isPersonal(table) && !["attendees", "calendarShares"].includes(table.name))
    .flatMap((table) => db.where(table, { person: id }));
}

function meetingsOf(db: Db, { id }: Person): Row[] {
  return db.where(attendees, { person: id }).map(({ event }) => db.get(events, event));
}

export function tiedToPerson(pageContext: PageContext, person: Person): Row[] {
  const { db } = pageContext;
  const tables = happeningTables(pageContext);
  const own = [person, ...recordsOf(db, person)].flatMap(({ id }) => referringTo(db, id, tables));
  return distinct([...own, ...meetingsOf(db, person)]);
}

export function tiedToAccount(pageContext: PageContext, account: Account): Row[] {
  const { db } = pageContext;
  const tables = happeningTables(pageContext);
  const direct = [...referringTo(db, account.id, tables), ...db.where(tickets, { account: account.id })];
  const remarks = direct.flatMap(({ id }) => referringTo(db, id, ["comments", "caseComments", "salesforceNotes"]));
  const talk = db.where(channels, { account: account.id }).flatMap(({ id }) => db.where(messages, { channel: id }));
  const meetings = db.where(people, { account: account.id }).flatMap((person) => meetingsOf(db, person));
  // A story that touches many accounts, such as an incident, stands here as its ticket alone.
  const told = storiesAbout(db, account.id)
    .flatMap((story) =>
      story.facts.account === account.id ? rowsAbout(db, story) : (rowAt(db, story.facts.ticket) ?? []),
    )
    .filter((row) => isIn(["messages", "events", "tickets"], row));
  // No key ties a passing remark, or an agent's new meeting, to an account.
  const mentions = rowsWhose(db, [messages, events], naming(account.name));
  return distinct([...direct, ...remarks, ...talk, ...meetings, ...told, ...mentions]);
}
