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
import type { PageContext } from "../page-context.ts";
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

export function lensOf(pageContext: PageContext, longest = 2000): Lens {
  return {
    timeZone: pageContext.db.timeZone,
    longest,
    name: (id) => (pageContext.db.row(id) ? named(pageContext, id) : id),
  };
}

export function statusBadge({ db }: PageContext, { project, status }: Ticket): Html {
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

export function fieldChange(pageContext: PageContext, { field, from, to, member }: FieldChange): Content {
  const value = (given: unknown): Content =>
    valueOf(lensOf(pageContext, 200), tickets.columns.get(field), given) ?? "none";
  const change = member ? `${to === null ? "removed" : "added"} ${member}` : [value(from), " → ", value(to)];
  return [muted(`${heading(field)}: `), change];
}

function excerpt(pageContext: PageContext, text: unknown): Content {
  return typeof text === "string" && plainText(pageContext, shorten(text.replace(/\s+/g, " "), LONGEST_EXCERPT));
}

function did(pageContext: PageContext, who: unknown, verb: string, where: Content): Content {
  return [named(pageContext, who as Id), muted(` ${verb} `), where];
}

/** Any other row shows its first few values. */
function plainEntry(pageContext: PageContext, row: Row): Entry {
  const table = tableOf(pageContext.db, row);
  const filled = [...table.columns.values()].filter(({ name }) => !isEmpty(row[name]) && row[name] !== false);
  const values = filled
    .slice(0, 4)
    .map((column) => [`${heading(column.name)}: `, valueOf(lensOf(pageContext, 80), column, row[column.name])]);
  return { head: [named(pageContext, row.id), " ", badge(heading(nounOf(table)))], body: joined(values, " · ") };
}

const ENTRIES: Readonly<Record<string, (pageContext: PageContext, row: never) => Entry>> = {
  people: (pageContext, { id, title, email }: Person) => ({
    head: named(pageContext, id),
    body: joined([title, email].filter(Boolean), " · "),
  }),
  stories: (pageContext, { id, kind, state }: Story) => ({
    head: [named(pageContext, id), " ", badge(heading(kind)), " ", muted(state)],
  }),
  channels: (pageContext, { id, purpose }: Channel) => ({
    head: named(pageContext, id),
    body: purpose && slackText(pageContext, purpose),
  }),
  messages: (pageContext, message: Message) => ({
    head: [
      named(pageContext, message.author),
      " ",
      named(pageContext, message.id, message.thread ? "replied" : "wrote"),
      muted(" in "),
      named(pageContext, message.channel),
    ],
    body: messageBody(pageContext, message),
  }),
  tickets: (pageContext, ticket: Ticket) => ({
    head: [named(pageContext, ticket.id, `${ticket.key} ${ticket.summary}`), " ", statusBadge(pageContext, ticket)],
    body: ticket.description && excerpt(pageContext, textOfDocument(ticket.description)),
  }),
  comments: (pageContext, { id, author, ticket, body }: Comment) => ({
    head: did(pageContext, author, "commented on", named(pageContext, id, pageContext.db.get(tickets, ticket).key)),
    body: excerpt(pageContext, textOfDocument(body)),
  }),
  ticketChanges: (pageContext, { author, ticket, items }: TicketChange) => ({
    head: did(pageContext, author, "changed", named(pageContext, ticket)),
    body: joined(
      items.map((item) => fieldChange(pageContext, item)),
      " · ",
    ),
  }),
  worklogs: (pageContext, { author, ticket }: Row) => ({
    head: did(pageContext, author, "logged work on", named(pageContext, ticket as Id)),
  }),
  events: (pageContext, { id, summary, organizer, recurrence }: CalendarEvent) => ({
    head: [named(pageContext, id, summary || "(no title)"), recurrence && [" ", badge("Repeats")]],
    body: ["Organised by ", named(pageContext, organizer)],
  }),
  accounts: (pageContext, { id, type, industry }: Row) => ({
    head: [named(pageContext, id), " ", badge("Account")],
    body: [type, industry].filter(Boolean).join(" · "),
  }),
  opportunities: (pageContext, deal: Opportunity) => ({
    head: [named(pageContext, deal.id), " ", stageBadge(deal)],
    body: money(deal.amount),
  }),
  cases: (pageContext, each: Case) => ({
    head: [named(pageContext, each.id, `Case ${each.number}: ${each.subject ?? ""}`), " ", caseBadge(each)],
    body: excerpt(pageContext, each.description),
  }),
  caseComments: (pageContext, row: Row) => ({
    head: did(pageContext, row.createdBy, "commented on", named(pageContext, row.case as Id)),
    body: excerpt(pageContext, row.body),
  }),
  activities: (pageContext, { id, owner, kind, subject, description }: Activity) => ({
    head: did(pageContext, owner, `logged the ${kind}`, named(pageContext, id, subject ?? "(no subject)")),
    body: excerpt(pageContext, description),
  }),
  salesforceNotes: (pageContext, { id, owner, body }: Row) => ({
    head: did(pageContext, owner, "noted", named(pageContext, id)),
    body: excerpt(pageContext, body),
  }),
  contacts: (pageContext, { id, account }: Row) => ({
    head: [named(pageContext, id), " ", badge("Contact")],
    body: named(pageContext, account as Id | null),
  }),
  leads: (pageContext, { id, company, status }: Lead) => ({
    head: [named(pageContext, id), " ", badge("Lead")],
    body: `${company} · ${status}`,
  }),
};

export function entry(pageContext: PageContext, row: Row, isDated = true): Html {
  const { db } = pageContext;
  const { head, body } = (ENTRIES[tableNameOf(row.id)] ?? plainEntry)(pageContext, row as never);
  const at = isDated && !isIn(["accounts", "people"], row) ? timeOf(db, row) : undefined;
  const gone = isGone(db, row) && [" ", badge(tableNameOf(row.id) === "events" ? "Cancelled" : "Deleted", "bad")];
  return html`<div class="entry">
    <div class="head">${head}${gone}</div>
    ${at !== undefined && html`<div class="when">${shortTime(at, db.timeZone)}</div>`}
    ${body && html`<div class="body">${body}</div>`}
  </div>`;
}
