import type { Entry, Html, Markup, PageContext } from "@orgworld/runtime";
import { type Id, nounOf, type Row, shorten } from "@orgworld/store";
import { heading, shortTime } from "../html/format.ts";
import { html, joined } from "../html/html.ts";
import { badge, muted } from "../html/parts.ts";
import { isGone, rowTime, tableOf, tableView } from "../reading/rows.ts";
import { plainText } from "./links.ts";
import { rowLink } from "./names.ts";
import { formatValue, isEmpty, type ValueFormat } from "./values.ts";

const LONGEST_EXCERPT = 200;

export function valueFormat(context: PageContext, longest = 2000): ValueFormat {
  return {
    timeZone: context.db.timeZone,
    longest,
    name: (id) => (context.db.row(id) ? rowLink(context, id) : id),
  };
}

/** The start of a text, on one line. */
export function textPreview(context: PageContext, text: unknown): Markup {
  return typeof text === "string" && plainText(context, shorten(text.replace(/\s+/g, " "), LONGEST_EXCERPT));
}

/** A headline such as "Ada commented on OPS-12". */
export function actionLine(context: PageContext, who: unknown, verb: string, where: Markup): Markup {
  return [rowLink(context, who as Id), muted(` ${verb} `), where];
}

/** The default: the first few values of the row. */
function plainEntry(context: PageContext, row: Row): Entry {
  const table = tableOf(context.db, row);
  const filled = [...table.columns.values()].filter(({ name }) => !isEmpty(row[name]) && row[name] !== false);
  const values = filled
    .slice(0, 4)
    .map((column) => [`${heading(column.name)}: `, formatValue(valueFormat(context, 80), column, row[column.name])]);
  return { head: [rowLink(context, row.id), " ", badge(heading(nounOf(table)))], body: joined(values, " · ") };
}

/** A row in a list of mixed rows. */
export function entry(context: PageContext, row: Row, isDated = true): Html {
  const { db } = context;
  const {
    head,
    body,
    isUndated,
    goneLabel = "Deleted",
  } = tableView(context, row).entry?.(context, row) ?? plainEntry(context, row);
  const at = isDated && !isUndated ? rowTime(db, row) : undefined;
  const gone = isGone(db, row) && [" ", badge(goneLabel, "bad")];
  return html`<div class="entry">
    <div class="head">${head}${gone}</div>
    ${at !== undefined && html`<div class="when">${shortTime(at, db.timeZone)}</div>`}
    ${body && html`<div class="body">${body}</div>`}
  </div>`;
}
