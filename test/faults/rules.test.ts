import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { loadWorld } from "orgworld";
import { expect, onTestFinished, test } from "vitest";
import { bookReview } from "../../examples/faults/task.ts";
import { smallWorld } from "../support/apis.ts";
import { COMMAND, orgworld } from "../support/command.ts";
import { callsOn, quickWorld } from "./office.ts";

const ERROR = { system: "slack", kind: "server-error" };

test.each([
  [{}, [500, 500, 500, 500]],
  [{ on: 2 }, [200, 500, 200, 200]],
  [{ times: 2 }, [500, 500, 200, 200]],
  [{ on: 2, times: 2 }, [200, 500, 500, 200]],
  [{ probability: 0 }, [200, 200, 200, 200]],
  [{ probability: 1, on: 3 }, [200, 200, 500, 500]],
  [{ operation: "auth.*", times: 1 }, [500, 200, 200, 200]],
  [{ operation: ["chat.update", "users.list"] }, [200, 200, 200, 200]],
  [{ system: "jira" }, [200, 200, 200, 200]],
])("a rule with %j answers %j", async (trigger, expected) => {
  const { statuses } = await quickWorld({ faults: [{ ...ERROR, ...trigger }] });
  expect(await statuses(4)).toEqual(expected);
});

test("of two rules for one call, the second takes the next", async () => {
  const { statuses } = await quickWorld({
    faults: [
      { ...ERROR, on: 1 },
      { ...ERROR, kind: "unavailable", on: 1 },
    ],
  });
  expect(await statuses(3)).toEqual([500, 503, 200]);
});

test("the seed and the calls decide the chances, whatever other rules there are", async () => {
  const rule = { ...ERROR, probability: 0.3 };
  const run = async (options) => (await quickWorld({ faults: [rule], ...options })).statuses(200);
  const first = await run();

  expect(await run()).toEqual(first);
  expect(await run({ faults: [{ system: "jira", kind: "latency" }, rule] })).toEqual(first);
  expect(await run({ seed: "elm" })).not.toEqual(first);
  expect(await run({ faults: [{ ...rule, seed: 1 }] })).not.toEqual(first);
  expect(Math.abs(first.filter((status) => status === 500).length - 60)).toBeLessThan(20);
});

test("a reset keeps the rules and takes their counters back to the checkpoint", async () => {
  const { world, statuses } = await quickWorld();
  world.faults.add({ ...ERROR, on: 3 });
  expect(await statuses(3)).toEqual([200, 200, 500]);
  world.reset();
  expect(await statuses(1)).toEqual([200]);
  world.checkpoint();
  expect(await statuses(3)).toEqual([200, 500, 200]);
  world.reset();
  expect(await statuses(3)).toEqual([200, 500, 200]);
});

test("a fork goes on from the same count, by itself", async () => {
  const { world, statuses } = await quickWorld({ faults: [{ ...ERROR, on: 2 }] });
  await statuses(1);
  const fork = world.fork();
  fork.faults.add({ ...ERROR, kind: "unavailable", on: 2 });

  expect(await callsOn(fork).statuses(2)).toEqual([500, 503]);
  expect(await statuses(2)).toEqual([500, 200]);
  fork.reset();
  expect(await callsOn(fork).statuses(3)).toEqual([200, 500, 503]);
});

test("rules can be listed and removed, and one that never fired is reported", async () => {
  const { world, statuses } = await quickWorld();
  const [first, second] = [world.faults.add(ERROR), world.faults.add({ ...ERROR, operation: "auth.test", on: 9 })];
  await statuses(2);

  expect(world.faults.unfired()).toEqual([
    { id: second, rule: { ...ERROR, operation: "auth.test", on: 9 }, calls: 2, fired: 0 },
  ]);
  world.faults.remove(first);
  expect(await statuses(1)).toEqual([200]);
  expect(() => world.faults.remove(first)).toThrow("no rule has the id 1");
  world.faults.clear();
  expect(world.faults.list()).toEqual([]);
});

