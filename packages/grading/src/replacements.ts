import { type Db, findField, type Members, sameValue } from "@orgworld/store";
import { type AgentChange, changedFields } from "./changes.ts";
import type { Plan } from "./plan.ts";
import { rulesFor } from "./rules.ts";

/** Whether a member of the new row's set was in the old one's, and has the same answer there or none. */
function isCarriedOver(
  db: Db,
  start: Db,
  ended: AgentChange,
  { field, change: link }: AgentChange["parts"][number],
): boolean {
  const { by = "", member = [] } = ended.table.options.sets?.[field] ?? {};
  const old = start.find(link.table, {
    [by]: ended.id,
    ...Object.fromEntries(member.map((column) => [column, link.row[column]])),
  });
  const bounded = Object.keys(rulesFor(db, link.table).bounds ?? {});
  return old !== undefined && bounded.every((name) => [old[name], link.table.blank[name]].includes(link.row[name]));
}

function asUpdate(db: Db, start: Db, ended: AgentChange, created: AgentChange, kept: readonly string[]): AgentChange {
  const { table, before } = ended;
  const { bookkeeping = [], minted = [], sets = {} } = table.options;
  const row = { ...created.row, ...Object.fromEntries(kept.map((column) => [column, before?.[column]])) };
  const columns = changedFields(table, before, row).filter((name) => ![...bookkeeping, ...minted, "id"].includes(name));
  const changedSets = Object.keys(sets).filter((name) => {
    const field = findField(table, name);
    const [earlier, now] = [field.read(start, before ?? row), field.read(db, row)] as [Members, Members];
    return !sameValue(earlier.listed.toSorted(), now.listed.toSorted());
  });
  const parts = created.parts.filter((part) => !isCarriedOver(db, start, ended, part));
  return { ...created, id: ended.id, kind: "updated", before, row, edited: [...columns, ...changedSets], parts };
}

/** Where a goal wants a row updated, ending it and creating its successor has the same outcome, and is graded as that. */
export function withReplacements(
  db: Db,
  now: number,
  plan: Plan,
  changes: readonly AgentChange[],
): readonly AgentChange[] {
  let result = changes;
  for (const { kind, table, target } of plan.expectations) {
    const rules = rulesFor(db, table);
    const ended = kind === "updated" && rules.replaces && result.find(({ id }) => id === target);
    if (!ended || !ended.before) continue;
    for (const created of result.filter((change) => change.table === table && change.kind === "created")) {
      const kept = rules.replaces?.(created.row, ended.before, ended.row, now);
      if (!kept) continue;
      const update = asUpdate(db, plan.start, ended, created, kept);
      result = result.flatMap((change) => (change === created ? [] : change === ended ? update : change));
      break;
    }
  }
  return result;
}
