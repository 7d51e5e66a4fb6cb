import { validate } from "@readme/openapi-parser";
import { expect, test } from "vitest";
import { httpFor, smallWorld } from "../support/apis.ts";

const world = await smallWorld();
const http = httpFor(world);

test.each(["slack", "jira", "calendar", "salesforce"])(
  "%s's document is valid, and every operation in it is served",
  async (system) => {
    const { body: document } = await http[system]("GET", `/openapi/${system}.json`);
    expect(await validate(structuredClone(document), { resolve: { external: false } })).toMatchObject({ valid: true });
    expect(document.servers).toEqual([{ url: http.connection.url }]);
    for (const [path, item] of Object.entries(document.paths)) {
      for (const [method, { operationId, summary }] of Object.entries(item)) {
        expect(summary, operationId).toMatch(/ .*\.$/);
        await http[system](method.toUpperCase(), path.replace("{field}", "Key__c").replace(/\{\w+\}/g, "1"));
        expect(world.requests().at(-1).operation.replaceAll(".", "_")).toBe(operationId);
        world.reset();
      }
    }
  },
);

test("a document gives each input its type", async () => {
  const { body: slack } = await http.slack("GET", "/openapi/slack.json");
  expect(
    slack.paths["/api/conversations.history"].post.requestBody.content["application/x-www-form-urlencoded"].schema,
  ).toMatchObject({
    required: ["channel"],
    properties: { channel: { type: "string" }, limit: { type: "integer" }, inclusive: { type: "boolean" } },
  });
  const { body: calendar } = await http.calendar("GET", "/openapi/calendar.json");
  expect(calendar.paths["/calendar/v3/calendars/{calendarId}/events"].get.parameters).toContainEqual({
    name: "singleEvents",
    in: "query",
    required: false,
    schema: { type: "boolean" },
  });
  expect(world.requests()).toEqual([]);
});
