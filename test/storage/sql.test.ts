import { openSql, toPgMem } from "orgworld/sql";
import { expect, test } from "vitest";
import { busyTrial } from "../support/awkward.ts";
import { sqlFor, testSql, worldWithNotes } from "./sql-cases.ts";

testSql(() => ({}));

test("worlds that are queried at once see only their own rows and tables", async () => {
  const { world, db } = await sqlFor({});
  const fork = world.fork();
  fork.as(fork.actor).updateTicket(fork.tickets.get("SUP-1"), { summary: "Forked" });
  const worlds = [world, fork, world];
  const summaries = await Promise.all(
    worlds.map(async (each) => (await openSql(each)).execute("select summary from tickets")),
  );
  expect(summaries).toEqual(worlds.map((each) => each.tickets.all().map(({ summary }) => ({ summary }))));

  for (const field of ["title", "body"])
    expect(await (await openSql(await worldWithNotes(field))).execute("table notes")).toEqual([
      { id: "notes:1", [field]: field },
    ]);
  await expect(db.execute("table notes")).rejects.toThrow('relation "notes" does not exist');
});

test("toPgMem gives a pg-mem database with a copy of every table", async () => {
  const { trial } = await busyTrial();
  const db = await toPgMem(trial);
  for (const [name, rows] of Object.entries(trial.state()))
    expect(
      db.public
        .many(`select id from "${name}"`)
        .map(({ id }) => id)
        .sort(),
      name,
    ).toEqual(rows.map(({ id }) => id).sort());
  const { summary, createdAt } = trial.tickets.get("SUP-1");
  const client = new (db.adapters.createPg().Client)();
  const { rows } = await client.query('delete from tickets where key = $1 returning summary, "createdAt"', ["SUP-1"]);
  expect(rows).toEqual([{ summary, createdAt: new Date(createdAt) }]);
  expect(trial.tickets.get("SUP-1").summary).toBe(summary);
});
