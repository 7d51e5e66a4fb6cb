import { expect, test } from "vitest";
import { httpFor, smallWorld } from "../support/apis.ts";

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
