import { type PageContext, type Pages, ui } from "orgworld";
import { balanceOf, bankAccounts } from "./tables.ts";

function balances(context: PageContext) {
  const rows = ui.pagedTable(context, context.db.all(bankAccounts), ["Account", "Number", ">Balance"], (account) => [
    ui.rowLink(context, account.id),
    account.number,
    (balanceOf(context.db, account.id) / 100).toLocaleString("en-US", { style: "currency", currency: "USD" }),
  ]);
  return { title: "Balances", body: [ui.title("Bank", "Balances"), rows] };
}

export const pages: Pages = { routes: { "": balances } };
