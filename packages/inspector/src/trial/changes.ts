import { type AgentChange, summarizeWrites } from "@orgworld/grading";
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
import { type Content, html, joined } from "../html/html.ts";
import { badge, BUILT_IN, type Fact, facts, list, muted, systemTag } from "../html/parts.ts";
import { isEmpty, type Lens, valueOf } from "../views/values.ts";

const KINDS = {
  created: badge("Created", "good"),
  updated: badge("Changed", "info"),
  deleted: badge("Deleted", "bad"),
  undone: badge("Created, then deleted", "warn"),
};
/** Of a new row, these only repeat who made it and when. */
const OBVIOUS = ["createdAt", "createdBy", "creator"];
const MOST_MEMBERS = 20;

export interface ChangeLens extends Lens {
  readonly store: Store;
  /** Names a row that may be gone. */
  title(row: Row): Content;
}

/** What some writes came to, row by row, less what merely followed from them. */
export function changesOf(store: Store, entries: readonly JournalEntry[]): AgentChange[] {
  return summarizeWrites(store, entries).filter(
    ({ kind, isPart, edited, parts }) => !isPart && (kind !== "updated" || edited.length + parts.length > 0),
  );
}

function members(lens: ChangeLens, { table, parts, kind }: AgentChange): Fact[] {
  return Array.from(
    groupedBy(parts, ({ field }) => field),
    ([field, own]) => {
      const items = own.slice(0, MOST_MEMBERS).map(({ change }) => {
        const column = table.options.sets?.[field]?.member.find((name) => change.row[name] !== null) ?? "";
        const name = valueOf(lens, change.table.columns.get(column), change.row[column]);
        const verb = { created: "added", updated: "changed", deleted: "removed", undone: "added, then removed" }[
          change.kind
        ];
        return kind === "created" && change.kind === "created" ? name : [muted(`${verb} `), name];
      });
      return [heading(field), [joined(items), own.length > MOST_MEMBERS && ` and ${own.length - MOST_MEMBERS} more`]];
    },
  );
}

function fields(lens: ChangeLens, { table, kind, before, row, edited }: AgentChange): Fact[] {
  const columns = [...table.columns.values()];
  const value = (column: ColumnInfo, of: Row | null): Content => valueOf(lens, column, of?.[column.name]) ?? "none";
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

export function changesBySystem(lens: ChangeLens, changes: readonly AgentChange[]): Content {
  const item = (change: AgentChange): Content => [
    html`<p>${KINDS[change.kind]} ${muted(nounOf(change.table))} ${lens.title(change.row)}</p>`,
    facts([...fields(lens, change), ...members(lens, change)]),
  ];
  return Array.from(
    groupedBy(changes, ({ table }) => lens.store.schema.titleOf(table)),
    ([title, own]) => [
      html`<h3>${systemTag(BUILT_IN.find((system) => system.title === title) ?? { name: title, title })}</h3>`,
      list(own.map(item), "rows changes"),
    ],
  );
}
