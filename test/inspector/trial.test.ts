import { createWorld, defineTask } from "orgworld";
import { expect, test } from "vitest";
import { inspected, send, STARTUP } from "./support.ts";

const company = await createWorld(STARTUP);
const post = (world, text) => send(world.connect(), "slack", "chat.postMessage", { channel: "#general", text });

function trialWith(goal) {
  const task = { name: "note", version: 1, summary: "Post a note.", instruction: () => "Post “hello”.", goal };
  return company.trial(
    defineTask({ ...task, bind: (world) => ({ asker: world.actor.id }), asker: ({ asker }) => asker }),
  );
}

test("it shows the instruction, each call with its fault, the changes, and expected beside actual", async () => {
  const trial = trialWith((goal) => goal.created("messages", { text: "hello" }));
  trial.faults.add({ system: "slack", kind: "rate-limit", on: 1 });
  await expect(post(trial, "lost")).rejects.toThrow("ratelimited");
  await post(trial, "goodbye; found it");
  const { html, words } = await (await inspected(trial)).get("/trial");
  expect(words).toContain("Post “hello”.");
  expect(words).toMatch(
    /1 Slack chat.postMessage Fault: rate-limit 429 .*"ratelimited".* 2 Slack chat.postMessage .*200/,
  );
  expect(words).toMatch(/The agent's changes 1 row Slack Created message "goodbye; found it" in #general/);
  const cells = Array.from(html.matchAll(/<td[^>]*>(.*?)<\/td>/g), ([, cell]) => cell.replaceAll("&quot;", '"'));
  expect(cells).toEqual(["text", '"hello"', '"goodbye; found it"']);
});

test("a message that was taken back still shows, and set-up is not the agent's", async () => {
  const world = company.fork();
  const { channel, ts } = await post(world, "oops");
  await send(world.connect(), "slack", "chat.delete", { channel, ts });
  world.as(world.actor).postMessage({ channel: world.channels.find({ name: "general" }), text: "arranged" });
  const { words } = await (await inspected(world)).get("/trial");
  expect(words).toMatch(
    /agent's changes 1 row Slack Created, then deleted message "oops".*colleagues and set-up 1 row .*"arranged"/,
  );
});

test("the grade takes the reply that was given, or else the one that is typed", async () => {
  const trial = company.trial("who-has-the-bug");
  const { answer } = await trial.solve();
  const [bare, given] = [await inspected(trial), await inspected(trial, { answer })];
  expect((await bare.get("/trial")).words).toContain("Grade Reply needed");
  expect((await bare.get("/trial?reply=")).words).toContain("Grade FAIL");
  expect((await (await inspected(trial, { answer: null })).get("/trial")).words).toContain("Grade FAIL");
  expect((await given.get("/trial")).words).toContain("Grade PASS");
  expect((await bare.get(`/trial?reply=${encodeURIComponent(answer)}`)).words).toContain("Grade PASS");
  expect((await given.get("/trial?reply=Nobody")).words).toContain("Grade FAIL");
});

test("a grader's error is shown as no verdict", async () => {
  const trial = trialWith(() => {
    throw new Error("The goal is <broken>");
  });
  const { status, words } = await (await inspected(trial)).get("/trial");
  expect([status, words]).toEqual([200, expect.stringMatching(/Grader error .*no verdict.* The goal is <broken>/)]);
});

test("the version moves with every kind of change, and an unchanged world is graded once", async () => {
  let gradings = 0;
  const trial = trialWith((goal) => goal.created("messages", { text: `hello${"".repeat(++gradings)}` }));
  const { get } = await inspected(trial);
  const version = async () => (await get("/version")).html;
  const versions = [await version()];
  for (const path of ["/trial", "/version", "/trial", ""]) await get(path);
  expect([gradings, await version()]).toEqual([1, versions[0]]);

  const steps = [
    () => send(trial.connect(), "slack", "auth.test", {}),
    () => post(trial, "hello"),
    () => trial.checkpoint(),
    () => trial.clock.advance("1h"),
    () => trial.faults.add({ system: "jira", kind: "rate-limit" }),
    () => trial.reset(),
  ];
  for (const step of steps) {
    await step();
    versions.push(await version());
  }
  expect(new Set(versions).size).toBe(steps.length + 1);
  await post(trial, "hello");
  expect((await get("/trial")).words).toContain("Grade PASS");
});

test("the calls open at the latest, and a long answer is whole on its own page", async () => {
  const world = company.fork();
  for (let count = 0; count < 51; count++) await send(world.connect(), "slack", "auth.test", {});
  const { members } = await send(world.connect(), "slack", "users.list", {});
  const { get, root } = await inspected(world);
  const { words, links } = await get("/trial");
  expect(words).toMatch(/Cut short.*51–52 of 52/);
  expect(links).toContain(`${root}/calls/52`);
  expect((await get("/calls/52")).words).toContain(members.at(-1).id);
});
