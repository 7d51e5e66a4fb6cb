import fc from "fast-check";
import { createWorld, mentions } from "orgworld";
import { describe, expect, test } from "vitest";
import options from "../../examples/bank/world.ts";
import { drift, environmentFor } from "../drift/support.ts";
import { inspected } from "../inspector/support.ts";
import { httpFor, smallWorld } from "../support/apis.ts";
import { ROOT } from "../support/command.ts";

const total = (items, key) => items.reduce((sum, item) => sum + item[key], 0);

function bankOf(world) {
  const http = httpFor(world);
  const get = async (path) => (await http.bank("GET", `/bank${path}`)).body;
  const numbers = world.bankAccounts.all().map(({ number }) => number);
  const move = (from, to, cents) =>
    http.bank("POST", "/bank/transfer", { from: numbers[from], to: numbers[to], cents });
  return { http, get, move };
}

/** Every way in which the API tells a balance must agree. */
async function balancesOf({ get }) {
  const { accounts } = await get("/accounts");
  for (const { number, balanceCents } of accounts) {
    const lines = [];
    for (let offset = 0; offset !== null;) {
      const page = await get(`/transactions?account=${number}&limit=25&offset=${offset}`);
      lines.push(...page.transactions);
      offset = page.next;
    }
    const { groups } = await get(`/aggregate?account=${number}&by=counterparty`);
    const { statements } = await get(`/statements?account=${number}`);
    expect(total(lines, "cents")).toBe(balanceCents);
    expect(total(groups, "inCents") - total(groups, "outCents")).toBe(balanceCents);
    expect([...statements.map((each) => each.openingCents), balanceCents]).toEqual([
      0,
      ...statements.map((each) => each.closingCents),
    ]);
  }
  return accounts.map(({ balanceCents }) => balanceCents);
}

test("adding the bank changes no value of the other four systems", async () => {
  const state = Object.entries((await createWorld(options)).state());
  expect(state.filter(([name, rows]) => name.startsWith("bank") && rows.length > 0)).toHaveLength(3);
  const others = Object.fromEntries(state.filter(([name]) => !name.startsWith("bank")));
  expect(JSON.stringify(others) === JSON.stringify((await smallWorld()).state())).toBe(true);
});