test.each([
  [{ system: "slak" }, 'Did you mean "slack"?'],
  [{ operation: "chat.postMesage" }, 'Did you mean "chat.postMessage"?'],
  [{ operation: ["auth.test", "chats.*"] }, '"chats.*", which Slack lacks'],
  [{ kind: "ratelimit" }, 'Did you mean "rate-limit"?'],
  [{ time: 2 }, 'Did you mean "times"?'],
  [{ on: 0 }, "must be a whole number from 1"],
  [{ probability: 30 }, "must be a number from 0 to 1"],
  [{ delay: "1s" }, '"server-error" does not take it. It is for latency'],
  [{ kind: "latency", delay: "soon" }, "must be a duration"],
  [{ kind: "bloat", size: "1GB" }, "up to 64MB"],
  [{ kind: "drift", rename: "x" }, "must name the field that drifts"],
])("%j is refused, wherever it is given", async (mistake, message) => {
  const [rule, world] = [{ ...ERROR, ...mistake }, await smallWorld()];
  expect(() => world.faults.add(rule)).toThrow(message);
  expect(() => world.trial(bookReview, { faults: [rule] })).toThrow(message);
  await expect(smallWorld({ faults: [rule] })).rejects.toThrow(message);
});

test("a trial's rules add to its world's, and stay out of it", async () => {
  const world = await smallWorld({ faults: [{ ...ERROR, on: 1 }] });
  const trial = world.trial(bookReview, { faults: [{ ...ERROR, kind: "unavailable", on: 2 }] });
  expect(await callsOn(trial).statuses(3)).toEqual([500, 503, 200]);
  expect(world.faults.list()).toMatchObject([{ calls: 0 }]);
});

test("the expected end state is reached without faults", async () => {
  const trial = (await smallWorld()).trial("kickoff", { faults: [ERROR] });
  expect((await trial.expected()).grade().pass).toBe(true);
});

test("a world file holds rules, and a mistake in one is given its line", async () => {
  const directory = await mkdtemp(join(tmpdir(), "orgworld-"));
  onTestFinished(() => rm(directory, { recursive: true }));
  const load = async (rule) => {
    await writeFile(join(directory, "world.yaml"), `preset: startup\nfaults:\n  - system: slack\n${rule}`);
    return loadWorld(join(directory, "world.yaml"));
  };

  const { send } = callsOn(await load("    kind: drift\n    on: 1\n    field: team\n    value: null\n"));

  expect(await (await send()).json()).toMatchObject({ ok: true, team: null });
  await expect(load("    kind: nulls\n    operation: auth.tset\n")).rejects.toThrow(
    /world\.yaml:5: .*Did you mean "auth\.test"/,
  );
});

test("serve takes --fault, and warns of a rule that never fired", async () => {
  const rules = ["slack:auth.test:rate-limit,on=2,retryAfter=7", '{"system":"jira","kind":"timeout"}'];
  const flags = ["--port", "0", "--json", "--preset", "startup", ...rules.flatMap((rule) => ["--fault", rule])];
  const server = spawn(process.execPath, [COMMAND, "serve", ...flags], {
    env: { ...process.env, ORGWORLD_CONTROL_TOKEN: "mine" },
  });
  onTestFinished(() => void server.kill());
  const { slack } = JSON.parse((await once(createInterface(server.stdout), "line"))[0]);
  const call = () => fetch(`${slack.url}auth.test`, { headers: { authorization: `Bearer ${slack.token}` } });

  expect((await call()).status).toBe(200);
  expect((await call()).headers.get("retry-after")).toBe("7");
  server.kill("SIGINT");

  expect(await text(server.stderr)).toBe("warning: Fault 2 (timeout on jira) never fired: it matched 0 calls.\n");
});

test.each([
  ["rate-limit", "must be system[:operation]:kind"],
  ["slack:ratelimit", 'Did you mean "rate-limit"?'],
])("--fault %s is refused", async (rule, message) => {
  expect(await orgworld(["serve", "--port", "0", "--fault", rule])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
