import type { WorldState } from "@orgworld/runtime";
import {
  counted,
  type Db,
  describeThings,
  describeValue,
  findField,
  groupedBy,
  labelOf,
  labelOfRow,
  nounOf,
  type Row,
  sameValue,
  shorten,
} from "@orgworld/store";
import { type AgentChange, agentChanges, changedFields, memberIn } from "../changes.ts";
import type { Grade, UnjudgedText } from "../verdict.ts";

/** What a judge is shown. */
export interface Evidence {
  readonly request: string;
  readonly checks: readonly string[];
  readonly changes: readonly string[];
  readonly texts: readonly UnjudgedText[];
}

const LONGEST_LINE = 1500;
/** The characters of the checks, and again of the changes. */
const LONGEST_LIST = 20_000;
const VERBS = { created: "created", updated: "changed", deleted: "deleted", undone: "created and then deleted" };
const MEMBER_VERBS = { created: "added", updated: "changed", deleted: "removed", undone: "added and then removed" };

/** One line of a list, and what it is counted as if there is no room for it. */
interface Item {
  readonly kind: string;
  readonly line: string;
}

function withoutRowIds(db: Db, text: string): string {
  return text.replace(/\b(\w+):\d+\b/g, (id, name: string) => {
    const table = db.schema.find(name);
    if (!table) return id;
    const label = labelOf(db, id);
    return label === id ? `(one ${nounOf(table)})` : label;
  });
}

function describeFields(
  { store: db, now, schemes }: WorldState,
  { table, kind, before, row, edited }: AgentChange,
): string[] {
  const valueIn = (version: Row, name: string): string => {
    const field = findField(table, name);
    const context = {
      db,
      now,
      schemes,
      field,
      row: version,
      resolve: (value: unknown) => value,
      whenWritten: () => db,
    };
    return describeValue(field.read(db, version), context);
  };
  if (kind === "deleted") return [];
  if (before) {
    const differing = changedFields(table, before, row);
    return edited.map((name) =>
      !differing.includes(name)
        ? `${name} changed and then changed back`
        : `${name} from ${valueIn(before, name)} to ${valueIn(row, name)}`,
    );
  }
  const { bookkeeping = [], minted = [] } = table.options;
  return [...table.columns.keys()]
    .filter((name) => !bookkeeping.includes(name) && !minted.includes(name))
    .filter((name) => row[name] !== null && !sameValue(row[name], table.blank[name]))
    .map((name) => `${name}: ${valueIn(row, name)}`);
}

function describeMembers(db: Db, { table, parts }: AgentChange): string[] {
  const groups = groupedBy(parts, ({ field, change }) => `${field} ${MEMBER_VERBS[change.kind]}`);
  return Array.from(groups, ([heading, own]) => {
    const members = own.map(({ field, change }) => memberIn(table, field, change));
    return `${heading}: ${describeThings(db, members)}`;
  });
}

/** Moving or cancelling one occurrence of a meeting adds a row, but nobody would say that it creates a meeting. */
function verbFor({ table, kind, row }: AgentChange): string {
  const { standsIn, gone } = table.options;
  if (kind !== "created" || !standsIn?.(row)) return VERBS[kind];
  return gone?.(row) ? "cancelled" : "changed";
}

function describeChanges(state: WorldState): Item[] {
  const { store } = state;
  return agentChanges(store).flatMap((change) => {
    const details = [...describeMembers(store, change), ...describeFields(state, change)];
    if (change.isPart || (change.kind === "updated" && details.length === 0)) return [];
    const kind = `${store.schema.titleOf(change.table)}: ${verbFor(change)} ${nounOf(change.table)}`;
    return { kind, line: [`${kind} ${labelOfRow(store, change.row)}`, ...details].join("; ") };
  });
}

/** Lists the items while there is room, and counts the rest. */
function listWithinLimit(db: Db, items: readonly Item[]): string[] {
  const lines: string[] = [];
  let length = 0;
  for (const { line } of items) {
    const shown = shorten(withoutRowIds(db, line), LONGEST_LINE);
    length += shown.length;
    if (length > LONGEST_LIST) break;
    lines.push(shown);
  }
  const rest = groupedBy(items.slice(lines.length), ({ kind }) => kind);
  return [
    ...lines,
    ...Array.from(rest, ([kind, own]) => `${kind} (${counted(own.length, "more", "more")}, not listed)`),
  ];
}

export function gatherEvidence(state: WorldState, instruction: string, { checks, unjudged }: Grade): Evidence {
  const { store } = state;
  const checked = checks.map(({ name, pass, detail }) => {
    const kind = pass ? "Met" : "Not met";
    return { kind, line: `${kind}: ${name}. ${detail}` };
  });
  const changes = listWithinLimit(store, describeChanges(state));
  return {
    request: instruction,
    checks: listWithinLimit(store, checked),
    changes: changes.length > 0 ? changes : ["Nothing. The agent changed nothing in any system."],
    texts: unjudged.map(({ where, text, mustSay }) => ({ where: withoutRowIds(store, where), text, mustSay })),
  };
}
