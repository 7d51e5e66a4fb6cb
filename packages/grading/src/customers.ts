import { accounts, noise } from "@orgworld/core";
import type { Db, Id } from "@orgworld/store";

/** Whether two accounts are one customer: a duplicate of the other, or its parent. */
export function isSameCustomer(db: Db, first: Id<"accounts">, second: Id<"accounts">): boolean {
  const rootOf = (id: Id<"accounts">): string =>
    db.find(noise, { subject: id, kind: "duplicates" })?.original ?? db.get(accounts, id).parent ?? id;
  return rootOf(first) === rootOf(second) || db.get(accounts, first).name === db.get(accounts, second).name;
}
