import type { InspectorPage, PageContext, PageParts, Pages } from "orgworld";
import { balanceOf, bankAccounts } from "./tables.ts";

export function pages({ title, pagedTable, rowLink }: PageParts): Pages {
  function balances(context: PageContext): InspectorPage {
    const rows = pagedTable(context, context.db.all(bankAccounts), ["Account", "Number", ">Balance"], (account) => [
      rowLink(context, account.id),
      account.number,
      (balanceOf(context.db, account.id) / 100).toLocaleString("en-US", { style: "currency", currency: "USD" }),
    ]);
    return { title: "Balances", body: [title("Bank", "Balances"), rows] };
  }
  return { routes: { "": balances } };
}
