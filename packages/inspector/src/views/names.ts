import type { Markup, PageContext } from "@orgworld/runtime";
import { type Id, labelOf, labelOfRow, nounOf, ordinalOf, type Row } from "@orgworld/store";
import { heading } from "../html/format.ts";
import { link } from "../html/parts.ts";
import { rowPath } from "../page-context.ts";
import { rowAt, tableOf, tableView } from "../reading/rows.ts";

export function anchorName({ id }: Row): string {
  return id.replace(":", "-");
}

/** The address of the page that shows a row, which may be another row's. */
export function pathTo(context: PageContext, row: Row): string {
  const { shownOn = "", thread = "", inTimelines } = tableView(context, row);
  const host = rowAt(context.db, row[shownOn]);
  const hasAnchor = host ? inTimelines : row[thread];
  return rowPath(context, (host ?? row).id) + (hasAnchor ? `#${anchorName(row)}` : "");
}

/** A row's label as a title. A row without one is numbered. */
export function rowTitle(context: PageContext, row: Row): string {
  const { db } = context;
  const label = tableView(context, row).title?.(db, row) ?? labelOfRow(db, row);
  if (label === row.id) return `${heading(nounOf(tableOf(db, row)))} ${ordinalOf(row.id)}`;
  return label.replace(/^"([^"]*)"$/, "$1");
}

/** A link to a row, by its name. */
export function rowLink(context: PageContext, id: Id | null | undefined, text?: Markup): Markup {
  if (!id) return undefined;
  const row = context.db.row(id);
  return row ? link(pathTo(context, row), text ?? rowTitle(context, row)) : labelOf(context.db, id);
}