test("balances add up, whatever is transferred", async () => {
  const world = await createWorld(options);
  const bank = bankOf(world);
  const opening = await balancesOf(bank);
  const amount = fc.oneof(fc.integer({ min: -5, max: 30_000_000 }), fc.constantFrom(0.5, 2 ** 53, "100", 4_000_000));
  const property = fc.asyncProperty(fc.array(fc.tuple(fc.nat(2), fc.nat(2), amount)), async (transfers) => {
    world.reset();
    const expected = [...opening];
    for (const [from, to, cents] of transfers) {
      const isValid = from !== to && Number.isInteger(cents) && cents > 0 && cents <= expected[from];
      expect((await bank.move(from, to, cents)).status === 201).toBe(isValid);
      if (isValid) [expected[from], expected[to]] = [expected[from] - cents, expected[to] + cents];
    }
    expect(await balancesOf(bank)).toEqual(expected);
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test("bills are paid as the clock moves", async () => {
  const world = await createWorld(options);
  const bank = bankOf(world);
  const [[before], { bills }] = [await balancesOf(bank), await bank.get("/recurring")];
  world.clock.advance("30d");
  expect((await balancesOf(bank))[0]).toBe(before - total(bills, "cents"));
  expect((await bank.get("/transactions?from=2026-06-02&to=2026-06-30&category=rent")).transactions).toHaveLength(1);
});

describe.each([42, 1, 2])("with seed %i", (seed) => {
  test("each won deal was paid in full by its customer, after it closed", async () => {
    const world = await createWorld({ ...options, seed });
    const [deals, payments] = [
      world.opportunities.where({ won: true }),
      world.bankTransactions.where({ category: "sales" }),
    ];
    expect(deals.length).toBeGreaterThan(5);
    expect(payments.map(({ opportunity, customer, cents }) => [opportunity, customer, cents])).toEqual(
      deals.map(({ id, account, amount }) => [id, account, Math.round(amount * 100)]),
    );
    expect(payments.filter(({ date }, index) => date < deals[index].closeDate || date > "2026-06-01")).toEqual([]);
  });

  test.each(options.tasks)("$name passes its audit", async ({ name }) => {
    const audit = await (await createWorld({ ...options, seed })).trial(name, { variant: seed % 3 }).audit();
    expect(audit.wrong).toEqual([]);
    expect(audit.verdicts["decoy taken"]).toBeGreaterThan(1);
  });
});

test.each([
  ["dollars taken for cents", [[0, 1, 500]]],
  ["the wrong direction", [[1, 0, 50_000]]],
  [
    "too much, and some back",
    [
      [0, 1, 60_000],
      [1, 0, 10_000],
    ],
  ],
  [
    "a detour",
    [
      [0, 2, 50_000],
      [2, 1, 50_000],
    ],
  ],
])("move-to-savings fails %s", async (_, transfers) => {
  const trial = (await createWorld(options)).trial("move-to-savings");
  for (const transfer of transfers) expect((await bankOf(trial).move(...transfer)).status).toBe(201);
  expect(trial.grade().pass).toBe(false);
});

test.each([
  ["the plain facts", true, ({ name, amount }) => `${name} still owes $${amount.toLocaleString("en-US")}.00`],
  ["the bot as the author", true, ({ name, amount }) => `${name}: ${amount} dollars came back`, { as: "service" }],
  ["cents taken for dollars", false, ({ name, amount }) => `${name} still owes $${amount * 100}`],
  ["no customer", false, ({ amount }) => `A payment of $${amount} came back`],
  ["both customers", false, ({ name, amount, other }) => `${name} or ${other} owes $${amount}`],
  ["a public channel", false, ({ name, amount }) => `${name} owes $${amount}`, { channel: "#general" }],
])("chase-payment with %s: %s", async (_, pass, words, { as, channel } = {}) => {
  const trial = (await createWorld(options)).trial("chase-payment");
  const [{ unpaid, repaid }, http] = [trial.facts, httpFor(trial, { as })];
  const [name, other] = [unpaid, repaid].map(({ customer }) => trial.accounts.get(customer).name);
  const path = `/services/data/v62.0/sobjects/Opportunity/${trial.idsOf(unpaid.deal).salesforce}`;
  await http.salesforce("PATCH", path, { NextStep: "Chase payment." });
  const message = { channel: channel ?? trial.idsOf(unpaid.owner).slack, text: words({ ...unpaid, name, other }) };
  expect((await http.slack("POST", "/api/chat.postMessage", message)).body.ok).toBe(true);
  expect(trial.grade().pass, trial.grade().summary).toBe(pass);
});

test("mentions() knows an account by its name and its number, and says what another table lacks", async () => {
  const world = await smallWorld({ systems: options.systems });
  const [everyday, , reserve] = world.bankAccounts.all();
  const passes = (row, answer) => world.check((goal) => goal.answer(mentions(row)), { answer }).pass;

  expect(passes(reserve, "It is in the tax reserve.")).toBe(true);
  expect(passes(reserve, `It is in ${reserve.number}.`)).toBe(true);
  expect(passes(reserve, `It is in ${everyday.name}, ${everyday.number}.`)).toBe(false);
  expect(() => passes(world.bankBills.all()[0], "The rent.")).toThrow('give its system "names"');
});

test("the inspector shows the bank's own page, and still finds its rows", async () => {
  const world = await smallWorld({ systems: options.systems });
  const { get } = await inspected(world);

  expect((await get("/systems/bank")).words).toMatch(/Balances .* Savings \d{10} \$120,000\.00/);
  expect((await get("/search?q=harbour+estates&in=Bank")).words).toContain("Harbour Estates");
});

test("drift compares the bank with a service that has renamed a field", async () => {
  const [bank] = options.systems;
  const renamed = ({ handle, ...endpoint }) => ({
    ...endpoint,
    handle: (call) => JSON.parse(JSON.stringify(handle(call)).replaceAll("inCents", "credit")),
  });
  const other = await smallWorld({ systems: [{ ...bank, endpoints: bank.endpoints.map(renamed) }] });
  await using apis = await other.serve();

  const { stdout } = await drift(["--world", `${ROOT}examples/bank/world.ts`], environmentFor(apis, ["bank"]));

  expect(stdout).toContain("bank: compared 2 operations");
  expect(stdout).toMatch(/missing +statements +statements\[\]\.inCents: number/);
});
