import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { toPacts } from "orgworld";
import { expect, test } from "vitest";
import { httpFor, smallWorld } from "../support/apis.ts";
import { scratch } from "../support/command.ts";

test("the log keeps the headers that shaped an answer, and no credential", async () => {
  const world = await smallWorld();
  const headers = { "If-Match": '"1"', "user-agent": "test", cookie: "a=b" };
  await httpFor(world).calendar("PATCH", "/calendar/v3/calendars/primary", { summary: "Mine" }, headers);
  await httpFor(world).jira("GET", "/rest/api/3/myself");
  expect(world.requests().map((call) => [call.status, call.headers])).toEqual([
    [412, { "content-type": "application/json; charset=utf-8", "if-match": '"1"' }],
    [200, {}],
  ]);
});

const SECRET = "s3cr3t+Value/9";
const form = (fields) => new URLSearchParams(fields);
const XML = { "content-type": "text/xml" };

function multipart(fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  return body;
}

test.each([
  ["a query", "slack", "GET", `/api/auth.test?${form({ token: SECRET })}`],
  ["a very long query", "slack", "GET", `/api/auth.test?a=${"a".repeat(19_965)}&${form({ token: SECRET })}`],
  ["a form", "slack", "POST", "/api/oauth.v2.access", form({ client_secret: SECRET, code: `${SECRET}!` })],
  ["a code", "calendar", "POST", "/token", form({ grant_type: "authorization_code", code: SECRET })],
  [
    "a password grant",
    "salesforce",
    "POST",
    "/services/oauth2/token",
    form({ grant_type: "password", password: SECRET }),
  ],
  ["a form with no type", "calendar", "POST", "/token", `refresh_token=a b ${SECRET}`],
  ["JSON", "jira", "POST", "/oauth/token", { refresh_token: SECRET, nested: { apiKey: `"${SECRET}` } }],
  ["malformed JSON", "jira", "POST", "/oauth/token", `{"client_secret" : "${SECRET}`],
  ["JSON in a form", "slack", "POST", "/api/auth.test", form({ extra: JSON.stringify({ password: SECRET }) })],
  ["multipart", "slack", "POST", "/api/auth.test", multipart({ token: SECRET, other: "kept" })],
  ["SOAP", "salesforce", "POST", "/services/Soap/u/62.0", `<e><n1:password x="y">${SECRET}</n1:password></e>`, XML],
  ["CDATA", "salesforce", "POST", "/services/Soap/u/62.0", `<sessionId><![CDATA[<${SECRET}]]></sessionId>`, XML],
  [
    "a batch",
    "calendar",
    "POST",
    "/batch/calendar/v3",
    `--b\r\n\r\nGET /x\r\nAuthorization: Bearer ${SECRET}\r\n--b--`,
  ],
  ["a composite", "salesforce", "POST", "/services/data/v62.0/composite", { url: `/x?access_token=${SECRET}` }],
  ["an echo", "slack", "POST", "/api/api.test", form({ password: SECRET, foo: SECRET })],
  [
    "an echo in an error",
    "jira",
    "GET",
    `/rest/api/3/search/jql?${form({ jql: `project = "${SECRET}" x`, api_token: SECRET })}`,
  ],
  ["a header's echo", "slack", "POST", "/api/auth.test", { a: SECRET }, { authorization: `Bearer ${SECRET}` }],
  ["a vendor's shape", "slack", "GET", `/api/users.info?user=${["xoxb", "1234567890", "s3cr3t"].join("-")}`],
])("a real credential in %s reaches no log, snapshot or contract", async (_kind, system, ...call) => {
  const world = await smallWorld();
  await httpFor(world)[system](...call);
  const file = join(scratch(), "snapshot");
  await world.save(file);
  expect(world.requests()).toHaveLength(1);
  expect(JSON.stringify([world.requests(), toPacts(world.requests())])).not.toContain("s3cr3t");
  expect(gunzipSync(readFileSync(file)).includes("s3cr3t")).toBe(false);
});

test("a tool's refused input is logged without its credentials", async () => {
  const world = await smallWorld();
  const input = { password: 123_456, jql: world.connect().jira.token };
  await world.tools({ systems: ["jira"] })[0].execute(input);
  expect(world.requests()[0].body).toBe('{"password":"TOKEN","jql":"TOKEN"}');
});

test("cursors, codes and talk of passwords stay in the log", async () => {
  const world = await smallWorld();
  const path = "/rest/api/3/search/jql?nextPageToken=abcdefgh&syncToken=abcdefgh&code=E100&key=SUP";
  const body = { text: "My <token> or password: forgotten. Set password=", code: "E100", token_type: "bearer" };
  await httpFor(world).jira("POST", path, body);
  expect(world.requests()).toMatchObject([{ url: path, body: JSON.stringify(body) }]);
});

test.each(["xoxb-", "ya29.", "eyJ", "token="])("a body of 15 MB that starts with %s is answered", async (start) => {
  const { status } = await httpFor(await smallWorld()).jira("POST", "/rest/api/3/nothing", start + "a".repeat(15e6));
  expect(status).toBe(404);
});
