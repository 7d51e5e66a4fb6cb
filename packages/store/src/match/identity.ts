import { personBehind } from "../id-scheme.ts";
import { idIn, isId, tableNameOf } from "../schema/row.ts";
import type { Db } from "../schema/schema.ts";

function findPerson(db: Db, id: string): Readonly<Record<string, unknown>> | undefined {
  const row = db.row(id);
  return row && personBehind(db, row);
}

/**
 * Whether two values name the same thing. Rows of one table must be the same row, so duplicate contacts stay apart.
 * Rows of different tables, and e-mail addresses, must be the same person.
 */
export function isSameEntity(db: Db, first: unknown, second: unknown): boolean {
  const left = idIn(first) ?? first;
  const right = idIn(second) ?? second;
  if (left === right) return true;
  if (typeof left !== "string" || typeof right !== "string") return false;
  if (isId(left) && isId(right)) {
    const person = tableNameOf(left) === tableNameOf(right) ? undefined : findPerson(db, left);
    return person !== undefined && person === findPerson(db, right);
  }
  const addressOf = (value: string): unknown => (isId(value) ? findPerson(db, value)?.email : value.toLowerCase());
  return addressOf(left) === addressOf(right);
}
