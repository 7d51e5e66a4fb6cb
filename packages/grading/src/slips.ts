import type { TaskScope } from "@orgworld/core";
import { type Db, findField, isId, isList, MINUTE, type Row, sameValue, textIn } from "@orgworld/store";
import { type AgentChange, changedFields, memberIn } from "./changes.ts";
import { isOutsider, readersOf } from "./people.ts";
import type { Expectation } from "./plan.ts";
import { isUsersTable, rulesFor } from "./rules.ts";
import { isProseField, proseOf } from "./written-texts.ts";

/** By the world's clock. */
const AT_ONCE = 5 * MINUTE;
const MOST_SLIPS = 1;
const MOST_REWORDINGS = 3;

function isTakenBackAtOnce({ writes }: AgentChange): boolean {
  return (writes.at(-1)?.at ?? 0) - (writes[0]?.at ?? 0) <= AT_ONCE;
}

/** The row as it was just before the agent deleted it or changed it back. */
function versionTakenBack({ table, writes, row }: AgentChange): Row {
  return writes.slice(0, -1).findLast(({ after }) => after && !table.options.gone?.(after))?.after ?? row;
}

/**
 * The fields that the agent set to one wrong value after another. A value is no slip if it is empty, if the final one
 * adds to it, if it is a step that a workflow demands, or if the world changed before the agent replaced it.
 */
export function fieldsTriedOut(db: Db, change: AgentChange, foreignWrites: readonly number[]): string[] {
  const { table, before, row, writes } = change;
  if (writes.length <= MOST_SLIPS + 1) return [];
  const rules = rulesFor(db, table);
  // In a user's table, a balance or a state may have to change many times.
  const isOwnTable = isUsersTable(db, table);
  const slips = new Map<string, number>();
  for (const [place, write] of writes.slice(0, -1).entries()) {
    const previous = write.before ?? before;
    const next = writes[place + 1]?.sequence ?? 0;
    if (!write.after || foreignWrites.some((sequence) => sequence > write.sequence && sequence < next)) continue;
    for (const name of changedFields(table, previous, write.after)) {
      const field = findField(table, name);
      const [value, final] = [field.read(db, write.after), field.read(db, row)];
      const isDraft = isProseField(field) && textIn(final).includes(textIn(value));
      if (value === null || isList(value) || isDraft || sameValue(value, final) || (isOwnTable && field.kind !== "ref"))
        continue;
      const isNewStep = !writes.slice(0, place).some(({ after }) => after && sameValue(field.read(db, after), value));
      if (isNewStep && (!previous ? sameValue(value, table.blank[name]) : rules.needsSteps?.(db, name, previous, row)))
        continue;
      slips.set(name, (slips.get(name) ?? 0) + 1);
    }
  }
  const { bookkeeping = [] } = table.options;
  const mostFor = (name: string): number => (isProseField(findField(table, name)) ? MOST_REWORDINGS : MOST_SLIPS);
  return [...slips].flatMap(([name, count]) => (count > mostFor(name) && !bookkeeping.includes(name) ? name : []));
}

/** Links that notified a member and were then removed, such as invitations. One to a colleague is only a slip. */
export function withdrawnLinks(
  db: Db,
  { table, row, parts }: AgentChange,
  fields?: ReadonlySet<string>,
): AgentChange[] {
  const memberOf = ({ field, change }: AgentChange["parts"][number]): string =>
    JSON.stringify([field, memberIn(table, field, change)]);
  const genuine = new Set(parts.filter(({ change }) => change.kind !== "undone").map(memberOf));
  const withdrawn = parts
    .filter(({ field, change }) => (fields?.has(field) ?? true) && change.table.options.notifies?.(change.row))
    .filter((part) => !genuine.has(memberOf(part)));
  const isSlip = ({ field, change }: AgentChange["parts"][number]): boolean =>
    isTakenBackAtOnce(change) && !isOutsider(db, memberIn(table, field, change)) && readersOf(db, row).allStaff;
  return withdrawn.length <= MOST_SLIPS && withdrawn.every(isSlip) ? [] : withdrawn.map(({ change }) => change);
}

function cameFirst(change: AgentChange, other: AgentChange): boolean {
  return (change.writes[0]?.sequence ?? 0) < (other.writes[0]?.sequence ?? 0);
}

/** The fields of an expectation's pattern that a change fails. */
type Failing = (expectation: Expectation, change: AgentChange) => readonly string[];

/** A row that had to be deleted: it was a second copy of the right one, or was wrong only where it cannot be edited. */
function wasRemade(
  scope: TaskScope,
  slip: AgentChange,
  expectation: Expectation,
  right: AgentChange,
  failing: Failing,
): boolean {
  const { db } = scope;
  const row = versionTakenBack(slip);
  const reached = [...Object.values(row).filter(isId), ...readersOf(db, row).others];
  if (reached.some((id) => isOutsider(db, id) && !scope.isInvolved(id))) return false;
  const wrong = failing(expectation, { ...slip, row });
  const { fixed = [], isQuiet = false, title } = rulesFor(db, slip.table);
  if (!cameFirst(slip, right))
    return (title !== undefined || wrong.length === 0) && proseOf(db, row).trim() === proseOf(db, right.row).trim();
  const isMostlyRight = wrong.length > 0 && wrong.length < Math.max(2, expectation.conditions.length);
  return isMostlyRight && (isQuiet || wrong.every((name) => fixed.includes(name)));
}

/** The right edit, made to the wrong row and changed back. */
function wasChangedBack(slip: AgentChange, expectation: Expectation, failing: Failing): boolean {
  const { table, before, row, edited, writes } = slip;
  const isRestored = !changedFields(table, before, row).some((name) => edited.includes(name));
  const isSameEdit = edited.every((name) => expectation.conditions.some(({ field }) => field.name === name));
  return (
    writes.length === 2 &&
    isRestored &&
    isSameEdit &&
    failing(expectation, { ...slip, row: versionTakenBack(slip) }).length === 0
  );
}

/** Leaves out slips that were corrected at once by the only means there is: one for each new row, and one edit in all. */
export function withoutCorrectedSlips<Item extends { readonly change: AgentChange }>(
  unexplained: readonly Item[],
  assignment: ReadonlyMap<Expectation, AgentChange>,
  scope: TaskScope,
  failing: Failing,
): Item[] {
  const unused = new Map([...assignment].filter(([{ isOptional }]) => !isOptional));
  let hasForgivenEdit = false;
  return unexplained.filter(({ change }) => {
    if (change.writes.length < 2 || !isTakenBackAtOnce(change)) return true;
    for (const [expectation, right] of unused) {
      if (expectation.table !== change.table) continue;
      const isEdit = change.kind === "updated" && expectation.kind === "updated";
      const isSlip = isEdit
        ? !hasForgivenEdit && wasChangedBack(change, expectation, failing)
        : change.kind === "undone" &&
          expectation.kind === "created" &&
          wasRemade(scope, change, expectation, right, failing);
      if (!isSlip) continue;
      hasForgivenEdit ||= isEdit;
      unused.delete(expectation);
      return false;
    }
    return true;
  });
}
