import { writeFileSync } from "node:fs";
import { createPseudonymiser, readHarTours, readTargets } from "@orgworld/contracts";
import { describe, expect, test } from "vitest";
import { httpFor, smallWorld } from "../support/apis.ts";
import { lines, reportOn, scratch, stub, systems, tourAt } from "./support.ts";

const token = "correct-horse-battery";
const tourOfStub = ({ url }, name = "slack") => tourAt({ [name]: { url, token } }, name, fetch);

test.each([
  [{ SLACK_TOKEN: token }, /SLACK_URL is not set/],
  [{ JIRA_URL: "http://127.0.0.1:1" }, /JIRA_TOKEN is not set/],
  [{ SLAK_URL: "http://127.0.0.1:1" }, /No variable is called ORGWORLD_DRIFT_SLAK_URL/],
  [{ SLACK_URL: token, SLACK_TOKEN: token }, /must be a URL/],
  [{ SLACK_URL: `https://me:${token}@slack.example`, SLACK_TOKEN: token }, /no user, password/],
  [{ SLACK_URL: "http://slack.example", SLACK_TOKEN: token }, /in the clear/],
  [{ SLACK_URL: "http://127.0.0.1:1", SLACK_TOKEN: `${token}\nx` }, /the token alone/],
])("the environment %j is refused without a quote", (given, message) => {
  const read = () =>
    readTargets(
      Object.fromEntries(Object.entries(given).map(([name, value]) => [`ORGWORLD_DRIFT_${name}`, value])),
      systems,
    );
  expect(read).toThrow(message);
  expect(read).not.toThrow(token);
});

test("a redirect is not followed", async () => {
  const elsewhere = await stub(() => [200, { ok: true }]);
  const tour = await tourOfStub(await stub(() => [302, "", { location: elsewhere.url }]));
  expect([tour.stopped, elsewhere.seen]).toEqual([expect.stringContaining("never followed"), []]);
});

test("Retry-After is waited for, within a bound", async () => {
  const service = await stub((_request, count) =>
    count === 2 ? [200, { ok: true }] : [429, "", { "retry-after": count === 1 ? "1" : "3600" }],
  );
  const { samples, stopped } = await tourOfStub(service);
  expect(service.seen.map(({ url }) => url)).toEqual(["/api/auth.test", "/api/auth.test", "/api/team.info"]);
  expect(service.seen[1].at - service.seen[0].at).toBeGreaterThanOrEqual(1000);
  expect([samples.length, stopped]).toEqual([1, "team.info: rate limited for more than 90 seconds"]);
});

test.each([
  ["lasting limit", [429, "", { "retry-after": "0" }], /after 3 tries/],
  ["huge answer", [200, `"${"x".repeat(17 * 1024 * 1024)}"`], /larger than/],
  ["deep answer", [200, "[".repeat(5000) + "]".repeat(5000)], /not a JSON object or list/],
  ["sign-in page", [200, `<html>${token}`], /not a JSON object or list$/],
  ["refusal that echoes the token", [200, { ok: false, error: token }], /: refused$/],
])("a %s stops the calls", async (_, answer, message) => {
  expect((await tourOfStub(await stub(() => answer))).stopped).toMatch(message);
});

test("an echoed credential is dropped as the answer comes in", async () => {
  const service = await stub(({ headers }) => [200, { ok: true, [token]: 1, echo: headers.authorization }]);
  const tour = await tourOfStub(service);
  expect(tour.samples[0].answer.echo).toBe("Bearer [credential]");
  expect(JSON.stringify([{ ...tour, vendor: null }, await reportOn([tour])])).not.toContain(token);
});

test("an id from the service cannot lead to another operation", async () => {
  const issues = ["../../logout", "createmeta", "1?x=1", "77"].map((id) => ({ id }));
  const service = await stub(() => [200, { issues }]);
  await tourOfStub(service, "jira");
  const asked = service.seen.map(({ url }) => url).filter((url) => /\/issue\/[^/]*$|logout/.test(url));
  expect(asked).toEqual(["/rest/api/3/issue/77"]);
});

