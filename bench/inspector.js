// Times the inspector's pages over HTTP: node bench/inspector.js [preset], after a build.
import { createWorld } from "orgworld";

const REPEATS = 5;

const trial = (await createWorld({ preset: process.argv[2] ?? "enterprise" })).trial("kickoff");
await trial.solve();
const inspector = await trial.inspect();
const { headers } = await fetch(inspector.url, { redirect: "manual" });
const root = new URL(`${headers.get("location")}/worlds/default`, inspector.url).href;
const cookie = headers.get("set-cookie").split(";")[0];

function commonest(rows, column) {
  const counts = new Map();
  for (const { [column]: id } of rows) if (id) counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...counts].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
}

async function time(path) {
  const start = performance.now();
  const response = await fetch(root + path, { headers: { cookie } });
  const { length } = await response.text();
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return { ms: Math.round(performance.now() - start), length };
}

const incident = trial.stories.find({ kind: "incident" });
const [messages, tickets] = [trial.messages.all(), trial.tickets.all()];
const authors = messages.map(({ author }) => ({ person: trial.slackUsers.get(author).person }));
const rows = [
  commonest(messages, "channel"),
  commonest(messages, "thread"),
  commonest(authors, "person"),
  commonest(tickets, "project"),
  incident.id,
  incident.facts.ticket,
  commonest(trial.cases.all(), "account"),
  trial.events.all().at(-1).id,
];
const paths = [
  ..."/version /trial /systems/slack /systems/slack/channels /systems/jira /systems/calendar /systems/salesforce /people /stories /tables/messages".split(
    " ",
  ),
  "",
  ...rows.map((id) => `/rows/${id.replace(":", "/")}`),
  "/search?q=renewal",
  "/search?q=e",
];
const results = {};
for (const path of paths) {
  const first = await time(path);
  const later = [];
  for (let count = 0; count < REPEATS; count++) later.push((await time(path)).ms);
  const median = later.sort((left, right) => left - right)[Math.floor(REPEATS / 2)];
  results[path || "/"] = { "first ms": first.ms, "median ms": median, KB: Math.round(first.length / 1000) };
}
console.table(results);
await inspector.close();
