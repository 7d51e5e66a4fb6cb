import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { afterAll } from "vitest";

/** Postgres refuses to run as root. */
const owner = process.getuid?.() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : {};

function idOf(flag) {
  return Number(execFileSync("id", [flag, "postgres"]));
}

export async function freePort() {
  const probe = createServer();
  await once(probe.listen(0, "127.0.0.1"), "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** A temporary cluster on loopback, for one test file. Its programs are in ORGWORLD_POSTGRES_BIN, or else on the PATH. */
export async function startCluster() {
  const folder = mkdtempSync(join(tmpdir(), "orgworld-postgres-"));
  if (owner.uid) execFileSync("chown", ["postgres", folder]);
  const [data, port] = [join(folder, "data"), await freePort()];
  const tool = (name, args, options) =>
    execFileSync(join(process.env.ORGWORLD_POSTGRES_BIN ?? "", name), args, {
      cwd: folder,
      maxBuffer: 2 ** 28,
      ...owner,
      ...options,
    });
  const urlOf = (database) => `postgres://postgres@127.0.0.1:${port}/${database}`;
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''`;
  const start = () => tool("pg_ctl", ["start", "-w", "-D", data, "-l", join(folder, "log"), "-o", settings]);
  const crash = () => tool("pg_ctl", ["stop", "-w", "-D", data, "-m", "immediate"]);
  tool("initdb", ["-D", data, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--locale", "C", "--no-sync"]);
  start();
  afterAll(() => {
    crash();
    rmSync(folder, { recursive: true });
  });

  async function query(url, text, values) {
    const client = new pg.Client(url);
    await client.connect();
    return (await client.query(text, values).finally(() => client.end())).rows;
  }
  let count = 0;
  async function newDatabase() {
    await query(urlOf("postgres"), `CREATE DATABASE db${++count}`);
    return urlOf(`db${count}`);
  }
  const psql = (url, input) => tool("psql", ["-X", "-q", "-v", "ON_ERROR_STOP=1", url], { input });
  return { newDatabase, query, psql, start, crash };
}
