import { join } from "node:path";
import { column, createWorld, defineSystem, defineTable, extendSystem, openSnapshot } from "orgworld";
import { eq, openSql, sum } from "orgworld/sql";
import { expect, onTestFinished, test } from "vitest";
import { bank } from "../../examples/bank/bank.ts";
import options from "../../examples/bank/world.ts";
import { inspected } from "../inspector/support.ts";
import { httpFor } from "../support/apis.ts";
import { scratch } from "../support/command.ts";
import { overHttp } from "../support/mcp.ts";

async function office() {
  const trial = (await createWorld(options)).trial("move-to-savings");
  const [from, to] = trial.bankAccounts.all().map(({ number }) => number);
  const body = { from, to, cents: 50_000 };
  return { trial, body, transfer: (as, headers) => httpFor(trial, as).bank("POST", "/bank/transfer", body, headers) };
}

test("the bank has credentials", async () => {
  const { trial, transfer } = await office();
  const others = [trial.connect().slack.token, trial.fork().connect().bank.token];
  for (const token of others) expect((await transfer({}, { authorization: `Bearer ${token}` })).status).toBe(401);
  expect((await transfer({ scopes: { bank: ["read"] } })).status).toBe(403);
  await transfer({ as: "service" });
  expect(trial.bankTransfers.all()).toMatchObject([{ madeBy: trial.people.find({ kind: "service" }).id }]);
});

test("it has faults, a diff, goals and a reset", async () => {
  const { trial, transfer } = await office();
  const before = trial.fingerprint();
  trial.faults.add({ system: "bank", kind: "lost-response", times: 1 });
  await expect(transfer()).rejects.toThrow("fetch failed");
  expect(
    trial
      .diff()
      .map(({ table }) => table)
      .sort(),
  ).toEqual(["bankTransactions", "bankTransactions", "bankTransfers"]);
  expect(trial.grade().pass).toBe(true);
  await transfer();
  expect(trial.grade().collateral).toMatchObject([{ detail: "Bank: created a duplicate transfer of $500.00" }]);
  trial.reset();
  expect(trial.fingerprint()).toBe(before);
});

test("it has tools, over MCP", async () => {
  const { trial, body } = await office();
  const apis = await trial.serve();
  onTestFinished(apis.close);
  const { client, use } = await overHttp({ ...apis.mcp, url: `${apis.mcp.url}/bank` });
  expect((await client.listTools()).tools).toHaveLength(6);
  expect((await use("bank_transactions", { category: "rent", limit: 2 })).transactions).toHaveLength(2);
  await use("bank_transfer", body);
  expect(trial.grade().pass).toBe(true);
});

test("it has a view in the inspector", async () => {
  const { trial, transfer } = await office();
  await transfer();
  const { get } = await inspected(trial);
  expect((await get("/systems/bank")).words).toContain("Tax reserve");
  expect((await get("/trial")).words).toContain("transfer of $500.00");
});

test("it has SQL, in which it joins the company's tables", async () => {
  const { trial } = await office();
  const db = await openSql(trial);
  const { bankTransactions, opportunities } = db.tables;
  const [{ cents, dollars }] = await db
    .select({ cents: sum(bankTransactions.cents), dollars: sum(opportunities.amount) })
    .from(bankTransactions)
    .innerJoin(opportunities, eq(bankTransactions.opportunity, opportunities.id));
  expect(Number(cents)).toBeGreaterThan(0);
  expect(Number(cents)).toBe(Number(dollars) * 100);
});

test("it has snapshots, which open with an extension and in a later version", async () => {
  const [{ trial, transfer }, file] = [await office(), join(scratch(), "bank.orgworld")];
  await transfer();
  await trial.save(file);
  await expect(openSnapshot(file, { tasks: options.tasks })).rejects.toThrow(/needs the system "bank"/);
  const slack = extendSystem("slack", { replace: { "auth.test": () => ({ team: "Mine" }) } });
  const same = await openSnapshot(file, { systems: [bank, slack], tasks: options.tasks });
  expect([same.diff(), same.grade().pass]).toEqual([trial.diff(), true]);
  expect((await httpFor(same).slack("GET", "/api/auth.test")).body.team).toBe("Mine");

  const bankAccounts = defineTable("bankAccounts", {
    title: column.text().notNull(),
    number: column.text().notNull(),
    currency: column.text().notNull().default("USD"),
  });
  const later = defineSystem({
    name: "bank",
    version: 2,
    endpoints: [],
    tables: bank.tables.with(0, bankAccounts),
    migrate(table, row, from) {
      const { name, ...rest } = row;
      return table === "bankAccounts" && from === 1 ? { ...rest, title: name } : row;
    },
  });
  const migrated = await openSnapshot(file, { systems: [later], tasks: options.tasks });
  expect(migrated.bankAccounts.all()[1]).toMatchObject({ title: "Savings", currency: "USD" });
  expect(migrated.bankTransactions.all()).toEqual(trial.bankTransactions.all());
});
