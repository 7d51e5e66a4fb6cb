import { column, defineSystem, defineTable } from "orgworld";
import { and, count, desc, eq, gte, inArray, isNull, openSql, schema, sql } from "orgworld/sql";
import { expect, onTestFinished, test } from "vitest";
import { smallWorld } from "../support/apis.ts";
import { AWKWARD, busyTrial } from "../support/awkward.ts";

const { tickets, messages, jiraUsers, people, vendorIds, opportunities } = schema;

export async function sqlFor(options) {
  const { trial } = await busyTrial();
  const db = await openSql(trial, options);
  onTestFinished(db.close);
  return { world: trial, db };
}

const byId = (rows) => rows.toSorted((left, right) => (left.id < right.id ? -1 : 1));

/** What holds on PGlite and on a server alike. */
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

  test("patterns, lists, division and window functions give Postgres's answers", async () => {
    const { world, db } = await sqlFor(optionsOf());
    const { id } = world.tickets.all()[0];
    expect(await db.execute("select count(*) as n from messages where text like '%'")).toEqual([
      { n: world.state().messages.length },
    ]);
    expect(await db.execute(sql`select id, 7 / 2 as half from tickets where id in (${id}, ${id})`)).toEqual([
      { id, half: 3 },
    ]);
    expect(await db.execute("select rank() over (order by key) as n from tickets order by 1 desc limit 1")).toEqual([
      { n: world.state().tickets.length },
    ]);
    await expect(db.execute("select nope from tickets")).rejects.toThrow('Postgres: column "nope" does not exist');
  });

  test.each([
    ["9007199254740993", "9007199254740993"],
    ["2.5", 2.5],
    ["0.1::float8 + 0.2", 0.1 + 0.2],
    ["array[1, null]::bigint[]", [1, null]],
    ["array['a,b', null]", ["a,b", null]],
    ["'02/03/2026'::date", "2026-02-03"],
    ["array['2026-02-03'::date]", ["2026-02-03"]],
    ["'2026-02-03 04:05'::timestamp", new Date("2026-02-03T04:05Z")],
    ["'2026-02-03 04:05'::timestamptz", new Date("2026-02-03T04:05Z")],
    ["'2026-02-03 04:05 EST'::timestamptz", new Date("2026-02-03T09:05Z")],
    ["interval '1 day 2 hours'", { days: 1, hours: 2 }],
    [String.raw`'a\n'`, String.raw`a\n`],
    [String.raw`E'it\'s; an update' || $$; into$$`, "it's; an update; into"],
    ["'a'::bytea", String.raw`\x61`],
    ["1 = null", null],
    ["to_tsvector('running')", "'run':1"],
    [sql`${new Date("2026-02-03T23:30Z")}::date`, "2026-02-03"],
    [sql`${sql.param(['"a"', null, "\0"])}::text[]`, ['"a"', null, "\0"]],
    [sql`${{ a: [true] }}::jsonb`, { a: [true] }],
    [sql`not ${false}`, true],
  ])("a value reads the same everywhere: %#", async (expression, value) => {
    const db = await openSql(await smallWorld(), optionsOf());
    onTestFinished(db.close);
    const given = typeof expression === "string" ? sql.raw(expression) : expression;
    expect(await db.execute(sql`select ${given} as value`)).toEqual([{ value }]);
  });

  test("a text in a JSON column stays text", async () => {
    const db = await openSql(await worldWithNotes("true", column.json()), optionsOf());
    onTestFinished(db.close);
    expect(await db.select().from(db.tables.notes)).toEqual([{ id: "notes:1", true: "true" }]);
  });

  test("text sorts by code point, and every letter has its case", async () => {
    const { world, db } = await sqlFor(optionsOf());
    for (const summary of ["~a", "~B", "~É"]) world.as(world.actor).createTicket({ project: "SUP", summary });
    expect(
      await db.execute("select lower(summary) as s from tickets where summary like '~%' order by summary"),
    ).toEqual([{ s: "~b" }, { s: "~a" }, { s: "~é" }]);
  });

  test("a repeated column and a name that Postgres would cut short are refused", async () => {
    const { db } = await sqlFor(optionsOf());
    await expect(db.execute("select t.id, c.id from tickets t join comments c on c.ticket = t.id")).rejects.toThrow(
      'Two columns of the result are called "id"',
    );
    for (const alias of ["a".repeat(64), `"${"é ".repeat(22)}"`])
      await expect(db.execute(`select 1 as ${alias}`)).rejects.toThrow("too long for Postgres");
    expect(await db.execute(`select 1 as ${"a".repeat(63)}`)).toEqual([{ ["a".repeat(63)]: 1 }]);

    const own = await openSql(await worldWithNotes("n".repeat(64)), optionsOf());
    onTestFinished(own.close);
    await expect(own.select().from(own.tables.notes)).rejects.toThrow(`"${"n".repeat(64)}" is too long`);
  });
}

export function worldWithNotes(field, kind = column.text()) {
  const notes = defineTable("notes", { [field]: kind });
  const generate = (db) => void db.insert(notes, { [field]: field });
  return smallWorld({ systems: [defineSystem({ name: "pad", tables: [notes], endpoints: [], generate })] });
}
