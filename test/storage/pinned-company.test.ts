import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { compareRuns, createWorld, openSnapshot, openTrial, runTrials } from "orgworld";
import { expect, test } from "vitest";
import { enter } from "../inspector/support.ts";
import { orgworld, scratch, serverForTest } from "../support/command.ts";
import { echo, post, TINY } from "../support/echo-task.ts";
import { fixture } from "./digests.ts";
import own from "./fixtures/release-0.1/world.ts";

const GZIP = { "content-type": "application/gzip" };
const agent = (given) => post(given).then(() => "Done");

async function snapshotOf(arrange = () => undefined) {
  const [world, path] = [await createWorld(TINY), join(scratch(), "company.snapshot")];
  arrange(world);
  await world.save(path);
  return { world, path };
}
const withTicket = (world) => world.as(world.actor).createTicket({ project: "SUP", summary: "Pinned" });

test("runTrials takes a snapshot, whose cases pair with those of its options unless it was changed", async () => {
  const fromOptions = await runTrials({ world: TINY, tasks: [echo], agent });
  const untouched = await runTrials({ world: (await snapshotOf()).path, tasks: [echo], agent });
  expect(compareRuns(fromOptions, untouched)).toMatchObject({ cases: 1, candidate: 1 });

  const [{ path }, out] = [await snapshotOf(withTicket), join(scratch(), "run.jsonl")];
  const changed = await runTrials({ world: { snapshot: path, tasks: [echo] }, tasks: ["echo"], agent, out });
  expect((await openTrial(out, changed.results[0].id)).tickets.all().at(-1).summary).toBe("Pinned");
  expect(() => compareRuns(fromOptions, changed)).toThrow("other seeds, variants, faults or world options");
  await expect(runTrials({ world: path, agent, seeds: 2 })).rejects.toThrow("holds one company");
});

test("eval and tasks take one, with the user's own code beside it", async () => {
  const world = ["--world", fixture("release-0.1/trial.snapshot")];
  const code = ["--with", fixture("release-0.1/world.ts")];
  const exported = JSON.parse((await orgworld(["tasks", "greeting", "--export", ...world, ...code])).stdout);
  expect(exported).toMatchObject({ task: "greeting", world: { now: "2026-06-01T10:00:00.000Z", scale: 0.3 } });
  expect((await orgworld(["tasks", ...world])).stderr).toContain('needs the system "pad"');
  expect((await orgworld(["tasks", ...world, ...code, "--seed", "1"])).stderr).toContain("--seed cannot be used");

  const fault = ["--fault", "slack:server-error", "--threshold", "0"];
  const { stdout } = await orgworld([
    "eval",
    "greeting",
    ...world,
    ...code,
    ...fault,
    "--json",
    "--command",
    "echo Hello",
  ]);
  expect(JSON.parse(stdout)).toMatchObject({
    results: [{ outcome: "pass", task: { instruction: exported.instruction } }],
    unfiredFaults: [{ rule: "server-error on slack", faultSet: null }],
  });
});

test("POST /worlds takes an uploaded one, within its limits", async () => {
  const { world, path } = await snapshotOf(withTicket);
  const { connection, control, token } = await serverForTest(["--preset", "startup", "--scale", "0.3"]);
  const upload = async (body, query = "") => {
    const headers = { authorization: `Bearer ${token}`, ...GZIP };
    const response = await fetch(`${connection.control.url}/worlds${query}`, { method: "POST", headers, body });
    return { status: response.status, ...(await response.json()) };
  };
  const { id } = await upload(readFileSync(path));
  expect((await control("GET", `/worlds/${id}`)).body.fingerprint).toBe(world.fingerprint());
  expect(await upload(readFileSync(path), "?task=kickoff&variant=1")).toMatchObject({
    status: 201,
    instruction: world.trial("kickoff", { variant: 1 }).instruction,
  });

  const refusal = (status, text) => ({ status, error: { message: expect.stringContaining(text) } });
  const large = Buffer.concat([
    gzipSync('{"orgworld":"snapshot",'),
    ...Array(257).fill(gzipSync(Buffer.alloc(2 ** 20))),
  ]);
  expect(await upload(path)).toMatchObject(refusal(400, "not an orgworld snapshot"));
  expect(await upload(large)).toMatchObject(refusal(400, "unpacks to more than"));
  expect(await upload(readFileSync(fixture("release-0.1/trial.snapshot")))).toMatchObject(refusal(400, '"pad"'));
  expect(await control("POST", "/worlds", { snapshot: path })).toMatchObject({ status: 400 });
});

test("a server on a snapshot makes more worlds from it, unless a request asks for another company", async () => {
  const { world, path } = await snapshotOf(withTicket);
  const { control } = await serverForTest(["--world", path]);
  const made = async (options) =>
    (await control("GET", `/worlds/${(await control("POST", "/worlds", options)).body.id}`)).body;
  await control("POST", "/worlds/default/clock", { advance: "1h" });
  expect(await made({ rateLimits: true })).toMatchObject({
    fingerprint: world.fingerprint(),
    connection: { now: world.clock.now() },
  });
  expect((await made({ seed: 43 })).fingerprint).toBe((await createWorld({ ...TINY, seed: 43 })).fingerprint());
});

test("a stored world has the systems that it recorded, and options that nobody checks again", async () => {
  const { world, path } = await snapshotOf();
  const text = gunzipSync(readFileSync(path)).toString().replace('"preset":"startup"', '"preset":"gone","retired":1');
  const body = text.slice(0, text.lastIndexOf('["sha256"'));
  writeFileSync(path, gzipSync(`${body}["sha256","${createHash("sha256").update(body).digest("hex")}"]\n`));
  const opened = await openSnapshot(path, { systems: own.systems });
  expect([opened.fingerprint(), "pad" in opened.connect()]).toEqual([world.fingerprint(), false]);
});

test("a trial is served and inspected without its task, which is named when it comes to a grade", async () => {
  const path = join(scratch(), "trial.snapshot");
  await (await createWorld(TINY)).trial(echo).save(path);
  const { connection, control, inspector, stop } = await serverForTest(["--world", path]);
  expect(connection.instruction).toMatch(/^Post word/);
  expect((await (await enter(inspector)).get("/trial")).words).toContain('needs the task "echo"');
  expect((await control("POST", "/worlds/default/grade", {})).body.error.message).toContain('needs the task "echo"');
  expect(await stop()).toMatchObject({ code: 2 });
});
