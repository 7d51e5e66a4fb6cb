import type { StoredWorld, Versioned } from "@orgworld/runtime";
import { type Base, BaseBuilder, baseDigest, type Row, type RowMigrator, rowsIn, sha256 } from "@orgworld/store";
import { and, eq, lt, notExists, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import type { Client, PoolClient } from "pg";
import { encodeManifest, parseStored, storedCounters, storedSystems } from "../stored-world.ts";
import { type Placement, qualifiedName, quotedName } from "../tables/statements.ts";
import { unescaped } from "../tables/values.ts";
import { loadTables } from "./client.ts";
import { bases, worlds } from "./schema.ts";

/** So many rows are decoded in a few milliseconds, for which calls to other worlds wait. */
const FETCH_SIZE = 500;

function placeBase(id: string): Placement {
  return { schema: `orgworld_${id}`, json: "json" };
}

/** A digest of its rows, so that servers which generate the same company store it once. */
export async function idOfBase({ state: { store }, manifest }: StoredWorld): Promise<string> {
  const identity = JSON.stringify([
    await baseDigest(store.base),
    [...store.base.counters].sort(([left], [right]) => (left < right ? -1 : 1)),
    manifest.systems.map(({ name, version }) => ({ name, version })),
  ]);
  return sha256(identity).slice(0, 20);
}

/** Whether the base is there. If so, it now stays for another day. */
export async function touchBase(client: Client | PoolClient, id: string): Promise<boolean> {
  const { rowCount } = await drizzle(client)
    .update(bases)
    .set({ usedAt: sql`now()` })
    .where(eq(bases.id, id));
  return rowCount === 1;
}

/** Within a transaction. A second server waits at the first one's row, and then finds nothing to do. */
export async function storeBase(
  client: Client,
  id: string,
  { state: { store }, manifest }: StoredWorld,
): Promise<void> {
  const { systems } = encodeManifest(manifest);
  const row = { id, systems, counters: Object.fromEntries(store.base.counters) };
  const { rowCount } = await drizzle(client).insert(bases).values(row).onConflictDoNothing();
  if (rowCount === 0) return;
  const place = placeBase(id);
  await client.query(`CREATE SCHEMA ${quotedName(place.schema)}`);
  await loadTables(client, place, store.schema.tables, ({ name }) => rowsIn(store.base, name));
}

/** Within a transaction. The tables describe themselves, so an older base is read as it was written. */
export async function loadBase(
  client: Client,
  id: string,
  migratorFor: (systems: readonly Versioned[]) => RowMigrator,
): Promise<Base> {
  const place = placeBase(id);
  const [found] = (await drizzle(client).select().from(bases).where(eq(bases.id, id))) as [typeof bases.$inferSelect];
  const migrator = migratorFor(parseStored(storedSystems, found.systems));
  const { rows: tables } = await client.query<{ name: string; instants: string[] | null }>(
    `SELECT table_name AS name, json_agg(column_name) FILTER (WHERE udt_name = 'timestamptz') AS instants
     FROM information_schema.columns WHERE table_schema = $1 GROUP BY table_name`,
    [place.schema],
  );
  const base = new BaseBuilder();
  for (const { name, instants } of tables) {
    await client.query(
      `DECLARE stored CURSOR FOR SELECT to_json(whole_row) AS row FROM ${qualifiedName(place, name)} whole_row ORDER BY split_part(id, ':', 2)::bigint`,
    );
    for (let isMore = true; isMore;) {
      const { rows } = await client.query<{ row: unknown }>(`FETCH ${FETCH_SIZE} FROM stored`);
      for (const stored of rows) {
        const row = unescaped(stored.row) as Record<string, unknown>;
        for (const column of instants ?? []) if (typeof row[column] === "string") row[column] = Date.parse(row[column]);
        base.add(migrator.row(row as Row));
      }
      isMore = rows.length > 0;
    }
    await client.query("CLOSE stored");
  }
  return base.finish(parseStored(storedCounters, found.counters));
}

/** Within a transaction. It drops one at a time, because Postgres needs a lock for each of a base's tables and indexes. */
export async function dropAnUnusedBase(client: Client): Promise<void> {
  const db = drizzle(client);
  const isUnused = and(
    lt(bases.usedAt, sql`now() - interval '1 day'`),
    notExists(db.select().from(worlds).where(eq(worlds.base, bases.id))),
  );
  for (const { id } of await db.select().from(bases).where(isUnused).limit(1).for("update", { skipLocked: true })) {
    await db.delete(bases).where(eq(bases.id, id));
    await client.query(`DROP SCHEMA ${quotedName(placeBase(id).schema)} CASCADE`);
  }
}
