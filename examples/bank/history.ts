import { type Db, type Random, type RowOf, tables, type Timer, type Tx } from "orgworld";
import { type BankAccount, bankAccounts, bankBills, bankTransactions, dateOf } from "./tables.ts";

const DAY = 86_400_000;
const BILLS = [
  { payee: "Harbour Estates", category: "rent" },
  { payee: "Cirrus Hosting", category: "hosting" },
  { payee: "Keystone Mutual", category: "insurance" },
] as const;

function monthsAfter(date: string, months: number): string {
  const day = new Date(date);
  return dateOf(day.setUTCMonth(day.getUTCMonth() + months));
}

function pay(db: Tx, { id, account, payee, cents, category, nextDate: date }: RowOf<typeof bankBills>): void {
  const description = `Monthly ${category}`;
  db.insert(bankTransactions, { account, date, cents: -cents, counterparty: payee, description, category });
  db.update(bankBills, id, { nextDate: monthsAfter(date, 1) });
}

/** The next bill that falls due. The world pays it when its clock gets there. */
export function nextTimer(db: Db): Timer | undefined {
  const [bill] = db.all(bankBills).toSorted((one, other) => Date.parse(one.nextDate) - Date.parse(other.nextDate));
  return bill && { at: Date.parse(bill.nextDate), actor: null, fire: (tx) => pay(tx, bill) };
}

/** Three accounts, a payment for each won deal, and a year of bills. `db.at` is the world's now. */
export function generate(db: Tx, random: Random): void {
  const founded = dateOf(db.get(tables.company, "company:1").createdAt);
  const open = (name: string, dollars: number): BankAccount => {
    const account = db.insert(bankAccounts, { name, number: random.at(name).code("number", "123456789", 10) });
    const deposit = { counterparty: "Founders", description: "Opening deposit", category: "capital" } as const;
    db.insert(bankTransactions, { ...deposit, account, date: founded, cents: dollars * 100 });
    return account;
  };
  const account = open("Everyday", 500_000);
  open("Savings", 120_000);
  open("Tax reserve", 40_000);

  for (const deal of db.where(tables.opportunities, { stage: "Closed Won", deleted: false })) {
    if (!deal.account || !deal.amount) continue;
    const due = Date.parse(deal.closeDate) + random.at(deal.id).int("days", 3, 30) * DAY;
    db.insert(bankTransactions, {
      account,
      date: dateOf(Math.min(due, db.at)),
      cents: Math.round(deal.amount * 100),
      counterparty: db.get(tables.accounts, deal.account).name,
      description: deal.name,
      category: "sales",
      customer: deal.account,
      opportunity: deal,
    });
  }

  for (const bill of BILLS) {
    const draw = random.at(bill.payee);
    const nextDate = monthsAfter(dateOf(db.at).slice(0, 8) + String(draw.int("day", 10, 28)), -12);
    db.insert(bankBills, { ...bill, account, nextDate, cents: draw.int("cents", 80_000, 900_000) });
  }
  for (let timer = nextTimer(db); timer && timer.at <= db.at; timer = nextTimer(db)) timer.fire(db);
}
