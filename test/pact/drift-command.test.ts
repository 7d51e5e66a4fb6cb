// Each case starts processes of its own, which is too slow for the main suite.
import { readFileSync, writeFileSync } from "node:fs";
import { extendSystem } from "orgworld";
import { expect, onTestFinished, test } from "vitest";
import { drift, environmentFor, scratch } from "../drift/support.ts";
import { httpFor, smallWorld } from "../support/apis.ts";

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

test("the sandbox's own words are neither printed nor kept, as values or as keys", async () => {
  const project = (_call, original) => ({
    ...original().body,
    roles: { Okafor_Approvers: "x" },
    properties: { dana: 1 },
  });
  const systems = [extendSystem("jira", { replace: { "project.get": project } })];
  const statusIs = async (value) => {
    const faults = [{ system: "jira", operation: "issue.get", kind: "drift", field: "status.name", value }];
    return environmentFor((await served({ systems, faults })).apis, ["jira"]);
  };
  const [env, file] = [await statusIs("Waiting on Dana Okafor"), scratch()];
  const [plain, json] = await Promise.all([
    drift(["--keep", file("kept.json")], { ...env, ...SECRET }),
    drift(["--json"], env),
  ]);
  const kept = readFileSync(file("kept.json"), "utf8");
  expect([plain.code, plain.stdout]).toEqual([1, expect.stringMatching(/new-value +issue.get +fields.status.name/)]);
  expect(plain.stdout + json.stdout + kept).not.toMatch(/okafor|"dana"/i);
  expect(kept).toContain('"displayName"');

  // A known status hides no other, whether the report spells it out or not.
  writeFileSync(file("new.json"), json.stdout);
  writeFileSync(file("old.json"), json.stdout.replace(/\(not shown, \w+\)/g, "Waiting on Dana Okafor"));
  const parked = await statusIs("parked");
  const runs = await Promise.all([
    drift(["--known", file("new.json")], env),
    drift(["--known", file("old.json")], env),
    drift(["--known", file("new.json")], parked),
  ]);
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 1]);
  expect(runs[2].stdout).not.toContain("parked");
});

test("operations that were not compared are no pass, until a report accepts them", async () => {
  const [{ apis }, file] = [await served(), scratch()];
  const narrow = await (await smallWorld()).serve({ scopes: { slack: ["team:read"] } });
  onTestFinished(narrow.close);
  const env = environmentFor(narrow, ["slack"]);
  const { text } = await httpFor(await smallWorld()).slack("GET", "/api/team.info");
  const entry = {
    request: { method: "GET", url: `${apis.url}/api/team.info` },
    response: { status: 200, content: { text } },
  };
  writeFileSync(file("one.har"), JSON.stringify({ log: { entries: [entry] } }));
  const [live, recorded, json] = await Promise.all([
    drift([], env),
    drift(["--har", file("one.har")]),
    drift(["--json"], env),
  ]);
  expect([live, recorded]).toMatchObject([
    {
      code: 2,
      stdout: expect.stringContaining("compared 2 of 10"),
      stderr: expect.stringContaining("8 operations could not"),
    },
    {
      code: 2,
      stdout: expect.stringContaining("compared 1 of 10"),
      stderr: expect.stringContaining("9 operations could not"),
    },
  ]);
  expect(live.stdout + recorded.stdout).not.toContain("No drift");
  writeFileSync(file("known.json"), json.stdout);
  expect(await drift(["--known", file("known.json")], env)).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("No drift in what was compared."),
  });
});
