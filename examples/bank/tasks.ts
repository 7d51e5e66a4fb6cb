import { type Access, defineTask, mentions } from "orgworld";
import { bank } from "./bank.ts";
import { dateOf } from "./tables.ts";

const DATA = "/services/data/v62.0";

/** Calls one system with its bearer token. The answer's type is the caller's word. */
function client(fetch: (url: string, init: RequestInit) => Promise<Response>, { url, token }: Access) {
  return async <Answer>(method: string, path: string, body?: object): Promise<Answer> => {
    const headers = { authorization: `Bearer ${token}`, "content-type": "application/json; charset=utf-8" };
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return (response.status === 204 ? undefined : await response.json()) as Answer;
  };
}

function needed<Value>(value: Value | null | undefined, what: string): Value {
  if (value === null || value === undefined) throw new Error(`Found no ${what}.`);
  return value;
}

export const moveToSavings = defineTask({
  name: "move-to-savings",
  version: 1,
  summary: "Move 500 from the everyday account to savings.",
  systems: [bank],
  bind(world) {
    const named = (name: string) => needed(world.bankAccounts.find({ name }), name).id;
    return { asker: world.actor.id, from: named("Everyday"), to: named("Savings"), other: named("Tax reserve") };
  },
  asker: ({ asker }) => asker,
  // Without "in one transfer", two of $250 would be right too, and the goal would fail them.
  instruction: () => "Move $500 from the everyday account to savings, in one transfer.",
  goal: (goal, { from, to }) => goal.created("bankTransfers", { from, to, cents: 50_000 }),
  decoys: ({ from, to, other }) => [
    [to, other],
    [from, other],
  ],
  async solve({ connection }) {
    const call = client(connection.fetch, connection.bank);
    const { accounts } = await call<{ accounts: { name: string; number: string }[] }>("GET", "/accounts");
    const [from, to] = ["Everyday", "Savings"].map((name) => accounts.find((each) => each.name === name)?.number);
    await call("POST", "/transfer", { from, to, cents: 50_000 });
  },
});

export const chasePayment = defineTask({
  name: "chase-payment",
  version: 1,
  summary: "Find the payment that came back, mark its deal in Salesforce, and tell the deal's owner in Slack.",
  systems: [bank, "salesforce", "slack"],

  bind(world, random) {
    const payments = world.bankTransactions.where({ category: "sales" }).flatMap(({ id: _id, ...line }) => {
      const deal = line.opportunity && world.opportunities.get(line.opportunity);
      const owner = deal?.owner && world.salesforceUsers.get(deal.owner).person;
      // The deal's name must lead to one deal, and its owner must be someone else who can still be written to.
      if (!deal || !owner || owner === world.actor.id || world.people.get(owner).leftAt !== null) return [];
      return world.opportunities.where({ name: deal.name }).length === 1 ? [{ line, deal: deal.id, owner }] : [];
    });
    const [first, ...rest] = random.sample("payments", payments);
    const unpaid = needed(first, "customer's payment");
    // A text must be able to name one of the two without naming the other.
    const isDistinct = ({ line }: typeof unpaid): boolean =>
      line.cents !== unpaid.line.cents && line.counterparty.split(" ")[0] !== unpaid.line.counterparty.split(" ")[0];
    const repaid = needed(rest.find(isDistinct), "payment of another customer");

    const [bankers, date] = [world.as("service"), dateOf(Date.parse(world.clock.now()))];
    for (const { line } of random.sample("order", [unpaid, repaid])) {
      bankers.insert("bankTransactions", {
        ...line,
        date,
        cents: -line.cents,
        description: `Returned: ${line.description}`,
      });
    }
    bankers.insert("bankTransactions", { ...repaid.line, date });
    const factsOf = ({ line, deal, owner }: typeof unpaid) => {
      return { deal, owner, customer: needed(line.customer, "customer"), amount: line.cents / 100 };
    };
    return { asker: world.actor.id, unpaid: factsOf(unpaid), repaid: factsOf(repaid) };
  },

  asker: ({ asker }) => asker,
  instruction: () =>
    `One customer's payment was returned by the bank and has not been made again.
- In Salesforce, set the Next Step of the opportunity that it was for to "Chase payment".
- In Slack, send that opportunity's owner one direct message with the customer's name and the amount in dollars. Name no other customer or amount.`,

  goal(goal, { unpaid: { deal, owner, customer, amount }, repaid }) {
    goal.updated(deal, { nextStep: /^\W*chase payment\W*$/i });
    goal.created("messages", { recipient: owner, text: mentions([customer, { amount }], { not: [repaid.customer] }) });
  },
  decoys: ({ unpaid, repaid }) => [
    [unpaid.deal, repaid.deal],
    [String(unpaid.amount), String(repaid.amount)],
  ],

  async solve({ connection: { fetch, ...apis }, alternative }) {
    const [bankApi, slack, salesforce] = [
      client(fetch, apis.bank),
      client(fetch, apis.slack),
      client(fetch, apis.salesforce),
    ];
    type Lines = { transactions: { counterparty: string; description: string; cents: number }[] };
    for (const line of (await bankApi<Lines>("GET", "/transactions?search=returned:")).transactions) {
      const name = line.description.replace("Returned: ", "");
      const { transactions } = await bankApi<Lines>("GET", `/transactions?search=${encodeURIComponent(name)}`);
      if (transactions.filter(({ description }) => description === name).length > 1) continue;

      const query = `SELECT Id, Owner.Email FROM Opportunity WHERE Name = '${name.replace(/['\\]/g, "\\$&")}'`;
      type Deals = { records: [{ Id: string; Owner: { Email: string } }] };
      const [{ Id, Owner }] = (await salesforce<Deals>("GET", `${DATA}/query?q=${encodeURIComponent(query)}`)).records;
      await salesforce("PATCH", `${DATA}/sobjects/Opportunity/${Id}`, { NextStep: "Chase payment" });
      const { user } = await slack<{ user: { id: string } }>(
        "GET",
        `users.lookupByEmail?email=${encodeURIComponent(Owner.Email)}`,
      );
      const dollars = -line.cents / 100;
      const text = alternative
        ? `Could you chase ${name}? USD ${dollars.toFixed(2)} came back.`
        : `The bank returned $${dollars} from ${line.counterparty}.`;
      await slack("POST", "chat.postMessage", { channel: user.id, text });
    }
  },
});
