import { and, count, desc, eq, gte, inArray, isNull, openSql, schema, sql } from "orgworld/sql";
import { expect, onTestFinished, test } from "vitest";
import { AWKWARD, busyTrial } from "../support/awkward.ts";

const { tickets, messages, jiraUsers, people, vendorIds, opportunities } = schema;

export async function sqlFor(options) {
  const { trial } = await busyTrial();
  const db = await openSql(trial, options);
  onTestFinished(db.close);
  return { world: trial, db };
}

const byId = (rows) => rows.toSorted((left, right) => (left.id < right.id ? -1 : 1));

/** What holds on pg-mem and on Postgres alike. */
export function testSql(optionsOf) {
  test("every table reads back as the world has it", async () => {
    const { world, db } = await sqlFor(optionsOf());
    for (const [name, rows] of Object.entries(world.state()))
      expect(byId(await db.select().from(db.tables[name])), name).toEqual(byId(rows));
  });

  test("joins, groups and parameters of each kind work", async () => {
    const { world, db } = await sqlFor(optionsOf());
    const busiest = await db
      .select({ name: people.name, open: count() })
      .from(tickets)
      .innerJoin(jiraUsers, eq(tickets.assignee, jiraUsers.id))
      .innerJoin(people, eq(jiraUsers.person, people.id))
      .where(isNull(tickets.resolution))
      .groupBy(people.name)
      .orderBy(desc(count()));
    expect(busiest.length).toBeGreaterThan(2);
    for (const { name, open } of busiest)
      expect(world.tickets.where({ assignee: world.people.find({ name }), resolution: null })).toHaveLength(open);

    const since = Date.parse("2026-05-25");
    const recent = await db
      .select({ count: count() })
      .from(tickets)
      .where(and(gte(tickets.createdAt, since), inArray(tickets.priority, ["High", "Medium"])));
    expect(recent).toEqual([
      {
        count: world.tickets.where(({ createdAt, priority }) => createdAt >= since && /High$|Medium/.test(priority))
          .length,
      },
    ]);
    expect(await db.select({ summary: tickets.summary }).from(tickets).where(eq(tickets.summary, AWKWARD))).toEqual([
      { summary: AWKWARD },
    ]);
    const { closeDate } = world.opportunities.all()[0];
    expect(
      await db.execute(sql`select "closeDate" from ${opportunities} where "closeDate" = ${closeDate} limit 1`),
    ).toEqual([{ closeDate }]);
    const ids = await db.select().from(vendorIds).where(eq(vendorIds.person, world.actor.id));
    expect(Object.fromEntries(ids.map(({ system, vendorId }) => [system, vendorId]))).toEqual(world.idsOf(world.actor));
  });

  test("each query sees the world as it is then, and none can write", async () => {
    const { world, db } = await sqlFor(optionsOf());
    const lunches = () =>
      db
        .select({ text: messages.text })
        .from(messages)
        .where(sql`${messages.text} like 'Ramen%'`);
    expect(await lunches()).toEqual([]);
    const message = world.as(world.actor).postMessage({ channel: "#general", text: "Ramen?" });
    expect(await lunches()).toEqual([{ text: "Ramen?" }]);
    world.as(world.actor).editMessage(message, { text: "Ramen!" });
    for (const write of [
      "delete from messages",
      "select 1; drop table messages",
      "with gone as (delete from messages returning id) select 1",
    ])
      await expect(db.execute(write)).rejects.toThrow("read-only");
    expect(await Promise.all([lunches(), lunches()])).toEqual([[{ text: "Ramen!" }], [{ text: "Ramen!" }]]);
    world.reset();
    expect(await lunches()).toEqual([]);
  });
}

export const BEYOND_PG_MEM = [
  "select status from tickets group by status having count(*) > 1",
  "select rank() over (order by key) from tickets",
  "select count(*) filter (where status = 'Done') from tickets",
  "select status, key from tickets order by status, 2 desc",
  "select status from tickets group by 1",
  "select length(summary) from tickets",
];
