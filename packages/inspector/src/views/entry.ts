import {
  type Activity,
  type CalendarEvent,
  type Case,
  type Channel,
  type Comment,
  type FieldChange,
  type Lead,
  type Message,
  type Opportunity,
  type Person,
  projects,
  stageNamed,
  type Story,
  type Ticket,
  type TicketChange,
  tickets,
  workflows,
} from "@orgworld/core";
import { type Id, nounOf, type Row, shorten, tableNameOf, textOfDocument } from "@orgworld/store";
import { heading, money, shortTime } from "../html/format.ts";
import { type Content, type Html, html, joined } from "../html/html.ts";
import { badge, muted } from "../html/parts.ts";
import type { Visit } from "../page-context.ts";
import { isGone, isIn, tableOf, timeOf } from "../reading/rows.ts";
import { plainText } from "../text/links.ts";
import { messageBody, slackText } from "../text/slack.ts";
import { named } from "./names.ts";
import { isEmpty, type Lens, valueOf } from "./values.ts";

const LONGEST_EXCERPT = 200;

/** A row in a list of mixed rows: a timeline, a search or a story. */
interface Entry {
  readonly head: Content;
  readonly body?: Content;
}

export function lensOf(visit: Visit, longest = 2000): Lens {
  return { timeZone: visit.db.timeZone, longest, name: (id) => (visit.db.row(id) ? named(visit, id) : id) };
}

export function statusBadge({ db }: Visit, { project, status }: Ticket): Html {
  const { statuses } = db.get(workflows, db.get(projects, project).workflow);
  const category = statuses.find(({ name }) => name === status)?.category ?? "new";
  return badge(status, ({ new: "plain", indeterminate: "info", done: "good" } as const)[category]);
}

export function stageBadge({ stage }: Opportunity): Html {
  const { closed, won } = stageNamed(stage);
  return badge(stage, won ? "good" : closed ? "plain" : "info");
}

export function caseBadge({ status, closedAt }: Case): Content {
  return status && badge(status, closedAt === null ? "warn" : "good");
}

export function fieldChange(visit: Visit, { field, from, to, member }: FieldChange): Content {
  const value = (given: unknown): Content => valueOf(lensOf(visit, 200), tickets.columns.get(field), given) ?? "none";
  const change = member ? `${to === null ? "removed" : "added"} ${member}` : [value(from), " → ", value(to)];
  return [muted(`${heading(field)}: `), change];
}

function excerpt(visit: Visit, text: unknown): Content {
  return typeof text === "string" && plainText(visit, shorten(text.replace(/\s+/g, " "), LONGEST_EXCERPT));
}

function did(visit: Visit, who: unknown, verb: string, where: Content): Content {
  return [named(visit, who as Id), muted(` ${verb} `), where];
}

/** Any other row shows its first few values. */
function plainEntry(visit: Visit, row: Row): Entry {
  const table = tableOf(visit.db, row);
  const filled = [...table.columns.values()].filter(({ name }) => !isEmpty(row[name]) && row[name] !== false);
  const values = filled
    .slice(0, 4)
    .map((column) => [`${heading(column.name)}: `, valueOf(lensOf(visit, 80), column, row[column.name])]);
  return { head: [named(visit, row.id), " ", badge(heading(nounOf(table)))], body: joined(values, " · ") };
}

const ENTRIES: Readonly<Record<string, (visit: Visit, row: never) => Entry>> = {
  people: (visit, { id, title, email }: Person) => ({
    head: named(visit, id),
    body: joined([title, email].filter(Boolean), " · "),
  }),
  stories: (visit, { id, kind, state }: Story) => ({
    head: [named(visit, id), " ", badge(heading(kind)), " ", muted(state)],
  }),
  channels: (visit, { id, purpose }: Channel) => ({
    head: named(visit, id),
    body: purpose && slackText(visit, purpose),
  }),
  messages: (visit, message: Message) => ({
    head: [
      named(visit, message.author),
      " ",
      named(visit, message.id, message.thread ? "replied" : "wrote"),
      muted(" in "),
      named(visit, message.channel),
    ],
    body: messageBody(visit, message),
  }),
  tickets: (visit, ticket: Ticket) => ({
    head: [named(visit, ticket.id, `${ticket.key} ${ticket.summary}`), " ", statusBadge(visit, ticket)],
    body: ticket.description && excerpt(visit, textOfDocument(ticket.description)),
  }),
  comments: (visit, { id, author, ticket, body }: Comment) => ({
    head: did(visit, author, "commented on", named(visit, id, visit.db.get(tickets, ticket).key)),
    body: excerpt(visit, textOfDocument(body)),
  }),
  ticketChanges: (visit, { author, ticket, items }: TicketChange) => ({
    head: did(visit, author, "changed", named(visit, ticket)),
    body: joined(
      items.map((item) => fieldChange(visit, item)),
      " · ",
    ),
  }),
  worklogs: (visit, { author, ticket }: Row) => ({
    head: did(visit, author, "logged work on", named(visit, ticket as Id)),
  }),
  events: (visit, { id, summary, organizer, recurrence }: CalendarEvent) => ({
    head: [named(visit, id, summary || "(no title)"), recurrence && [" ", badge("Repeats")]],
    body: ["Organised by ", named(visit, organizer)],
  }),
  accounts: (visit, { id, type, industry }: Row) => ({
    head: [named(visit, id), " ", badge("Account")],
    body: [type, industry].filter(Boolean).join(" · "),
  }),
  opportunities: (visit, deal: Opportunity) => ({
    head: [named(visit, deal.id), " ", stageBadge(deal)],
    body: money(deal.amount),
  }),
  cases: (visit, each: Case) => ({
    head: [named(visit, each.id, `Case ${each.number}: ${each.subject ?? ""}`), " ", caseBadge(each)],
    body: excerpt(visit, each.description),
  }),
  caseComments: (visit, row: Row) => ({
    head: did(visit, row.createdBy, "commented on", named(visit, row.case as Id)),
    body: excerpt(visit, row.body),
  }),
  activities: (visit, { id, owner, kind, subject, description }: Activity) => ({
    head: did(visit, owner, `logged the ${kind}`, named(visit, id, subject ?? "(no subject)")),
    body: excerpt(visit, description),
  }),
  salesforceNotes: (visit, { id, owner, body }: Row) => ({
    head: did(visit, owner, "noted", named(visit, id)),
    body: excerpt(visit, body),
  }),
  contacts: (visit, { id, account }: Row) => ({
    head: [named(visit, id), " ", badge("Contact")],
    body: named(visit, account as Id | null),
  }),
  leads: (visit, { id, company, status }: Lead) => ({
    head: [named(visit, id), " ", badge("Lead")],
    body: `${company} · ${status}`,
  }),
};

export function entry(visit: Visit, row: Row, isDated = true): Html {
  const { db } = visit;
  const { head, body } = (ENTRIES[tableNameOf(row.id)] ?? plainEntry)(visit, row as never);
  const at = isDated && !isIn(["accounts", "people"], row) ? timeOf(db, row) : undefined;
  const gone = isGone(db, row) && [" ", badge(tableNameOf(row.id) === "events" ? "Cancelled" : "Deleted", "bad")];
  return html`<div class="entry">
    <div class="head">${head}${gone}</div>
    ${at !== undefined && html`<div class="when">${shortTime(at, db.timeZone)}</div>`}
    ${body && html`<div class="body">${body}</div>`}
  </div>`;
}
