import { expect, test } from "vitest";
import { httpFor, smallWorld } from "../support/apis.ts";

const OVER_BUDGET = /orgworld allows one request at most \d+ steps of work/;
const LONG_TEXT = "a ".repeat(1900);

const world = await smallWorld();
const as = world.as(world.actor);
for (let index = 0; index < 200; index++) {
  as.postMessage({ channel: "#general", text: `${LONG_TEXT}b` });
  as.createTicket({ project: "SUP", summary: "Long", description: `${LONG_TEXT}b` });
  as.createAccount({ name: `${"a".repeat(250)}${index}`, description: `${LONG_TEXT}b` });
  as.createEvent({ summary: "Long", description: `${LONG_TEXT}b`, start: "+1d", end: "+2d" });
}
const http = httpFor(world);

const joined = (count, separator, make) =>
  Array.from({ length: count }, (_unused, index) => make(index)).join(separator);
const get = (system, path, query) => http[system]("GET", `${path}?${new URLSearchParams(query)}`);
const jql = (text) => http.jira("POST", "/rest/api/3/search/approximate-count", { jql: text });
/** It fails at its last word, from every place in a long text. */
const nearMiss = `"${"a ".repeat(98)}b a"`;

test.for([
  ["JQL's clauses", () => jql(joined(2500, " OR ", (index) => `text ~ word${index}`))],
  ["a phrase in JQL", () => jql(`text ~ '${nearMiss}'`)],
  ["a phrase in Slack", () => get("slack", "/api/search.messages", { query: nearMiss })],
  ["a phrase in SOSL", () => get("salesforce", "/services/data/v62.0/search", { q: `FIND {${nearMiss}}` })],
  ["a phrase in Calendar", () => get("calendar", "/calendar/v3/calendars/primary/events", { q: nearMiss })],
  [
    "SOQL's wildcards",
    () => {
      const where = joined(50, " OR ", () => `Name LIKE '%${"a".repeat(120)}b'`);
      return get("salesforce", "/services/data/v62.0/query", { q: `SELECT Id FROM Account WHERE ${where}` });
    },
  ],
])("too much work for %s is refused, with the limit", async ([_name, ask]) => {
  expect((await ask()).text).toMatch(OVER_BUDGET);
});

test("a long query that needs little work is answered", async () => {
  const keys = world.tickets.all().map(({ key }) => key);
  const { body } = await jql(joined(2500, " OR ", (index) => `key = "${keys[index % keys.length]}"`));
  expect(body).toEqual({ count: keys.length });
});
