// Each case starts processes of its own, which is too slow for the main suite.
import { readFileSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { drift, environmentFor, scratch } from "../seams/support.ts";
import { smallWorld } from "../support/apis.ts";

const SECRET = { ORGWORLD_DRIFT_SECRET: "sixteen or more characters" };

async function served(options) {
  const world = await smallWorld(options);
  const apis = await world.serve();
  onTestFinished(apis.close);
  return { world, apis };
}

test("a second orgworld with another seed shows no drift, is only read, and is kept under pseudonyms", async () => {
  const [{ world, apis }, file] = [await served({ seed: 1 }), scratch()];
  const { code, stdout, stderr } = await drift(["--keep", file("kept.json")], { ...environmentFor(apis), ...SECRET });
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/^(\w+: compared \d+ operations\n){4}No drift.\n$/);
  expect([world.journal(), new Set(world.requests().map(({ method }) => method))]).toEqual([[], new Set(["GET"])]);

  const text = readFileSync(file("kept.json"), "utf8");
  const real = world.people.where({ kind: "staff" }).flatMap(({ name, email }) => [name, email]);
  expect([...real, apis.slack.token].filter((value) => text.toLowerCase().includes(value.toLowerCase()))).toEqual([]);
  const answerTo = (operation) => JSON.parse(text).answers.find((each) => each.operation === operation).answer;
  const { emailAddress: email, displayName: name } = answerTo("user.myself");
  expect(email).toMatch(/@pseudonym\.example$/);
  expect(answerTo("calendars.get").id).toBe(email);
  expect(answerTo("users.list").members.find(({ profile }) => profile.email === email).real_name).toBe(name);
  expect(answerTo("query User").records.find(({ Email }) => Email === email).Name).toBe(name);
});

test("drift exits with 1 and is named, and a later run can take it as known", async () => {
  const faults = [{ system: "slack", operation: "team.info", kind: "drift", field: "domain", rename: "slug" }];
  const [env, file] = [environmentFor((await served({ faults })).apis, ["slack"]), scratch()];
  const { code, stdout } = await drift(["--json"], env);
  expect([code, JSON.parse(stdout).findings]).toEqual([
    1,
    [
      { system: "slack", operation: "team.info", kind: "missing", path: "team.domain", ours: "string", theirs: null },
      { system: "slack", operation: "team.info", kind: "extra", path: "team.slug", ours: null, theirs: "string" },
    ],
  ]);
  writeFileSync(file("known.json"), stdout);
  expect(await drift(["--known", file("known.json")], env)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("2 known already"),
  });
});

test("no target is misuse, and a refused credential is no pass", async () => {
  const env = { ...environmentFor((await served()).apis, ["slack"]), ORGWORLD_DRIFT_SLACK_TOKEN: "not-the-token" };
  expect(await Promise.all([drift([]), drift([], env)])).toMatchObject([
    { code: 2, stdout: "", stderr: expect.stringContaining("There is no default") },
    {
      code: 2,
      stdout: expect.stringContaining("auth.test: invalid_auth"),
      stderr: "error: Nothing could be compared.\n",
    },
  ]);
});
