import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { drizzle } from "drizzle-orm/node-postgres";
import { openSql, schema } from "orgworld/sql";
import { expect, onTestFinished, test } from "vitest";
import { sqlFor, testSql } from "../storage/sql-cases.ts";
import { busyTrial } from "../support/awkward.ts";
import { orgworld, scratch, serverForTest } from "../support/command.ts";
import { freePort, startCluster } from "./cluster.ts";

const { newDatabase, query, psql } = await startCluster();

/** A database with every setting that changes how values are read or written. */
async function oddDatabase() {
  const [plain, name] = [await newDatabase(), `odd${Math.random().toString(36).slice(2)}`];
  await query(plain, `CREATE DATABASE ${name} TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE 'en-US'`);
  for (const setting of [
    "DateStyle = 'SQL, DMY'",
    "IntervalStyle = sql_standard",
    "TimeZone = 'Asia/Kathmandu'",
    "timezone_abbreviations = 'Australia'",
    "extra_float_digits = -10",
    "standard_conforming_strings = off",
    "client_encoding = LATIN1",
    "bytea_output = escape",
    "array_nulls = off",
    "transform_null_equals = on",
    "default_text_search_config = simple",
    "default_transaction_isolation = serializable",
    "search_path = public, pg_temp",
  ])
    await query(plain, `ALTER DATABASE ${name} SET ${setting}`);
  return plain.replace(/\w+$/, name);
}

const url = await oddDatabase();
await query(url, "CREATE TABLE tickets (id text)");

testSql(() => ({ url }));

test("it leaves the database as it was", async () => {
  const { db } = await sqlFor({ url });
  expect(await db.select().from(schema.tickets)).not.toEqual([]);
  await db.close();
  expect(await query(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")).toEqual([
    { tablename: "tickets" },
  ]);
  expect(await query(url, "SELECT FROM tickets")).toEqual([]);
});

test("a server's world comes back whole from a database with odd settings", async () => {
  const [{ trial }, cwd, database] = [await busyTrial(), scratch(), await oddDatabase()];
  await trial.save(join(cwd, "trial"));
  await (await serverForTest(["--database", database, "--world", join(cwd, "trial")])).stop();
  const { control } = await serverForTest(["--database", database]);
  expect((await control("GET", "/worlds/default/state")).body).toEqual(trial.state());
});

test("a column whose name Postgres would cut short is refused by exports and by a server", async () => {
  const [cwd, database, name] = [scratch(), await newDatabase(), "n".repeat(64)];
  writeFileSync(
    join(cwd, "world.ts"),
    `import { column, defineSystem, defineTable } from "orgworld";
    const tables = [defineTable("notes", { ${name}: column.text() })];
    export default { preset: "startup", systems: [defineSystem({ name: "pad", tables, endpoints: [] })] };`,
  );
  for (const command of [
    ["export", "--out", database],
    ["export", "--out", "world.sql"],
    ["serve", "--port", "0", "--database", database],
  ])
    expect(await orgworld([...command, "--world", "world.ts"], { cwd })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(`"${name}" is too long`),
    });
});

test.each([
  "select status, count(*) as n, min(key) as k from tickets group by status",
  "select t.key, count(c.id) as n from tickets t left join comments c on c.ticket = t.id group by t.key",
  "select t.key from tickets t left join comments c on c.ticket = t.id where c.id is null",
  "select key from tickets where assignee not in (select assignee from tickets where status = 'Done')",
  "select key from tickets where resolution not in ('Duplicate', 'x')",
  "select key from tickets where not (resolution = 'Done' or priority = 'High')",
  "select key from tickets where resolution <> 'Done'",
  "select distinct status, priority from tickets",
  "select distinct on (status) status, key from tickets order by status, key desc",
  "select count(distinct assignee) as a, count(assignee) as b from tickets",
  "select stage, sum(amount) as total, round(avg(amount)) as mean from opportunities group by stage",
  "select sum(amount) as total from opportunities where stage = 'None'",
  "select key from tickets where summary ilike '%EXPORT%' or summary like '_ix%'",
  "select key from tickets where \"createdAt\" between '2026-05-01' and '2026-05-20T12:00:00+02:00'",
  'select key from tickets order by "resolvedAt" desc nulls last, key limit 5 offset 2',
  "select key as name from tickets order by name desc limit 3",
  "select status, count(*) as n from tickets group by status order by n desc, status limit 1",
  "select case when resolution is null then 'open' else 'shut' end as state, count(*) as n from tickets group by state",
  "select status as s from tickets union select priority as s from tickets",
  "with open as (select * from tickets where resolution is null) select count(*) as n from open",
  "select count(*) as n from (select distinct account from tickets) a",
  "select count(*) / 7 as n from tickets",
  "select count(*) as n from tickets t full join accounts a on a.id = t.account",
  "select count(*) as n from tickets t right join accounts a on a.id = t.account",
  "select count(*) as n from tickets t left join comments c on c.ticket = t.id and t.status = 'Done'",
  "select count(*) as n from tickets a join tickets b on a.assignee = b.assignee",
  "select key || ' ' || coalesce(resolution, '-') as line, description->>'type' as type from tickets where key like 'ONB%'",
  "select key, (select count(*) from comments) as n from tickets where key = 'SUP-1'",
])("PGlite agrees with a server: %s", async (statement) => {
  const { world, db } = await sqlFor({ url });
  const sorted = (rows) => rows.map((row) => JSON.stringify(row)).sort();
  const expected = sorted(await db.execute(statement));
  expect(sorted(await (await openSql(world)).execute(statement))).toEqual(expected);
});

test.each(["postgres", "sql"])(
  "the format %s loads whole, with real foreign keys, and overwrites nothing",
  async (format) => {
    const [{ trial }, cwd, target] = [await busyTrial(), scratch(), await newDatabase()];
    await trial.save(join(cwd, "trial"));
    const run = (...flags) =>
      orgworld(["export", "--world", "trial", "--out", format === "sql" ? "world.sql" : target, ...flags], { cwd });
    expect(await run()).toMatchObject({ code: 0 });
    if (format === "sql") psql(target, readFileSync(join(cwd, "world.sql")));
    expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining("exists. Add --force") });
    expect(await run("--force")).toMatchObject({ code: 0 });

    const db = drizzle(target);
    onTestFinished(() => db.$client.end());
    const keyed = (rows) => Object.fromEntries(rows.map((row) => [row.id, row]));
    const spelt = (rows) =>
      JSON.parse(JSON.stringify(rows).replace(/␛|(?<!\\)\\u(0000|d800)/g, (_, code = "241b") => `␛${code}`));
    for (const [name, rows] of Object.entries(trial.state()))
      expect(keyed(await db.select().from(schema[name])), name).toEqual(keyed(spelt(rows)));
    await expect(query(target, "UPDATE tickets SET project = 'projects:99'")).rejects.toThrow("violates foreign key");
  },
);

test("a database that cannot be reached is named without its password", async () => {
  const { code, stderr } = await orgworld([
    "export",
    "--preset",
    "startup",
    "--out",
    `postgres://me:hunter2@127.0.0.1:${await freePort()}/db`,
  ]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/^error: Postgres: connect ECONNREFUSED 127.0.0.1:\d+\n$/)]);
});
