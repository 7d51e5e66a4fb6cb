import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Agent } from "node:http";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { send } from "../measure.js";
import { COMMAND } from "./start.js";

const AGENTS = 32;
const NEW_SEEDS = 12;
/** Far shorter than any model's, so that a stall of the server always meets a call. */
const THINKING_MILLISECONDS = 100;
const TASKS = ["kickoff", "announce-fix"];

function callsTo({ url, jira, slack, calendar, salesforce }) {
  const get = (token, path, query) => ({
    url: `${url}${path}?${new URLSearchParams(query)}`,
    headers: { authorization: token.includes(" ") ? token : `Bearer ${token}` },
  });
  const basic = `Basic ${btoa(`${jira.email}:${jira.token}`)}`;
  const week = { timeMin: "2026-05-18T00:00:00Z", timeMax: "2026-05-25T00:00:00Z", singleEvents: true };
  return [
    get(slack.token, "/api/conversations.list"),
    get(slack.token, "/api/search.messages", { query: "kickoff" }),
    get(basic, "/rest/api/3/search/jql", { jql: 'text ~ "onboarding"', fields: "*all", maxResults: 10 }),
    get(salesforce.token, "/services/data/v62.0/query", { q: "SELECT Name, Account.Name FROM Opportunity LIMIT 50" }),
    get(calendar.token, "/calendar/v3/calendars/primary/events", week),
    get(slack.token, "/api/chat.postMessage", { channel: "#general", text: "The kickoff is booked." }),
  ];
}

/** Agents run trials on the newest company, while new seeds arrive one after another. */
export async function* soak() {
  const token = randomUUID();
  const env = { ...process.env, ORGWORLD_CONTROL_TOKEN: token, ORGWORLD_CACHE: "off" };
  const args = [...(process.env.BENCH_NODE_FLAGS?.split(" ") ?? []), COMMAND, "serve", "--port", "0", "--json"];
  const server = spawn(process.execPath, args, { env, stdio: ["ignore", "pipe", "inherit"] });
  const { url } = JSON.parse(await once(createInterface(server.stdout), "line")).control;
  const control = async (method, path, body) => {
    const init = { method, headers: { authorization: `Bearer ${token}` }, body: JSON.stringify(body) };
    const response = await fetch(url + path, init);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return JSON.parse((await response.text()) || "null");
  };

  let newest = 42;
  const waits = [];
  let resets = 0;
  const arrivals = async () => {
    for (let seed = 1; seed <= NEW_SEEDS; seed++) {
      const { id } = await control("POST", "/worlds", { seed });
      newest = seed;
      await control("GET", `/worlds/${id}`);
    }
    await sleep(2000);
    newest = undefined;
  };
  const runTrial = async (seed, task, agent) => {
    const { id, connection } = await control("POST", "/worlds", { seed, task });
    for (const call of callsTo(connection)) {
      await sleep(THINKING_MILLISECONDS);
      const start = performance.now();
      await send({ ...call, agent }).catch((error) => (error.code === "ECONNRESET" ? resets++ : Promise.reject(error)));
      waits.push(performance.now() - start);
    }
    await control("POST", `/worlds/${id}/grade`, { answer: "Done." });
    await control("DELETE", `/worlds/${id}`);
  };
  const runAgent = async (_unused, index) => {
    const agent = new Agent({ keepAlive: true });
    await sleep((index * THINKING_MILLISECONDS * 6) / AGENTS);
    for (let seed = newest; seed !== undefined; seed = newest) await runTrial(seed, TASKS[index % TASKS.length], agent);
    agent.destroy();
  };
  try {
    // The first calls wait for their own company's tables and indexes, which is not what this measures.
    for (const task of TASKS) await runTrial(newest, task);
    waits.length = 0;
    await Promise.all([arrivals(), ...Array.from({ length: AGENTS }, runAgent)]);
  } finally {
    server.kill();
  }

  waits.sort((left, right) => left - right);
  const budget = { unit: "ms", peer: "budget", theirs: 250 };
  const calls = `${waits.length.toLocaleString("en-US")} calls by ${AGENTS} agents`;
  yield {
    work: `The longest of ${calls}, as seeds arrive, with ${resets} resets`,
    ours: waits.at(-1),
    ...budget,
    most: 1,
  };
  yield { work: "The 99th percentile of those", ours: waits[Math.floor(waits.length * 0.99)], ...budget };
}
