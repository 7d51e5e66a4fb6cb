import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Hono } from "hono";
import { createWorld } from "orgworld";
import { median } from "../measure.js";

const VARIANTS = 10;

let world;

function heap() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function write(fork, count) {
  const author = fork.as(fork.actor);
  for (let index = 0; index < count; index++) author.postMessage({ channel: "#general", text: `Note ${index}` });
}

/** The time and the heap include decoding every table. */
export async function generate(options) {
  process.env.ORGWORLD_CACHE = "off";
  const before = heap();
  let rows;
  const milliseconds = await timed(async () => {
    world = await createWorld(options);
    rows = Object.values(world.state()).reduce((sum, { length }) => sum + length, 0);
  });
  return { milliseconds, bytes: heap() - before, rows };
}

/** In microseconds, each after 100 writes. */
export function resetAndFork() {
  const own = world.fork();
  const times = { fork: [], reset: [] };
  for (let round = 0; round < 500; round++) {
    write(own, 100);
    for (const method of ["fork", "reset"]) {
      const start = performance.now();
      own[method]();
      times[method].push((performance.now() - start) * 1000);
    }
  }
  return { fork: median(times.fork), reset: median(times.reset) };
}

export function heapOfForks(count, writes) {
  const before = heap();
  const forks = Array.from({ length: count }, () => world.fork());
  for (const fork of forks) write(fork, writes);
  return (heap() - before) * Math.sign(forks.length);
}

/** In milliseconds of CPU: a whole trial, and its requests made to a bare route in the same way. */
export async function kickoff() {
  const trial = async (variant) => {
    const own = world.trial("kickoff", { variant });
    if (!own.grade(await own.solve()).pass) throw new Error("The kickoff failed.");
    return own;
  };
  const calls = [];
  for (let variant = 0; variant < VARIANTS; variant++) calls.push((await trial(variant)).requests());
  const app = new Hono().all("/:variant/:index", async ({ req, json }) => {
    if (req.method !== "GET") await req.json();
    return json(calls[req.param("variant")][req.param("index")].answer);
  });
  const bare = async (variant) => {
    for (const [index, { method, body }] of calls[variant].entries()) {
      const init = { method, body, headers: { "content-type": "application/json" } };
      await (await app.fetch(new Request(`http://127.0.0.1/${variant}/${index}`, init))).json();
    }
  };
  const cpuOfOne = async (work) => {
    const before = process.cpuUsage();
    for (let variant = 0; variant < VARIANTS; variant++) await work(variant);
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000 / VARIANTS;
  };
  const times = { ours: [], theirs: [] };
  for (let round = 0; round < 60; round++) {
    times.ours.push(await cpuOfOne(trial));
    times.theirs.push(await cpuOfOne(bare));
  }
  return { ours: median(times.ours.slice(30)), theirs: median(times.theirs.slice(30)), requests: calls[0].length };
}

/** In milliseconds: grading a solved kickoff, with this many stray messages beside it. */
export async function grading(strays) {
  const trial = world.trial("kickoff");
  await trial.solve();
  const { fetch, slack } = trial.connect();
  for (let index = 0; index < strays; index++) {
    const body = new URLSearchParams({ token: slack.token, channel: "#general", text: `Note ${index} on the kickoff` });
    await fetch(`${slack.url}chat.postMessage`, { method: "POST", body });
  }
  const rounds = strays === 0 ? 400 : 10;
  const times = [];
  for (let round = 0; round < rounds; round++) times.push(await timed(() => trial.grade({ answer: "Done." })));
  return { first: times[0], later: median(times.slice(rounds / 2)) };
}

/** How long saving takes, and the most that the process's memory then rises, as a share of what it was. */
export async function save() {
  const folder = mkdtempSync(join(tmpdir(), "orgworld-bench-"));
  heap();
  const before = process.memoryUsage.rss();
  let peak = before;
  const watch = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 20);
  const saving = await timed(() => world.save(join(folder, "world")));
  clearInterval(watch);
  return { folder, saving, before, peak };
}
