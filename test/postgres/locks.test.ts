import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { serverForTest } from "../support/command.ts";
import { startCluster } from "./cluster.ts";

const { newDatabase, query } = await startCluster();
const serve = (url, ...flags) => serverForTest(["--database", url, "--preset", "startup", ...flags]);

/** Takes locks as another process would, until the function that it gives is called. */
async function lock(url, statement) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  await client.query(`BEGIN; ${statement}`);
  return () => client.query("COMMIT");
}

function someoneWaits(url) {
  return vi.waitFor(
    async () => expect(await query(url, "SELECT FROM pg_locks WHERE NOT granted")).not.toEqual([]),
    10_000,
  );
}

async function statusOf(server, { slack } = server.connection) {
  const headers = { authorization: `Bearer ${slack.token}` };
  return (await fetch(`${server.connection.url}/api/auth.test`, { method: "POST", headers })).status;
}

/** Three times as many as a server has connections. */
function manyWorlds({ control }) {
  return Promise.all(Array.from({ length: 30 }, async () => (await control("POST", "/worlds")).body));
}

test("calls that wait for locked worlds leave a free world alone, and are answered in the end", async () => {
  const url = await newDatabase();
  const server = await serve(url);
  const [called, deleted] = [await manyWorlds(server), await manyWorlds(server)];
  const unlock = await lock(url, "SELECT FROM orgworld.worlds WHERE name <> 'default' FOR UPDATE");
  const calls = [...called, ...called].map(({ connection }) => statusOf(server, connection));
  const deletions = deleted.map(async ({ id }) => (await server.control("DELETE", `/worlds/${id}`)).status);
  await someoneWaits(url);
  expect(await statusOf(server)).toBe(200);
  expect((await server.control("POST", "/worlds")).status).toBe(201);
  expect(await Promise.race([...calls, ...deletions, Promise.resolve("waiting")])).toBe("waiting");

  await unlock();
  expect(new Set(await Promise.all(calls))).toEqual(new Set([200]));
  expect(new Set(await Promise.all(deletions))).toEqual(new Set([204]));
  for (const { id } of called) expect((await server.control("GET", `/worlds/${id}/requests`)).body).toHaveLength(2);
});

test("calls that wait for their company to load leave other worlds alone", async () => {
  const url = await newDatabase();
  const [first, second] = [await serve(url), await serve(url)];
  const { id } = (await first.control("POST", "/worlds", { seed: 2 })).body;
  const forks = await Promise.all(Array.from({ length: 30 }, () => first.control("POST", `/worlds/${id}/fork`)));
  const [{ base }] = await query(url, "SELECT base FROM orgworld.worlds WHERE id = $1", [id]);
  const unlock = await lock(url, `LOCK orgworld_${base}.people`);
  const calls = forks.map(({ body }) => statusOf(second, body.connection));
  await someoneWaits(url);
  expect(await statusOf(second)).toBe(200);
  await unlock();
  expect(new Set(await Promise.all(calls))).toEqual(new Set([200]));
});

test.each(["SELECT pg_advisory_xact_lock(hashtext('orgworld worlds'))", "SELECT FROM orgworld.bases FOR UPDATE"])(
  "new worlds that wait for %s leave the others alone",
  async (statement) => {
    const url = await newDatabase();
    const server = await serve(url);
    const unlock = await lock(url, statement);
    const worlds = manyWorlds(server);
    await someoneWaits(url);
    expect(await statusOf(server)).toBe(200);
    await unlock();
    expect(new Set((await worlds).map(({ id }) => id)).size).toBe(30);
  },
);

test("an idle world that is locked does not keep a new one from being made", async () => {
  const url = await newDatabase();
  const { control } = await serve(url, "--idle", "1h");
  await control("POST", "/worlds");
  await query(url, "UPDATE orgworld.worlds SET used_at = now() - interval '1 day'");
  await lock(url, "SELECT FROM orgworld.worlds FOR UPDATE");
  expect((await control("POST", "/worlds")).status).toBe(201);
}, 20_000);

test("a wait for one of the server's connections is not taken for an outage", async () => {
  const url = await newDatabase();
  const server = await serve(url);
  const worlds = await manyWorlds(server);
  const unlock = await lock(url, "LOCK orgworld.changes");
  const calls = worlds.map(({ connection }) => statusOf(server, connection));
  await someoneWaits(url);
  // Longer than connecting may take.
  await sleep(5500);
  await unlock();
  expect(new Set(await Promise.all(calls))).toEqual(new Set([200]));
});