test("pseudonyms need a secret, and depend on it", async () => {
  await expect(createPseudonymiser("short")).rejects.toThrow(/ORGWORLD_DRIFT_SECRET must hold/);
  const value = { text: "Ask Zoë Müller (Zoe@corp.example) or 李雷", "zoe@corp.example": 4155550100 };
  const first = (await createPseudonymiser("the first of two secrets"))(value, new Set(["text"]));
  expect(JSON.stringify(first)).not.toMatch(/zoë|müller|corp|李|4155550100/i);
  expect(first.text).toContain(Object.keys(first)[1]);
  expect((await createPseudonymiser("the second of two secrets"))(value, new Set(["text"]))).not.toEqual(first);
});

describe("a HAR file", () => {
  const CALLS: [string, string, string, object?][] = [
    ["slack", "POST", "/api/conversations.list?types=im,public_channel"],
    ["slack", "POST", "/api/users.list?include_locale=true"],
    ["slack", "GET", "/api/emoji.list"],
    ["jira", "GET", "/rest/api/2/issue/OPS-1?expand=changelog,names"],
    ["jira", "GET", "/rest/api/2/search/jql?jql=project=OPS&fields=*all"],
    ["jira", "POST", "/rest/api/3/search/jql", { jql: "project = OPS", fields: ["summary"] }],
    ["calendar", "GET", "/calendar/v3/calendars/primary/events?fields=items(id,summary)"],
    [
      "salesforce",
      "GET",
      "/services/data/v60.0/query?q=select Name, Owner.Name, (select Id from Contacts) from account",
    ],
  ];

  async function recording(faults) {
    const http = httpFor(await smallWorld({ seed: 1, faults }));
    const entries = [{ request: { method: "GET", url: "data:," } }];
    for (const [system, method, path, body] of CALLS) {
      const { status, text } = await http[system](method, path, body);
      const headers = [{ name: "Authorization", value: `Basic ${btoa(`me:${token}`)}` }];
      const content = { text: Buffer.from(text).toString("base64"), encoding: "base64" };
      const request = {
        method,
        url: `https://sandbox.example${path}`,
        headers,
        postData: { text: JSON.stringify(body) },
      };
      entries.push({ request, response: { status, content } });
    }
    const file = scratch()("calls.har");
    writeFileSync(file, `\uFEFF${JSON.stringify({ log: { entries } })}`);
    return reportOn(await readHarTours(file, systems));
  }

  test("shows no drift in calls that chose their own fields and versions", async () => {
    const report = await recording([]);
    expect(lines(report)).toEqual([]);
    expect(report.systems.map(({ compared }) => compared.length)).toEqual([2, 2, 1, 1]);
    expect(report.systems[0].skipped).toEqual([
      { operation: "emoji.list", reason: "it is not among those that are compared" },
    ]);
  });

  test("shows drift, and no credential", async () => {
    const report = await recording([
      { system: "salesforce", kind: "drift", field: "records.Name", value: 1 },
      { system: "jira", operation: "issue.get", kind: "drift", field: "status.name", value: token },
    ]);
    expect(lines(report)).toEqual([
      "new-value issue.get fields.status.name (not shown, 782a)",
      "retyped query Account records[].Name number",
    ]);
  });

  test.each([
    [" ", /it is empty/],
    ['{"log": {"entries": []}}', /no entry's method and URL/],
    [`{"log": ${token}}`, /it is not valid JSON/],
    [`{"log": {"entries": [{"request": "${token}"}]}}`, /it is not a HAR file: log.entries.0.request/],
  ])("that holds %s is refused without a quote", async (text, message) => {
    const file = scratch()("bad.har");
    writeFileSync(file, text);
    const error = await readHarTours(file, systems).catch((thrown) => thrown);
    expect(error.message).toMatch(message);
    expect(error.message).not.toContain("horse");
  });
});
