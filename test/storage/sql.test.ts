import { expect, test } from "vitest";
import { BEYOND_PG_MEM, sqlFor, testSql } from "./sql-cases.ts";

testSql(() => ({}));

test("SQL that pg-mem lacks or misreads gets an error that points to Postgres", async () => {
  const { db } = await sqlFor({});
  for (const query of BEYOND_PG_MEM)
    await expect(db.execute(query), query).rejects.toThrow("use Postgres: openSql(world, { url })");
  expect(await db.execute("select key from tickets where key in ('SUP-1', 'order by 1') order by key limit 1")).toEqual(
    [{ key: "SUP-1" }],
  );
});
