import { readdirSync } from "node:fs";
import { createWorld, defineStoryline, defineSystem, runTrials } from "orgworld";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { smallWorld } from "../support/apis.ts";
import { scratch, serverForTest, spawnOrgworld } from "../support/command.ts";

let folder;
beforeEach(() => void vi.stubEnv("ORGWORLD_CACHE", (folder = scratch())));
afterEach(() => void vi.unstubAllEnvs());

const ownStoryline = (tell = () => undefined) =>
  defineStoryline({
    name: "nothing",
    count: 1,
    *tell(scene) {
      tell();
      yield* scene.enter("told");
    },
  });
const authTest = ({ slack }) =>
  fetch(`${slack.url}auth.test`, { method: "POST", headers: { authorization: `Bearer ${slack.token}` } });

/** A process that generates without a pause answers at most the call that was already under way. */
async function callsAnsweredDuring(work, connection) {
  const state = { isDone: false };
  const ended = work.finally(() => (state.isDone = true));
  let count = 0;
  for (; !state.isDone; count++) expect((await (await authTest(connection)).json()).ok).toBe(true);
  await ended;
  return count;
}

test("a server answers while it makes a new seed's company", async () => {
  const { connection, control } = await serverForTest(["--preset", "startup"]);
  const created = control("POST", "/worlds", { seed: "while-serving" });
  expect(await callsAnsweredDuring(created, connection)).toBeGreaterThan(5);
  expect((await created).status).toBe(201);
});

test("a served world answers while the user's own storyline is told in the same process", async () => {
  await using served = await (await smallWorld()).serve();
  const created = createWorld({ preset: "startup", storylines: [ownStoryline()] });
  expect(await callsAnsweredDuring(created, served)).toBeGreaterThan(5);
});

test("the server never closes an idle connection, which would reset a call that is just being sent", async () => {
  await using served = await (await smallWorld()).serve();
  const { headers } = await authTest(served);
  expect([headers.get("connection"), headers.get("keep-alive")]).toEqual(["keep-alive", null]);
});

test("a run makes the next company while its agent is still at work", async () => {
  const seen = [];
  const agent = async () =>
    seen.push(
      await vi.waitUntil(() => readdirSync(folder).filter((name) => name.endsWith(".company")).length === 2, 60_000),
    ) && "";
  const seeds = ["ahead-1", "ahead-2"];
  await runTrials({ agent, tasks: ["kickoff"], world: { preset: "startup" }, seeds, concurrency: 1 });
  expect(seen).toEqual([true, true]);
});

test("calls at the same time share one generation, and one that failed is tried again", async () => {
  const tell = vi.fn().mockImplementationOnce(() => expect.unreachable("the first time"));
  const options = { preset: "startup", scale: 0.2, storylines: [ownStoryline(tell)] };
  await expect(createWorld(options)).rejects.toThrow("the first time");
  await Promise.all([createWorld(options), createWorld(options)]);
  expect(tell).toHaveBeenCalledTimes(2);
});

test("a company is generated under a test runner's fake timers", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  for (const storylines of [[], [ownStoryline()]]) {
    const world = await createWorld({ preset: "startup", scale: 0.2, seed: "fake-timers", storylines });
    expect(world.people.all().length).toBeGreaterThan(0);
  }
});

test("a terminal shows the progress of a generation that takes long", async () => {
  const { isTTY } = process.stderr;
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  process.stderr.isTTY = true;
  onTestFinished(() => {
    process.stderr.isTTY = isTTY;
    write.mockRestore();
  });
  const slow = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600);
  await createWorld({ preset: "startup", scale: 0.2, storylines: [ownStoryline(slow)] });
  expect(write.mock.calls.join("")).toMatch(/Generating the company .* \d+%/);
});

test("the time that the user's own code takes to make the next company is not the agent's", async () => {
  const [now, HOUR] = [performance.now.bind(performance), 3_600_000];
  const generate = vi.fn();
  const clock = vi.spyOn(performance, "now").mockImplementation(() => now() + generate.mock.calls.length * HOUR);
  onTestFinished(() => clock.mockRestore());
  const agent = () => vi.waitUntil(() => generate.mock.calls.length === 2 && "Done.", 60_000);
  const systems = [defineSystem({ name: "slow", endpoints: [], generate })];
  const world = { preset: "startup", systems, storylines: [ownStoryline()] };
  const { results } = await runTrials({ agent, tasks: ["greeting"], world, seeds: 2, concurrency: 1 });
  expect(results.map(({ ending, milliseconds }) => [ending, milliseconds < HOUR])).toEqual([
    ["returned", true],
    ["returned", true],
  ]);
});

test("a run that is stopped ends the generation of its companies, unless somebody else waits for one", async () => {
  const stop = new AbortController();
  const tell = vi.fn(() => stop.abort(new Error("Enough")));
  const world = { preset: "startup", scale: 0.2, storylines: [ownStoryline(tell)] };
  const awaited = createWorld({ ...world, seed: 1 });
  const options = { agent: () => "", tasks: ["greeting"], seeds: [1, 2], signal: stop.signal };
  await expect(runTrials({ ...options, world })).rejects.toThrow("Enough");
  expect((await awaited).people.all().length).toBeGreaterThan(0);
  await createWorld({ ...world, seed: 3 });
  expect(tell).toHaveBeenCalledTimes(2);
});

test("a company that does not fit in memory is refused with the remedy", async () => {
  const args = ["tasks", "greeting", "--export", "--preset", "enterprise"];
  const { code, stderr } = await spawnOrgworld(args, { env: { NODE_OPTIONS: "--max-old-space-size=48" } });
  expect([code, stderr]).toEqual([
    2,
    expect.stringMatching(/^error: A company of about \d+ rows does not fit in memory/),
  ]);
});
