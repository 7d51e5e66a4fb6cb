import { type Db, type Id, labelOf, labelOfRow, nounOf, ordinalOf, type Row, tableNameOf } from "@orgworld/store";
import { heading } from "../html/format.ts";
import type { Content } from "../html/html.ts";
import { link } from "../html/parts.ts";
import { rowPath, type Visit } from "../page-context.ts";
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

export function pathTo(visit: Visit, row: Row): string {
  const host = rowAt(visit.db, row[SHOWN_ON.get(tableNameOf(row.id)) ?? ""]);
  const hasAnchor = host ? host.id === row.ticket : tableNameOf(row.id) === "messages" && row.thread !== null;
  return rowPath(visit, (host ?? row).id) + (hasAnchor ? `#${anchorOf(row)}` : "");
}

/** A row's label as a title. One that has only its id to go by is numbered. */
export function nameOf(db: Db, row: Row): string {
  const label = labelOfRow(db, row);
  if (label === row.id) return `${heading(nounOf(tableOf(db, row)))} ${ordinalOf(row.id)}`;
  return label.replace(/^"([^"]*)"$/, "$1").replace(/^the direct messages of /, "");
}

/** A link to a row, by its name. */
export function named(visit: Visit, id: Id | null | undefined, text?: Content): Content {
  if (!id) return undefined;
  const row = visit.db.row(id);
  return row ? link(pathTo(visit, row), text ?? nameOf(visit.db, row)) : labelOf(visit.db, id);
}
