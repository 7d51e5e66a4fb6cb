import {
  attachments,
  caseComments,
  cases,
  comments,
  events,
  LINK_TYPES,
  messages,
  remoteLinks,
  type Ticket,
  ticketChanges,
  ticketComponents,
  ticketFixVersions,
  ticketLinks,
  tickets,
  watchers,
  worklogs,
} from "@orgworld/core";
import { counted, type Id, labelOf, type Row } from "@orgworld/store";
import { shortTime } from "../html/format.ts";
import { type Content, html, joined } from "../html/html.ts";
import { avatar, badge, card, type Fact, facts, list, muted, note, split, title } from "../html/parts.ts";
import type { Page, PageContext } from "../page-context.ts";
import { rowAt } from "../reading/rows.ts";
import { naming, rowsWhose } from "../reading/search.ts";
import { richText } from "../text/document.ts";
import { writtenLink } from "../text/links.ts";
import { around, idsCard, ownCards } from "../views/around.ts";
import { entry, fieldChange, lensOf, statusBadge } from "../views/entry.ts";
import { anchorOf, named } from "../views/names.ts";
import { paged } from "../views/paging.ts";
import { valueOf } from "../views/values.ts";
import { typeBadge } from "./board.ts";

interface Step {
  readonly row: Row & { readonly createdAt: number };
  readonly author: Id;
  readonly verb: Content;
  readonly body: () => Content;
}

function history(pageContext: PageContext, ticket: Ticket): Content {
  const { db } = pageContext;
  const of = { ticket: ticket.id };
  const steps: Step[] = [
    { row: ticket, author: ticket.creator, verb: "created the ticket", body: () => false },
    ...db.where(ticketChanges, of).map((row) => ({
      row,
      author: row.author,
      verb: "made a change",
      body: () => row.items.map((item) => html`<div>${fieldChange(pageContext, item)}</div>`),
    })),
    ...db.where(comments, of).map((row) => ({
      row,
      author: row.author,
      verb: row.visibility ? `commented, for ${row.visibility.value} only` : "commented",
      body: () => html`<div class="remark">${richText(pageContext, row.body)}</div>`,
    })),
    ...db.where(worklogs, of).map((row) => ({
      row,
      author: row.author,
      verb: `logged ${counted(Math.round(row.seconds / 60), "minute")}`,
      body: () => row.comment && richText(pageContext, row.comment),
    })),
  ].sort((left, right) => left.row.createdAt - right.row.createdAt);
  const { items, pager } = paged(pageContext, steps, { size: 100, fromEnd: true });
  const step = ({ row, author, verb, body }: Step): Content =>
    html`<article class="message" id="${anchorOf(row)}">
      ${avatar(labelOf(db, author))}
      <div>
        <p class="byline">
          ${named(pageContext, author)} ${muted([verb, " · ", shortTime(row.createdAt, db.timeZone)])}
        </p>
        ${body()}
      </div>
    </article>`;
  return card("History", [items.map(step), pager]);
}

function links(pageContext: PageContext, { id }: Ticket): Content {
  const { db } = pageContext;
  const related = (verb: string, other: Id<"tickets">): Content => [
    html`<p class="small muted">${verb}</p>`,
    entry(pageContext, db.get(tickets, other), false),
  ];
  const all = [
    ...db.where(tickets, { parent: id }).map((child) => () => related("child", child.id)),
    ...db.where(ticketLinks, { from: id }).map(
      ({ type, to }) =>
        () =>
          related(LINK_TYPES[type].outward, to),
    ),
    ...db.where(ticketLinks, { to: id }).map(
      ({ type, from }) =>
        () =>
          related(LINK_TYPES[type].inward, from),
    ),
    ...db.where(remoteLinks, { ticket: id }).map((each) => () => writtenLink(pageContext, each.url, each.title)),
    ...db.where(attachments, { ticket: id }).map(({ name, size }) => () => [name, " ", muted(counted(size, "byte"))]),
  ];
  const { items, pager } = paged(pageContext, all, { size: 20, parameter: "links" });
  return all.length > 0 && card("Links", [list(items.map((render) => render())), pager]);
}

function details(pageContext: PageContext, ticket: Ticket): Content {
  const { db } = pageContext;
  const of = { ticket: ticket.id };
  const names = (ids: readonly Id[]): Content => joined(ids.map((id) => labelOf(db, id)));
  const custom = Object.entries(ticket.customFields).map(([name, value]): Fact => [
    name,
    valueOf(lensOf(pageContext), undefined, value),
  ]);
  return facts([
    ["Assignee", named(pageContext, ticket.assignee) ?? muted("Unassigned")],
    ["Reporter", named(pageContext, ticket.reporter)],
    ["Priority", ticket.priority],
    ["Resolution", ticket.resolution],
    ["Customer", named(pageContext, ticket.account, ticket.customer ?? undefined) ?? ticket.customer],
    ["Sprint", ticket.sprint && labelOf(db, ticket.sprint)],
    ["Story points", ticket.storyPoints],
    ["Due", ticket.dueDate],
    [
      "Labels",
      joined(
        ticket.labels.map((label) => badge(label)),
        " ",
      ),
    ],
    ["Components", names(db.where(ticketComponents, of).map(({ member }) => member))],
    ["Fix versions", names(db.where(ticketFixVersions, of).map(({ member }) => member))],
    ["Watchers", joined(db.where(watchers, of).map(({ user }) => named(pageContext, user)))],
    ...custom,
    ["Updated", shortTime(ticket.updatedAt, db.timeZone)],
  ]);
}

export function ticketPage(pageContext: PageContext, ticket: Ticket): Page {
  const { db } = pageContext;
  const citing = rowsWhose(db, [messages, events, cases, caseComments], naming(ticket.key)).reverse();
  const path = joined(
    ["Jira", named(pageContext, ticket.project), named(pageContext, ticket.parent), ticket.key].filter(Boolean),
    " / ",
  );
  const body = [
    title(path, ticket.summary, [typeBadge(ticket), " ", statusBadge(pageContext, ticket)]),
    split(
      [
        card("Description", ticket.description ? richText(pageContext, ticket.description) : note("None.")),
        card("Details", html`<div class="two-up">${details(pageContext, ticket)}</div>`),
        links(pageContext, ticket),
        history(pageContext, ticket),
      ],
      [
        around(pageContext, ticket, [rowAt(db, ticket.account), ...citing.map((row) => rowAt(db, row.case) ?? row)]),
        ownCards(pageContext, [ticket]),
        idsCard(pageContext, ticket),
      ],
    ),
  ];
  return { title: `${ticket.key} ${ticket.summary}`, section: "jira", body };
}
