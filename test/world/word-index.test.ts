import fc from "fast-check";
import { expect, test } from "vitest";
import { httpFor, smallWorld } from "../support/apis.ts";

// Each query is also asked in a form that means the same but cannot use the index, and so reads every row.

const company = await smallWorld();
const NEW_WORDS = ["Zoë", "crèches", "quokkas", "quokka", "ΟΔΟΣ", "555-0142"];
const used = [...company.messages.all().map(({ text }) => text), ...company.tickets.all().map(({ summary }) => summary)]
  .concat(company.accounts.all().map(({ name, phone }) => `${name} ${phone}`))
  .map((text) => text.match(/[\p{L}\d]{2,}/gu)?.map((word) => word.toLowerCase()) ?? [])
  .map((words) => words.filter((word) => !["and", "or", "not"].includes(word)))
  .filter((words) => words.length > 1);
const usedPair = fc
  .tuple(fc.constantFrom(...used), fc.nat())
  .map(([words, at]) => words.slice(at % (words.length - 1)).slice(0, 2));
const word = fc.oneof(
  usedPair.map(([first]) => first),
  fc.constantFrom(...NEW_WORDS, "zoe", "creche", "0142"),
);
const text = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(" "));
const term = fc.oneof(
  word,
  word.map((whole) => `${whole.slice(0, 3)}*`),
  usedPair.map((pair) => `"${pair.join(" ")}"`),
);

/** A fork in which some of the company's rows are edited or deleted, and some are new. */
function editedFork(edit) {
  const world = company.fork();
  const edits = fc.sample(fc.tuple(fc.nat(), text), { seed: 7, numRuns: 90 });
  for (const [index, [place, written]] of edits.entries())
    edit(world.as(world.actor), index % 3, (rows) => rows[place % rows.length], written, world);
  return world;
}

/** Asks the fork first, so that an index that kept its changes would show them in the company. */
async function expectSameWithoutIndex(fork, queries, search) {
  const counts = [];
  for (const world of [fork, company]) {
    const http = httpFor(world);
    for (const query of fc.sample(queries, { seed: 11, numRuns: 80 })) {
      const [indexed, scanned] = [await search(http, query, true, world), await search(http, query, false, world)];
      expect(indexed, JSON.stringify(query)).toEqual(scanned);
      counts.push(indexed.length);
    }
  }
  expect(counts.filter(Boolean).length).toBeGreaterThan(40);
}

test("Slack's search finds and orders messages as a scan does", async () => {
  const fork = editedFork((as, kind, pick, written, world) => {
    const message = pick(world.messages.all().filter(({ subtype, editedAt }) => !subtype && !editedAt));
    const blocks = [{ type: "section", text: { type: "mrkdwn", text: written } }];
    if (kind === 0) as.postMessage({ channel: "#general", text: "See below", blocks });
    else if (kind === 1) as.editMessage(message, { text: written });
    else as.deleteMessage(message);
  });
  const clause = fc.oneof(
    { arbitrary: term, weight: 4 },
    fc.tuple(term, term).map((pair) => pair.join(" OR ")),
    term.map((own) => `-${own}`),
  );
  await expectSameWithoutIndex(
    fork,
    fc.array(clause, { minLength: 1, maxLength: 2 }),
    async (http, clauses, isIndexed) => {
      const query = clauses.map((each) => (isIndexed ? each : `${each} OR on:1999-01-01`)).join(" ");
      const { body } = await http.slack("GET", `/api/search.messages?${new URLSearchParams({ query, count: "100" })}`);
      return body.messages.matches.map(({ permalink }) => `${permalink} of ${body.messages.total}`);
    },
  );
});

test("JQL's text search finds the issues that a scan does", async () => {
  const fork = editedFork((as, kind, pick, written, world) => {
    if (world.ticketFields.all().length === 0) as.defineTicketField({ name: "Remark", type: "text" });
    if (kind === 0) {
      as.addComment(pick(world.tickets.all()), written);
      as.createTicket({ project: "SUP", summary: "New", customFields: { Remark: written } });
    } else if (kind === 1) {
      as.updateTicket(pick(world.tickets.all()), { summary: written, description: null });
      as.editComment(pick(world.comments.all()), written);
    } else {
      as.deleteComment(pick(world.comments.all()));
      as.deleteTicket(pick(world.tickets.all().filter(({ type }) => type === "Bug")));
    }
  });
  const terms = fc.tuple(term, fc.constantFrom(" ", " OR ", " -", " OR NOT "), term).map((parts) => parts.join(""));
  const field = fc.constantFrom("text", "text", "summary", "description", "comment");
  await expectSameWithoutIndex(fork, fc.tuple(field, fc.oneof(term, terms)), async (http, [name, query], isIndexed) => {
    const jql = `${name} ~ '${query}'${isIndexed ? "" : " OR labels = none-has-this"}`;
    return (await http.jira("POST", "/rest/api/3/search/jql", { jql, maxResults: 5000 })).body.issues;
  });
});

test("SOSL finds and orders records as a scan does", async () => {
  const fork = editedFork((as, kind, pick, written, world) => {
    if (world.salesforceFields.all().length === 0) as.defineSalesforceField({ object: "Account", name: "Remark__c" });
    const account = pick(world.accounts.all().filter(({ deleted }) => !deleted));
    if (kind === 0) as.setSalesforceFields(as.createAccount({ name: "New" }), { Remark__c: written });
    else if (kind === 1) as.updateAccount(account, { name: written, phone: "+1 555-0142" });
    else as.deleteRecord(pick(world.cases.all().filter(({ deleted }) => !deleted)));
  });
  const terms = fc.tuple(term, fc.constantFrom(" ", " OR ", " AND NOT "), term).map((parts) => parts.join(""));
  await expectSameWithoutIndex(fork, fc.oneof(term, terms), async (http, query, isIndexed, world) => {
    const owners = world.salesforceUsers.all().map((user) => `'${world.idsOf(user).salesforce}'`);
    const where = isIndexed ? "" : ` WHERE OwnerId IN (${owners.join()})`;
    const q = `FIND {${query.replaceAll("-", "\\-")}} RETURNING Account(Id${where}), Case(Id${where})`;
    return (await http.salesforce("GET", `/services/data/v62.0/search?${new URLSearchParams({ q })}`)).body
      .searchRecords;
  });
});
