import { accounts, calendars, companyOf, noise, type Person, people, type Readers } from "@orgworld/core";
import {
  type Db,
  describeThings,
  type Id,
  isId,
  isPersonal,
  personBehind,
  type Row,
  type Table,
  tableNameOf,
} from "@orgworld/store";
import { rulesFor } from "./rules.ts";

export function holdsPeople(table: Table): boolean {
  return table === people || isPersonal(table);
}

/** The person behind a record or an address, so that all of someone's records compare equal. Anything else is itself. */
export function identityOf(db: Db, id: string): string {
  if (!isId(id)) return db.find(people, { email: id.toLowerCase() })?.id ?? id.toLowerCase();
  const row = db.row(id);
  return (row && personBehind(db, row))?.id ?? id;
}

/** Whether a reader, or a member of a set, is from outside the company. Its bots and rooms are not. */
export function isOutsider(db: Db, reader: string): boolean {
  const identity = identityOf(db, reader);
  if (!isId(identity))
    return !identity.endsWith(`@${companyOf(db).domain}`) && !db.find(calendars, { address: identity });
  const table = tableNameOf(identity);
  return table === "people"
    ? (db.row(identity) as Person).kind === "customer"
    : ["accounts", "contacts", "leads"].includes(table);
}

/** The account that a row is or belongs to. */
export function accountOf(db: Db, id: string): Id<"accounts"> | undefined {
  if (isId(id) && tableNameOf(id) === accounts.name) return id as Id<"accounts">;
  const account = db.row(id)?.account ?? db.row(identityOf(db, id))?.account;
  return typeof account === "string" && tableNameOf(account) === accounts.name
    ? (account as Id<"accounts">)
    : undefined;
}

/** Whether two accounts are one customer: a duplicate of the other, or its parent. */
export function isSameCustomer(db: Db, first: Id<"accounts">, second: Id<"accounts">): boolean {
  const rootOf = (id: Id<"accounts">): string =>
    db.find(noise, { subject: id, kind: "duplicates" })?.original ?? db.get(accounts, id).parent ?? id;
  return rootOf(first) === rootOf(second) || db.get(accounts, first).name === db.get(accounts, second).name;
}

export function readersOf(db: Db, row: Row): Readers {
  return rulesFor(db, db.schema.table(tableNameOf(row.id))).readers?.(db, row) ?? { allStaff: true, others: [] };
}

export function isAmong(db: Db, reader: string, { allStaff, others }: Readers): boolean {
  if (allStaff && !isOutsider(db, reader)) return true;
  const names = [identityOf(db, reader), accountOf(db, reader)];
  return others.some((other) => names.includes(identityOf(db, other)));
}

/** Those of a write's readers who are not among a fact's, in words. */
export function describeOtherReaders(db: Db, readers: Readers, allowed: Readers): string[] {
  const isBot = (reader: string): boolean => db.row(identityOf(db, reader))?.kind === "service";
  const others = readers.others.filter((reader) => !isBot(reader) && !isAmong(db, reader, allowed));
  const named = readers.allStaff ? others.filter((reader) => isOutsider(db, reader)) : others;
  return [
    ...(readers.allStaff && !allowed.allStaff ? ["all staff"] : []),
    ...named.map((reader) => describeThings(db, [reader])),
  ];
}

export function isOnlyForAsker(db: Db, row: Row, asker: string): boolean {
  return describeOtherReaders(db, readersOf(db, row), { allStaff: false, others: [asker] }).length === 0;
}
