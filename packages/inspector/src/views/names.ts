import { type Db, type Id, labelOf, labelOfRow, nounOf, ordinalOf, type Row, tableNameOf } from "@orgworld/store";
import { heading } from "../html/format.ts";
import type { Content } from "../html/html.ts";
import { link } from "../html/parts.ts";
import { type PageContext, rowPath } from "../page-context.ts";
import { rowAt, tableOf } from "../reading/rows.ts";

/** For a table whose rows are shown on another row's page: the column that leads there. */
const SHOWN_ON = new Map(
  Object.entries({
    slackUsers: "person",
    jiraUsers: "person",
    calendarUsers: "person",
    salesforceUsers: "person",
    comments: "ticket",
    ticketChanges: "ticket",
    worklogs: "ticket",
    caseComments: "case",
    attendees: "event",
    reactions: "message",
  }),
);

export function anchorOf({ id }: Row): string {
  return id.replace(":", "-");
}

export function pathTo(pageContext: PageContext, row: Row): string {
  const host = rowAt(pageContext.db, row[SHOWN_ON.get(tableNameOf(row.id)) ?? ""]);
  const hasAnchor = host ? host.id === row.ticket : tableNameOf(row.id) === "messages" && row.thread !== null;
  return rowPath(pageContext, (host ?? row).id) + (hasAnchor ? `#${anchorOf(row)}` : "");
}

/** A row's label as a title. One that has only its id to go by is numbered. */
export function nameOf(db: Db, row: Row): string {
  const label = labelOfRow(db, row);
  if (label === row.id) return `${heading(nounOf(tableOf(db, row)))} ${ordinalOf(row.id)}`;
  return label.replace(/^"([^"]*)"$/, "$1").replace(/^the direct messages of /, "");
}

/** A link to a row, by its name. */
export function named(pageContext: PageContext, id: Id | null | undefined, text?: Content): Content {
  if (!id) return undefined;
  const row = pageContext.db.row(id);
  return row ? link(pathTo(pageContext, row), text ?? nameOf(pageContext.db, row)) : labelOf(pageContext.db, id);
}
