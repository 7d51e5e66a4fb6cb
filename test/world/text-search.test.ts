import { expect, test } from "vitest";
import { httpFor, smallWorld } from "../support/apis.ts";

/** The systems in which a search for `query` finds a new record whose text is `word`. */
async function finders(query, word) {
  const http = httpFor(await smallWorld());
  const text = `zebra ${word}`;
  const terms = `zebra ${query}`;
  await http.slack("POST", "/api/chat.postMessage", { channel: "#general", text });
  await http.jira("PUT", "/rest/api/2/issue/SUP-1", { fields: { summary: text } });
  await http.salesforce("POST", "/services/data/v62.0/sobjects/Account", { Name: text });
  const get = async (system, path, name, value) =>
    (await http[system]("GET", `${path}?${new URLSearchParams({ [name]: value })}`)).body;
  const found = {
    slack: (await get("slack", "/api/search.messages", "query", terms)).messages.matches,
    jira: (await get("jira", "/rest/api/2/search/jql", "jql", `summary ~ "${terms}"`)).issues,
    salesforce: (await get("salesforce", "/services/data/v62.0/search", "q", `FIND {${terms}}`)).searchRecords,
  };
  return Object.keys(found).filter((system) => found[system].length > 0);
}

const ALL = ["slack", "jira", "salesforce"];
const WITH_TENSES = ["slack", "jira"];

test.each([
  ["status", "statuses", ALL],
  ["companies", "company", ALL],
  ["box", "boxes", ALL],
  ["cases", "case", ALL],
  ["menu", "menus", ALL],
  ["cafe", "Café", ALL],
  ["renew*", "renewal", ALL],
  ["renewed", "renews", WITH_TENSES],
  ["add", "added", WITH_TENSES],
  ["cancel", "cancelled", WITH_TENSES],
  ["running", "run", WITH_TENSES],
  ["agree", "agreed", WITH_TENSES],
  ["speed", "speeding", WITH_TENSES],
  ["try", "tried", WITH_TENSES],
  ["release", "releasing", WITH_TENSES],
  ["ready", "read", []],
  ["file", "fill", []],
  ["organization", "organ", []],
])("a search for %s finds %s in %j", async (query, word, systems) => {
  expect(await finders(query, word)).toEqual(systems);
});
