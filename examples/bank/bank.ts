import { type Db, defineEndpoint, defineSystem, Refusal, Reply, z } from "orgworld";
import { generate, nextTimer } from "./history.ts";
import { pages } from "./pages.ts";
import { balanceOf, type BankAccount, bankAccounts, bankBills, bankTransactions, bankTransfers } from "./tables.ts";
import { CATEGORIES, dateOf, sum, type Transaction } from "./tables.ts";

const READ = { method: "GET", scopes: ["read"] } as const;
const accountNumber = z.string().describe("An account's number");
const filters = z.object({
  account: accountNumber.optional(),
  from: z.iso.date().optional(),
  to: z.iso.date().optional().describe("This day is included"),
  category: z.enum(CATEGORIES).optional(),
  search: z.string().optional().describe("A part of the counterparty or the description"),
});

function refusal(status: number, code: string, message: string): Refusal {
  return new Refusal(status, { error: { code, message } });
}

function accountWith(db: Db, number: string): BankAccount {
  const account = db.find(bankAccounts, { number });
  if (!account) throw refusal(404, "no-such-account", "No account has this number.");
  return account;
}

/** Oldest first. */
function ledger(
  db: Db,
  { account, from = "", to = "9", category, search = "" }: z.infer<typeof filters>,
): Transaction[] {
  const rows = db.where(bankTransactions, account === undefined ? {} : { account: accountWith(db, account).id });
  return rows
    .filter((row) => row.date >= from && row.date <= to && row.category === (category ?? row.category))
    .filter((row) => `${row.counterparty} ${row.description}`.toLowerCase().includes(search.toLowerCase()))
    .toSorted((one, other) => Date.parse(one.date) - Date.parse(other.date));
}

function totals(rows: readonly Transaction[], by: "category" | "counterparty" | "month") {
  const groups = new Map<string, { inCents: number; outCents: number }>();
  for (const row of rows) {
    const key = by === "month" ? row.date.slice(0, 7) : row[by];
    const group = groups.get(key) ?? { inCents: 0, outCents: 0 };
    group[row.cents > 0 ? "inCents" : "outCents"] += Math.abs(row.cents);
    groups.set(key, group);
  }
  return [...groups];
}

const accounts = defineEndpoint({
  ...READ,
  name: "accounts",
  summary: "List the company's bank accounts, with their balances in US cents.",
  path: "/accounts",
  handle: ({ db }) => ({
    accounts: db.all(bankAccounts).map(({ id, name, number }) => ({ name, number, balanceCents: balanceOf(db, id) })),
  }),
});

const transactions = defineEndpoint({
  ...READ,
  name: "transactions",
  summary: "List transactions, newest first. Money that left is negative. Pass `next` as `offset` for more.",
  path: "/transactions",
  query: filters.extend({
    limit: z.coerce.number().int().min(1).max(200).default(50),
    offset: z.coerce.number().int().min(0).default(0),
  }),
  handle({ db, query }) {
    const [rows, end] = [ledger(db, query).reverse(), query.offset + query.limit];
    const page = rows.slice(query.offset, end).map(({ account, date, cents, counterparty, description, category }) => {
      return { account: db.get(bankAccounts, account).number, date, cents, counterparty, description, category };
    });
    return { transactions: page, next: end < rows.length ? end : null };
  },
});

const aggregate = defineEndpoint({
  ...READ,
  name: "aggregate",
  summary: "Add up the money that came in and went out, by category, counterparty or month.",
  path: "/aggregate",
  query: filters.extend({ by: z.enum(["category", "counterparty", "month"]).default("category") }),
  handle({ db, query }) {
    const rows = ledger(db, query);
    return { groups: totals(rows, query.by).map(([key, group]) => ({ key, ...group })), netCents: sum(rows) };
  },
});

const recurring = defineEndpoint({
  ...READ,
  name: "recurring",
  summary: "List the bills that are paid every month.",
  path: "/recurring",
  handle: ({ db }) => ({
    bills: db
      .all(bankBills)
      .map(({ id: _id, ...bill }) => ({ ...bill, account: db.get(bankAccounts, bill.account).number })),
  }),
});

const statements = defineEndpoint({
  ...READ,
  name: "statements",
  summary: "Get an account's statement for each month in which money moved, this month included.",
  path: "/statements",
  query: z.object({ account: accountNumber }),
  handle({ db, query }) {
    let closingCents = 0;
    const months = totals(ledger(db, query), "month").map(([month, { inCents, outCents }]) => {
      const openingCents = closingCents;
      closingCents += inCents - outCents;
      return { month, openingCents, inCents, outCents, closingCents };
    });
    return { statements: months };
  },
});

const transfer = defineEndpoint({
  name: "transfer",
  summary: "Move money between two of the company's accounts, at once.",
  method: "POST",
  path: "/transfer",
  scopes: ["transfer"],
  body: z.object({ from: accountNumber, to: accountNumber, cents: z.int().positive().describe("100 is one dollar") }),
  handle({ db, body, actor, now }) {
    const [from, to, { cents }] = [accountWith(db, body.from), accountWith(db, body.to), body];
    if (from.id === to.id) throw refusal(422, "same-account", "A transfer needs two accounts.");
    if (cents > balanceOf(db, from.id)) throw refusal(422, "insufficient-funds", `${from.name} holds less than that.`);
    db.insert(bankTransfers, { from, to, cents, madeBy: actor });
    // The ledger's two lines merely follow from the transfer, so a goal need not name them.
    db.incidentally(() => {
      const line = { date: dateOf(now), description: `Transfer by ${actor.name}`, category: "transfer" } as const;
      db.insert(bankTransactions, { ...line, account: from, cents: -cents, counterparty: to.name });
      db.insert(bankTransactions, { ...line, account: to, cents, counterparty: from.name });
    });
    return new Reply(201, { ...body, date: dateOf(now), balanceCents: balanceOf(db, from.id) });
  },
});

export const bank = defineSystem({
  name: "bank",
  title: "Bank",
  tables: [bankAccounts, bankTransactions, bankTransfers, bankBills],
  endpoints: [accounts, transactions, aggregate, recurring, statements, transfer],
  ids: [
    {
      table: bankAccounts,
      format: (_db, account: BankAccount) => account.number,
      parse: (db, number) => db.find(bankAccounts, { number }),
    },
  ],
  // For mentions(): an account's name counts, and so does its number, which is its id.
  names: [{ table: bankAccounts, full: (_db, account: BankAccount) => [account.name] }],
  generate,
  nextTimer,
  pages,
  drift: {
    probes: [
      { operation: "accounts", paths: ["/bank/accounts"] },
      { operation: "statements", paths: ["/bank/statements?account={}"], ids: ["accounts", "accounts", "number"] },
    ],
  },
});
