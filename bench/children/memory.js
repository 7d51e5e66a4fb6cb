import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { getHeapCodeStatistics } from "node:v8";
import { createWorld, runTrials } from "orgworld";
import { send } from "../measure.js";

export const TRIALS = Number(process.env.BENCH_TRIALS ?? 10_000);
/** By then the company's indexes are built. */
export const EARLY = TRIALS / 5;

/** In a small company, a leak is a larger share of the heap. */
const COMPANY = { preset: "startup" };

const heaps = [];
let count = 0;

/** Counts a trial. At the early one and the last, it notes the heap and the buffers that survive a collection. */
async function measure() {
  if (++count !== EARLY && count !== TRIALS) return;
  // Sockets close, idle worlds expire and finalizers run between the collections.
  for (let round = 0; round < 3; round++) await sleep(800).then(() => globalThis.gc());
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  // V8 goes on compiling for thousands of trials, which is no leak.
  const code = getHeapCodeStatistics();
  heaps.push(heapUsed + arrayBuffers - code.code_and_metadata_size - code.bytecode_and_metadata_size);
}

async function repeat(trial) {
  while (count < TRIALS) await trial().then(measure);
  return heaps;
}

/** Node 20's own `fetch` keeps about 25 kB for each port that it has ever called, so sockets go through `send`. */
async function call(fetch, method, url, authorization, content) {
  const headers = { authorization, "content-type": "application/json; charset=utf-8" };
  const init = { method, headers, body: JSON.stringify(content) };
  if (!fetch) return JSON.parse(String(await send({ url, ...init })) || "null");
  const response = await fetch(url, init);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.json();
}

/** Each trial has texts of its own, so that a cache without a limit shows. */
async function act({ url, slack, jira, calendar, salesforce, fetch }) {
  const text = `Note ${count}`;
  const basic = `Basic ${btoa(`${jira.email}:${jira.token}`)}`;
  const fields = {
    project: { key: "SUP" },
    issuetype: { name: "Task" },
    summary: text,
    description: text.padEnd(2000, " and so on"),
  };
  const soql = encodeURIComponent(`SELECT Id FROM Account WHERE Name = '${text}'`);
  const events = `${url}/calendar/v3/calendars/primary/events?maxResults=5&q=${count}`;
  await call(fetch, "POST", `${url}/api/chat.postMessage`, `Bearer ${slack.token}`, { channel: "#general", text });
  await call(fetch, "POST", `${url}/rest/api/2/issue`, basic, { fields });
  await call(fetch, "POST", `${url}/rest/api/2/search/jql`, basic, { jql: `project = SUP AND text ~ "${text}"` });
  await call(fetch, "GET", `${url}/services/data/v62.0/query?q=${soql}`, `Bearer ${salesforce.token}`);
  await call(fetch, "GET", events, `Bearer ${calendar.token}`);
}

export async function inProcess() {
  const world = await createWorld(COMPANY);
  return repeat(async () => {
    const trial = world.trial("kickoff", { variant: count });
    await act(trial.connect());
    trial.grade(await trial.solve());
  });
}

export async function onSocket() {
  const world = await createWorld(COMPANY);
  return repeat(async () => {
    const trial = world.trial("kickoff", { variant: count });
    const connection = await trial.serve();
    await act(connection);
    await connection.close();
    trial.grade({ answer: "Done." });
  });
}

/** Starts the command in this process, and resolves to the first thing that it prints. */
function command(...args) {
  process.argv.splice(2, Infinity, ...args);
  void import("../../bin/orgworld.js");
  return new Promise((resolve) => (console.log = resolve));
}

export async function controlled(...flags) {
  const token = (process.env.ORGWORLD_CONTROL_TOKEN = crypto.randomUUID());
  const { control } = JSON.parse(await command("serve", "--json", "--port", "0", "--preset", COMPANY.preset, ...flags));
  const ask = (method, path, body) => call(undefined, method, control.url + path, `Bearer ${token}`, body);
  return repeat(async () => {
    const { id, connection } = await ask("POST", "/worlds", { task: "kickoff", variant: count });
    await act(connection);
    await ask("POST", `/worlds/${id}/grade`, { answer: "Done." });
    if (!flags.includes("--idle")) await ask("DELETE", `/worlds/${id}`);
    // A list drops the idle worlds, as the server's own timer would within a minute.
    else if (count + 1 === EARLY || count + 1 === TRIALS) await sleep(10_500).then(() => ask("GET", "/worlds"));
  });
}

function runFile() {
  const folder = mkdtempSync(join(tmpdir(), "orgworld-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  return join(folder, "run.jsonl");
}

export default async function agent({ connection }) {
  await act(connection);
  await measure();
  return "Done.";
}

const RUN = { variants: TRIALS / 5, k: 5, concurrency: 1 };

export async function run() {
  const out = runFile();
  await runTrials({ ...RUN, world: COMPANY, tasks: ["kickoff"], seeds: 1, agent, out });
  return [...heaps, statSync(out).size];
}

export async function evaluate() {
  const flags = { ...RUN, ...COMPANY, seeds: 1, threshold: 0, agent: fileURLToPath(import.meta.url), out: runFile() };
  await command("eval", "kickoff", ...Object.entries(flags).flatMap(([name, value]) => [`--${name}`, String(value)]));
  return [...heaps, statSync(flags.out).size];
}
