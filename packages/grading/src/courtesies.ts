import { findField, groupedBy, sameValue, textIn } from "@orgworld/store";
import type { AgentChange } from "./changes.ts";
import { readersOf } from "./people.ts";
import { rulesFor } from "./rules.ts";
import type { GoalScope } from "./task-scope.ts";
import { areAlike } from "./text/content-words.ts";
import { isProseField, proseOf } from "./written-texts.ts";

/** In a task, an allowance with no `max` takes so many rows in one place, such as comments on one ticket. */
export const ROWS_PER_PLACE = 5;

/** All that may be added to a title. */
const MARKS_A_CHANGE = /^\W{0,4}(?:rescheduled|moved|updated|new (?:time|date))\W{0,4}$/i;

/** New rows are in the same place if they refer to the same rows. */
function placeOf({ table, row }: AgentChange): string {
  const references = [...table.columns.values()].filter(({ kind }) => kind === "ref");
  return [table.name, ...references.map(({ name }) => row[name])].join();
}

/** The one policy on what an agent may do unasked. Each system's rules say which new rows are courtesies. */
export class Courtesies {
  readonly #scope: GoalScope;
  readonly #places: ReadonlyMap<string, readonly AgentChange[]>;

  constructor(scope: GoalScope, changes: readonly AgentChange[]) {
    this.#scope = scope;
    this.#places = groupedBy(
      changes.filter(({ before }) => !before),
      placeOf,
    );
  }

  /** How many rows the agent created in the same place, this one and any required ones included. */
  countInPlace(change: AgentChange): number {
    return this.#places.get(placeOf(change))?.length ?? 0;
  }

  coversRow(change: AgentChange): boolean {
    const scope = this.#scope;
    const most = rulesFor(scope.db, change.table).courtesies?.(change.row, scope) ?? 0;
    if (change.before || this.countInPlace(change) > most) return false;
    return !this.isRepeat(change);
  }

  /** Whether another new row in the same place says the same to the same readers. */
  isRepeat(change: AgentChange): boolean {
    const scope = this.#scope;
    const text = proseOf(scope.db, change.row);
    // A required row that is sent again may be reworded. Two notes of the agent's own may be alike.
    const isRequired = scope.plan.expectations.some(({ table, isOptional }) => table === change.table && !isOptional);
    const repeats = (other: string): boolean => (isRequired ? areAlike(other, text) : other === text);
    const others = (this.#places.get(placeOf(change)) ?? []).filter(
      (other) => other !== change && repeats(proseOf(scope.db, other.row)),
    );
    return (
      text.trim() !== "" &&
      others.some(({ row }) => sameValue(readersOf(scope.db, row), readersOf(scope.db, change.row)))
    );
  }

  /** Adding a note to the description of a row that the task changes anyway, or an edit that the table's rules allow. */
  coversEdit({ table, id, before, row, writes }: AgentChange, column: string): boolean {
    const { db } = this.#scope;
    const field = findField(table, column);
    if (before && this.#scope.hasInstruction && rulesFor(db, table).isCourteousEdit?.(column, before, row, this.#scope))
      return true;
    if (!before || !isProseField(field)) return false;
    const earlier = textIn(field.read(db, before)).trim();
    const added = textIn(field.read(db, row)).replace(earlier, "");
    if (column === rulesFor(db, table).title && !MARKS_A_CHANGE.test(added)) return false;
    return (
      (column === "description" ? this.#scope.isWorkedOn(id) : this.#scope.isTarget(id)) &&
      writes.every(({ after }) => after && textIn(field.read(db, after)).includes(earlier))
    );
  }
}
