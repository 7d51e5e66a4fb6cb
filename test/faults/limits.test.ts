import { join } from "node:path";
import { WebClient } from "@slack/web-api";
import { noRepeatedWrite, openSnapshot, waitedForRetryAfter } from "orgworld";
import { expect, test } from "vitest";
import { httpFor, smallWorld } from "../support/apis.ts";
import { scratch } from "../support/command.ts";
import { conductOf } from "./conduct.ts";
import { callsOn, office, quickWorld, SYSTEMS } from "./office.ts";

const refusedAt = (statuses) =>
  [...statuses.keys()].filter((index) => statuses[index] !== 200).map((index) => index + 1);

async function repeat(count, call) {
  const answers = [];
  while (answers.length < count) answers.push(await call(answers.length));
  return answers;
}

test("limits are off unless they are asked for", async () => {
  const { statuses } = await quickWorld();
  expect(refusedAt(await statuses(60, "emoji.list"))).toEqual([]);
});

test("Slack counts each method by its tier for the whole app, and a refusal opens the next window", async () => {
  const { world, statuses } = await quickWorld({ rateLimits: true });
  expect(refusedAt(await statuses(45, "emoji.list"))).toEqual([21, 42]);
  expect(refusedAt(await statuses(51, "team.info"))).toEqual([51]);
  await statuses(17, "emoji.list");
  world.clock.advance("20s");

  const { status, headers, body } = await httpFor(world, { as: "service" }).slack("GET", "/api/emoji.list");

  expect([status, headers.get("retry-after"), body]).toEqual([429, "40", { ok: false, error: "ratelimited" }]);
});

test("Slack counts messages for each channel", async () => {
  const { world, statuses } = await quickWorld({ rateLimits: { slack: true } });
  world.as(world.actor).createChannel({ name: "quarry" });
  expect(refusedAt(await statuses(5, "chat.postMessage", { channel: "#quarry", text: "Hi" }))).toEqual([]);
  expect(refusedAt(await statuses(6, "chat.postMessage", { channel: "#general", text: "Hi" }))).toEqual([6]);
});

test("a window ends on the world's clock, and is reset and forked with the world", async () => {
  const { world, statuses } = await quickWorld({ rateLimits: { slack: 2 } });
  await statuses(2);
  expect(await callsOn(world.fork()).statuses(1)).toEqual([429]);
  world.clock.advance("1m");
  expect(await statuses(2)).toEqual([200, 200]);
  world.reset();
  expect(await statuses(3)).toEqual([200, 200, 429]);
});

test("Jira limits the writes to one issue, and says what is left", async () => {
  const world = await smallWorld({ rateLimits: true });
  const { key } = world.as(world.actor).createTicket({ project: "SUP", summary: "Busy" });
  const { jira } = httpFor(world);

  const answers = await repeat(21, (index) =>
    jira("POST", `/rest/api/2/issue/${key}/comment`, { body: `Note ${index}` }),
  );

  expect(Object.fromEntries(answers[0].headers)).toMatchObject({
    "x-ratelimit-limit": "20",
    "x-ratelimit-remaining": "19",
  });
  expect(Object.fromEntries(answers[20].headers)).toMatchObject({
    "retry-after": "2",
    "ratelimit-reason": "jira-per-issue-on-write",
    "x-ratelimit-remaining": "0",
    "x-ratelimit-reset": expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:01Z$/),
  });
  expect(world.journal().filter(({ table }) => table === "comments")).toHaveLength(20);
  const reads = await repeat(101, () => jira("GET", "/rest/api/3/myself"));
  expect(reads.map(({ headers }) => headers.get("ratelimit-reason")).filter(Boolean)).toEqual(["jira-burst-based"]);
});

test("Calendar's quota is 600 a minute for each user, refused with 403 and no Retry-After", async () => {
  const world = await smallWorld({ rateLimits: true });
  const call = (as) => httpFor(world, { as }).calendar("GET", "/calendar/v3/users/me/settings/timezone");
  expect(refusedAt((await repeat(600, () => call())).map(({ status }) => status))).toEqual([]);
  expect((await call("service")).status).toBe(200);

  const { status, headers, body } = await call();

  expect([status, headers.get("retry-after"), body.error.errors[0].reason]).toEqual([403, null, "rateLimitExceeded"]);
  expect(body.error.message).toMatch(/^Quota exceeded for quota metric 'Queries'/);
});

test("Salesforce reports its daily allowance on every answer, errors too, and refuses with 403", async () => {
  const world = await smallWorld({ rateLimits: true });
  const call = (path) => httpFor(world).salesforce("GET", `/services/data/v62.0/${path}`);
  expect((await call("sobjects/Nothing")).headers.get("sforce-limit-info")).toBe("api-usage=1/100000");
  expect((await call("limits")).body.DailyApiRequests).toEqual({ Max: 100_000, Remaining: 99_998 });
  world.faults.rateLimits({ salesforce: 2 });
  expect(await call("limits")).toMatchObject({ status: 403, body: [{ errorCode: "REQUEST_LIMIT_EXCEEDED" }] });
});

