import { column, type Db, defineTable, type Id, type RowOf } from "orgworld";

export const bankAccounts = defineTable(
  "bankAccounts",
  { name: column.text().notNull(), number: column.text().notNull() },
  { noun: "bank account", unique: [["number"]] },
);

export const CATEGORIES = ["capital", "sales", "rent", "hosting", "insurance", "transfer"] as const;

/** One line of the ledger. Money is in whole cents, and what leaves an account is negative. */
export const bankTransactions = defineTable(
  "bankTransactions",
  {
    account: column.ref("bankAccounts").notNull(),
    date: column.date().notNull(),
    cents: column.integer().notNull(),
    counterparty: column.text().notNull(),
    description: column.text().notNull(),
    category: column.oneOf(...CATEGORIES).notNull(),
    // What a customer's payment was for. Goals can read these two, and the API never shows them.
    customer: column.ref("accounts", "set null"),
    opportunity: column.ref("opportunities", "set null"),
  },
  { noun: "transaction" },
);

export const bankTransfers = defineTable(
  "bankTransfers",
  {
    from: column.ref("bankAccounts").notNull(),
    to: column.ref("bankAccounts").notNull(),
    cents: column.integer().notNull(),
    madeBy: column.ref("people").notNull(),
  },
  { noun: "transfer", label: ({ cents }) => `of $${(cents / 100).toFixed(2)}` },
);

/** A bill that is paid once a month. */
export const bankBills = defineTable(
  "bankBills",
  {
    account: column.ref("bankAccounts").notNull(),
    payee: column.text().notNull(),
    cents: column.integer().notNull(),
    category: column.oneOf(...CATEGORIES).notNull(),
    nextDate: column.date().notNull(),
  },
  { noun: "bill" },
);

export type BankAccount = RowOf<typeof bankAccounts>;
export type Transaction = RowOf<typeof bankTransactions>;

export function sum(transactions: readonly Transaction[]): number {
  return transactions.reduce((total, { cents }) => total + cents, 0);
}

/** No balance is stored, so none can disagree with the ledger. */
export function balanceOf(db: Db, account: Id<"bankAccounts">): number {
  return sum(db.where(bankTransactions, { account }));
}

/** The bank's days are those of UTC. */
export function dateOf(instant: number): string {
  return new Date(instant).toISOString().slice(0, 10);
}
