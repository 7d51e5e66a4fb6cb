import { setTimeout as sleep } from "node:timers/promises";
import { Outage } from "@orgworld/runtime";
import { and, inArray, notInArray, type SQL, sql, type SQLWrapper } from "drizzle-orm";
import type { NodePgDatabase } from "drizzle-orm/node-postgres";
import type { Pool } from "pg";
import { inPooledTransaction, POOL_SIZE, TIMEOUT } from "./pool.ts";
import { worlds } from "./schema.ts";

/** So many calls may wait for a lock in Postgres, which hands it on in order. The other connections stay free. */
const MOST_WAITING = POOL_SIZE / 2;
const POLL_INTERVAL = 20;

type LockedRow = Pick<typeof worlds.$inferSelect, "id" | "base">;

/** A query that locks the matching worlds and gives their ids, but passes over those that are locked already. */
export function unlockedWorlds(db: NodePgDatabase, where: SQL): SQLWrapper {
  return db.select({ id: worlds.id }).from(worlds).where(where).for("update", { skipLocked: true });
}

/** Locks worlds' rows. However many calls wait for one, they keep no connection from a free world. */
export class WorldLocks {
  readonly #pool: Pool;
  readonly #queues = new Map<string | symbol, Promise<unknown>>();
  #waiting = 0;
  #nextPoll: { readonly ids: Set<string>; readonly locked: Promise<Set<string>> } | undefined;

  constructor(pool: Pool) {
    this.#pool = pool;
  }

  /** Work with the same key waits here, and not in the database, where each would take a connection. */
  inTurn<Result>(key: string | symbol, work: () => Promise<Result>): Promise<Result> {
    const turn = (this.#queues.get(key) ?? Promise.resolve()).then(work);
    const settled = turn.catch(() => undefined);
    this.#queues.set(key, settled);
    void settled.then(() => this.#queues.get(key) === settled && this.#queues.delete(key));
    return turn;
  }

  /** A transaction in which the matching world, if there is one, is locked and marked as used. */
  async holding<Result>(
    where: SQL,
    work: (db: NodePgDatabase, row: LockedRow | undefined) => Promise<Result>,
  ): Promise<Result> {
    const deadline = performance.now() + TIMEOUT;
    for (;;) {
      const attempt = await inPooledTransaction(this.#pool, async (db) => {
        const row = await this.#lock(db, where);
        const [locked] = row ? [] : await db.select({ id: worlds.id }).from(worlds).where(where);
        return locked ?? { result: await work(db, row) };
      });
      if ("result" in attempt) return attempt.result;
      for (let isLocked = true; isLocked; isLocked = await this.#staysLocked(attempt.id))
        if (performance.now() > deadline) throw new Outage(`Another process keeps the world ${attempt.id} locked.`);
    }
  }

  async #lock(db: NodePgDatabase, where: SQL): Promise<LockedRow | undefined> {
    const waits = this.#waiting < MOST_WAITING;
    if (waits) this.#waiting++;
    try {
      const [row] = await db
        .update(worlds)
        .set({ usedAt: sql`now()` })
        .where(waits ? where : inArray(worlds.id, unlockedWorlds(db, where)))
        .returning({ id: worlds.id, base: worlds.base });
      return row;
    } finally {
      if (waits) this.#waiting--;
    }
  }

  /** One query asks for all the worlds that calls wait for. */
  async #staysLocked(id: string): Promise<boolean> {
    if (!this.#nextPoll) {
      const ids = new Set<string>();
      this.#nextPoll = { ids, locked: this.#poll(ids) };
    }
    this.#nextPoll.ids.add(id);
    return (await this.#nextPoll.locked).has(id);
  }

  async #poll(ids: ReadonlySet<string>): Promise<Set<string>> {
    await sleep(POLL_INTERVAL);
    this.#nextPoll = undefined;
    const isAwaited = sql`${worlds.id} = ANY(${sql.param([...ids])})`;
    const rows = await inPooledTransaction(this.#pool, (db) =>
      db
        .select({ id: worlds.id })
        .from(worlds)
        .where(and(isAwaited, notInArray(worlds.id, unlockedWorlds(db, isAwaited)))),
    );
    return new Set(rows.map(({ id }) => id));
  }
}