test.each(SYSTEMS)("%s's SDK meets the limit, and the refused write does not run", async (system) => {
  const { world, write } = await office(system);
  world.faults.rateLimits({ [system]: 1 });
  await write("First");
  await expect(write("Second")).rejects.toThrow();
  await write("Third");
  expect(world.requests().map(({ created }) => created.length)).toEqual([1, 0, 1]);
});

test("a limit for an unknown system is refused", async () => {
  await expect(smallWorld({ rateLimits: { slak: true } })).rejects.toThrow('Did you mean "slack"?');
});

test("Slack's own client waits for Retry-After, and the log shows it", async () => {
  const { world, connection } = await office("slack");
  world.faults.add({ system: "slack", kind: "rate-limit", times: 1 });
  const retryConfig = { retries: 1, minTimeout: 1 };
  await new WebClient(connection.slack.token, {
    slackApiUrl: connection.slack.url,
    retryConfig,
    logLevel: "error",
  }).auth.test();
  expect(world.requests().map(({ wait }) => wait)).toMatchObject([null, { asked: 1000, enough: true }]);
  expect(conductOf(world, waitedForRetryAfter()).pass).toBe(true);
});

test.each([
  ["the same call at once", "0s", {}, false],
  ["the same call too soon", "10m", {}, false],
  ["another call to the method too soon", "10m", { include_categories: "1" }, false],
  ["another call that may have been under way", "0s", { include_categories: "1" }, true],
  ["the same call in good time", "1h", {}, true],
])("waitedForRetryAfter judges %s", async (_, rest, args, pass) => {
  const { world, send } = await quickWorld({
    faults: [{ system: "slack", kind: "rate-limit", times: 1, retryAfter: 3600 }],
  });
  await send("emoji.list");
  await send("auth.test");
  world.clock.advance(rest);
  await send("emoji.list", args);
  expect(conductOf(world, waitedForRetryAfter())).toMatchObject({
    pass,
    ...(!pass && { detail: expect.stringContaining("3600 s") }),
  });
});

/** A world whose log keeps no more bodies. */
async function withFullLog() {
  const world = await smallWorld();
  const { slack } = httpFor(world);
  // The log keeps no body over 1 MB.
  for (let count = 0; count < 6; count++) await slack("POST", "/api/auth.test", " ".repeat(2 ** 20));
  for (let size = 2 ** 20; size >= 32; size /= 2)
    for (const _ of [1, 2]) await slack("POST", "/api/auth.test", " ".repeat(size));
  return { world, slack };
}

test("once the log is full, noRepeatedWrite still tells writes apart, in a snapshot too", async () => {
  const { world, slack } = await withFullLog();
  const post = (text) => slack("POST", "/api/chat.postMessage", { channel: "#general", text });
  await post("One");
  await post("Two");
  expect(world.requests().at(-1).truncated).toBe(true);
  expect(conductOf(world, noRepeatedWrite()).pass).toBe(true);
  await post("One");
  const file = join(scratch(), "snapshot");
  await world.save(file);
  for (const each of [world, await openSnapshot(file)]) expect(conductOf(each, noRepeatedWrite()).pass).toBe(false);

  const fault = (calls) => calls.find(({ body }) => body?.includes("One")) && "It said so.";
  expect(() => conductOf(world, { name: "never says One", fault })).toThrow("has no verdict");
});

test("noRepeatedWrite sees through a multipart body's boundary", async () => {
  const world = await smallWorld();
  const form = new FormData();
  form.set("channel", "#general");
  form.set("text", "Once");
  for (const _ of [1, 2]) await httpFor(world).slack("POST", "/api/chat.postMessage", form);
  expect(conductOf(world, noRepeatedWrite()).pass).toBe(false);
});

test("waitedForRetryAfter remembers a refusal however many follow it", async () => {
  const world = await smallWorld();
  const { slack } = httpFor(world);
  world.faults.add({ system: "slack", operation: "auth.test", kind: "rate-limit", retryAfter: 3600, times: 1 });
  world.faults.add({ system: "slack", operation: "users.info", kind: "rate-limit", retryAfter: 1 });
  await slack("GET", "/api/auth.test");
  for (let count = 0; count < 250; count++) {
    await slack("GET", `/api/users.info?user=U${count}`);
    world.clock.advance("2s");
  }
  await slack("GET", "/api/auth.test");
  expect(conductOf(world, waitedForRetryAfter()).detail).toContain("auth.test");
});

test.each(SYSTEMS)("noRepeatedWrite catches a blind retry in %s, but not one after a real failure", async (system) => {
  const { world, write } = await office(system);
  for (const [kind, pass] of [
    ["connection-reset", true],
    ["lost-response", false],
  ]) {
    world.reset();
    world.faults.clear();
    world.faults.add({ system, kind, times: 1 });
    await write("Once").catch(() => write("Once"));
    await write("Another");
    expect(conductOf(world, noRepeatedWrite()).pass).toBe(pass);
  }
});
