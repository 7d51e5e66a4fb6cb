import { accounts, cases, contacts, salesforceUsers, type TextNames } from "@orgworld/core";

const accountNames: TextNames<typeof accounts> = {
  table: accounts,
  full: (_db, { name }) => [name],
  // "Acme" for "Acme Logistics", unless another account starts the same way.
  short(db, { id, name }) {
    const stem = name.replace(/ \S+$/, "");
    return db.all(accounts).some((other) => other.id !== id && other.name.startsWith(stem)) ? [] : [stem];
  },
};

const caseNames: TextNames<typeof cases> = {
  table: cases,
  full: (_db, { number }) => [number, String(Number(number))],
  keys: { of: ({ number }) => number, find: (_db, text) => text.match(/(?<![a-z\d.])0\d{7}(?![a-z\d])/g) ?? [] },
};

export const names = [
  accountNames,
  caseNames,
  { table: salesforceUsers, isPerson: true },
  { table: contacts, isPerson: true },
];
