import { writeFileSync } from "node:fs";
import { createWorld, listTasks, pactHooks, toPacts } from "orgworld";
import { expect, onTestFinished, test, vi } from "vitest";
import bankWorld from "../../examples/bank/world.ts";
import { scratch } from "../drift/support.ts";
import { httpFor, sdks, smallWorld } from "../support/apis.ts";

// Pact reports its use unless told not to, and would send even loopback calls through a proxy.
vi.stubEnv("PACT_DO_NOT_TRACK", "true");
for (const name of ["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"])
  for (const each of [name, name.toLowerCase()]) vi.stubEnv(each, undefined);
const { Verifier } = await import("@pact-foundation/pact");

async function verify(world, pact) {
  const [apis, file] = [await world.serve(), scratch()("pact.json")];
  onTestFinished(apis.close);
  writeFileSync(file, JSON.stringify(pact));
  await new Verifier({
    providerBaseUrl: apis.url,
    pactUrls: [file],
    logLevel: "error",
    ...pactHooks(world, pact),
  }).verifyProvider();
}

async function solved(task, options) {
  const trial = (await smallWorld(options)).trial(task);
  await trial.solve();
  return { trial, pacts: toPacts(trial.requests()) };
}

test.each(listTasks().flatMap(({ name }) => (name === "greeting" ? [] : name)))(
  "the verifier accepts the contracts of %s",
  async (task) => {
    const { pacts } = await solved(task);
    expect(Object.keys(pacts)).not.toEqual([]);
    for (const pact of Object.values(pacts)) await verify((await smallWorld()).trial(task), pact);
  },
);

test.each([
  ["slack", { field: "name", rename: "title" }],
  ["slack", { field: "ok", value: false }],
  ["jira", { field: "key", value: 7 }],
  ["calendar", { field: "busy", rename: "taken" }],
  ["salesforce", { field: "Id", value: null }],
])("it rejects a contract with %s under the drift %j", async (system, rule) => {
  const { trial, pacts } = await solved("kickoff");
  trial.faults.add({ system, kind: "drift", ...rule });
  await expect(verify(trial, pacts[system])).rejects.toThrow(/mismatch/i);
});

test("another value of the same type is no breach", async () => {
  const { trial, pacts } = await solved("kickoff");
  trial.faults.add({ system: "jira", kind: "drift", field: "self", value: "elsewhere" });
  await verify(trial, pacts.jira);
  expect(trial.faults.unfired()).toEqual([]);
});

test("each call finds its state, in any order: lost writes, etags, the clock, forms and the bot", async () => {
  const world = await smallWorld();
  const [{ slack }, http, bot] = [await sdks(world), httpFor(world), httpFor(world, { as: "service" })];
  const { channel } = await slack.conversations.create({ name: "contracts" });
  await slack.chat.postMessage({ channel: channel.id, text: "Zoë & co = 100%", blocks: [{ type: "divider" }] });
  await bot.slack("POST", "/api/conversations.join", { channel: channel.id });
  world.clock.advance("2h");
  world.faults.add({ system: "calendar", kind: "lost-response", failure: "server-error", times: 1 });
  const events = `/calendar/v3/calendars/${encodeURIComponent(world.actor.email)}/events`;
  await http.calendar("POST", events, { id: "abcdef123", start: { date: "2026-06-09" }, end: { date: "2026-06-10" } });
  const { etag } = (await http.calendar("GET", `${events}/abcdef123`)).body;
  for (const status of [200, 412])
    expect((await http.calendar("PATCH", `${events}/abcdef123`, { summary: "New" }, { "if-match": etag })).status).toBe(
      status,
    );
  const { token, cloudId } = http.connection.jira;
  await http.jira("GET", `/ex/jira/${cloudId}/rest/api/3/myself`, undefined, { authorization: `Bearer ${token}` });

  const pacts = Object.values(toPacts(world.requests()));
  expect(pacts.map(({ interactions }) => interactions.length)).toEqual([3, 3, 1]);
  for (const pact of pacts) {
    await verify(await smallWorld(), pact);
    await verify(await smallWorld(), { ...pact, interactions: pact.interactions.toReversed() });
  }
});

test("a system of one's own has contracts too", async () => {
  const { pacts } = await solved("move-to-savings", bankWorld);
  expect(pacts.bank.interactions).toHaveLength(2);
  await verify((await createWorld(bankWorld)).trial("move-to-savings"), pacts.bank);
});
