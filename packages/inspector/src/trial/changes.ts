import { type AgentChange, summarizeWrites } from "@orgworld/grading";
import type { Markup } from "@orgworld/runtime";
import {
  type ColumnInfo,
  groupedBy,
  type JournalEntry,
  nounOf,
  type Row,
  sameValue,
  type Store,
} from "@orgworld/store";
import { heading } from "../html/format.ts";
import { html, joined } from "../html/html.ts";
import { badge, type Fact, facts, list, muted, systemTag } from "../html/parts.ts";
import { formatValue, isEmpty, type ValueFormat } from "../views/values.ts";

const KINDS = {
  created: badge("Created", "good"),
  updated: badge("Changed", "info"),
  deleted: badge("Deleted", "bad"),
  undone: badge("Created, then deleted", "warn"),
};
/** Columns that a new row does not show, because they only repeat who made it and when. */
const OBVIOUS = ["createdAt", "createdBy", "creator"];
const MOST_MEMBERS = 20;

export interface ChangeFormat extends ValueFormat {
  readonly store: Store;
  /** Names a row that may be gone. */
  title(row: Row): Markup;
}

/** The net change to each row, without the changes that only followed from others. */
export function netChanges(store: Store, entries: readonly JournalEntry[]): AgentChange[] {
  return summarizeWrites(store, entries).filter(
    ({ kind, isPart, edited, parts }) => !isPart && (kind !== "updated" || edited.length + parts.length > 0),
  );
}

function members(format: ChangeFormat, { table, parts, kind }: AgentChange): Fact[] {
  return Array.from(
    groupedBy(parts, ({ field }) => field),
    ([field, own]) => {
      const items = own.slice(0, MOST_MEMBERS).map(({ change }) => {
        const column = table.options.sets?.[field]?.member.find((name) => change.row[name] !== null) ?? "";
        const name = formatValue(format, change.table.columns.get(column), change.row[column]);
        const verb = { created: "added", updated: "changed", deleted: "removed", undone: "added, then removed" }[
          change.kind
        ];
        return kind === "created" && change.kind === "created" ? name : [muted(`${verb} `), name];
      });
      return [heading(field), [joined(items), own.length > MOST_MEMBERS && ` and ${own.length - MOST_MEMBERS} more`]];
    },
  );
}

function fields(format: ChangeFormat, { table, kind, before, row, edited }: AgentChange): Fact[] {
  const columns = [...table.columns.values()];
  const value = (column: ColumnInfo, of: Row | null): Markup =>
    formatValue(format, column, of?.[column.name]) ?? "none";
  if (kind === "deleted") return [];
  if (kind === "updated") {
    return columns
      .filter(({ name }) => edited.includes(name))
      .map((column) => [
        heading(column.name),
        sameValue(before?.[column.name], row[column.name])
          ? "changed, and changed back"
          : html`<del>${value(column, before)}</del> → <ins>${value(column, row)}</ins>`,
      ]);
  }
  const hidden = [...OBVIOUS, ...(table.options.bookkeeping ?? []), ...(table.options.minted ?? [])];
  return columns
    .filter(({ name }) => !hidden.includes(name) && !isEmpty(row[name]) && !sameValue(row[name], table.blank[name]))
    .map((column) => [heading(column.name), value(column, row)]);
}

export function changesBySystem(format: ChangeFormat, changes: readonly AgentChange[]): Markup {
  const item = (change: AgentChange): Markup => [
    html`<p>${KINDS[change.kind]} ${muted(nounOf(change.table))} ${format.title(change.row)}</p>`,
    facts([...fields(format, change), ...members(format, change)]),
  ];
  const { schema } = format.store;
  return Array.from(
    groupedBy(changes, ({ table }) => schema.titleOf(table)),
    ([title, own]) => [
      html`<h3>${systemTag(schema.groups.find((system) => system.title === title) ?? { title })}</h3>`,
      list(own.map(item), "rows changes"),
    ],
  );
}
