import { expect, onTestFinished, test, vi } from "vitest";
import { Reader } from "../../packages/store/src/db/reader.ts";
import { sdks } from "../support/apis.ts";
import { lab, message, V2, V3 } from "./site.ts";

const UNBOUNDED = message("Unbounded JQL queries are not allowed here. Please add a search restriction to your query.");
const BAD_TOKEN = message("The provided next page token is invalid or expired.");
const BAD_SIZE = message("The max results parameter has to be between 1 and 5,000.");

test.for([
  ["GET", V2],
  ["POST", V3],
])("%s %s/search is gone", async ([method, api]) => {
  const { status, body } = await (
    await lab()
  ).call(method, `${api}/search?jql=project=LAB`, method === "POST" ? {} : undefined);
  expect([status, body.errorMessages[0]]).toEqual([
    410,
    expect.stringContaining("Please migrate to the /rest/api/3/search/jql API"),
  ]);
});

test("with legacySearch, the old endpoint counts, pages by offset and refuses what does not exist", async () => {
  const { get, ticket } = await lab({ legacySearch: true });
  [1, 2, 3].forEach(() => ticket());
  expect(await get("/search?jql=project=LAB ORDER BY key&startAt=2")).toMatchObject({
    total: 3,
    startAt: 2,
    issues: [{ key: "LAB-3", fields: { summary: "A ticket" } }],
  });
  expect(await get("/search?jql=project=LAB&maxResults=0")).toMatchObject({ total: 3, issues: [] });
  expect(await get("/search?jql=project=NOPE")).toEqual({
    errorMessages: ["The value 'NOPE' does not exist for the field 'project'."],
    warningMessages: [],
  });
});

test.for([undefined, "", "ORDER BY created"])("the query %j is unbounded", async (jql) => {
  const { search, call } = await lab();
  expect(await search(jql)).toMatchObject({ status: 400, body: UNBOUNDED });
  expect((await call("POST", `${V3}/search/approximate-count`, { jql })).body).toEqual(UNBOUNDED);
});

test("a search gives only the fields that it is asked for", async () => {
  const { get, ticket } = await lab();
  ticket();
  const first = async (fields) => (await get(`/rest/api/latest/search/jql?jql=project=LAB${fields}`)).issues[0];
  expect(Object.keys(await first(""))).toEqual(["id"]);
  expect(await first("&fields=key")).not.toHaveProperty("fields");
  expect((await first("&fields=summary,Status,nosuch")).fields).toEqual({ summary: "A ticket" });
  expect((await first("&fields=*navigable")).fields).not.toHaveProperty("comment");
  expect(
    Object.keys((await first("&fields=*all,-summary")).fields).filter((name) => /^(summary|comment)$/.test(name)),
  ).toEqual(["comment"]);
});

test("pages have a token and no total, ignore startAt, and hold at most 100 issues with fields", async () => {
  const { world, get, search, ticket } = await lab();
  for (let count = 0; count < 101; count++) ticket();
  const first = (await search("project = LAB", { fields: ["summary"] })).body;
  expect([Object.keys(first), first.issues.length]).toEqual([["issues", "nextPageToken", "isLast"], 100]);
  const last = (await search("project = LAB", { nextPageToken: first.nextPageToken })).body;
  expect(last).toEqual({ issues: [expect.objectContaining({ key: "LAB-1" })], isLast: true });
  expect((await search("project = LAB")).body.issues).toHaveLength(101);
  expect((await get("/search/jql?jql=project=LAB&startAt=50")).issues).toEqual(
    first.issues.slice(0, 50).map(({ id }) => ({ id })),
  );
  expect(await (await sdks(world)).jira.issueSearch.countIssues({ jql: "project = LAB" })).toEqual({ count: 101 });
});

test("a token serves one query for seven days, and is checked before the size and the query", async () => {
  const { world, search, ticket } = await lab();
  const [, second] = [ticket(), ticket()];
  const { nextPageToken } = (await search("project = LAB", { maxResults: 1 })).body;
  expect((await search("project=LAB", { nextPageToken })).body).toEqual(BAD_TOKEN);
  expect((await search("", { nextPageToken: "junk", maxResults: 0 })).body).toEqual(BAD_TOKEN);
  for (const maxResults of [0, 5001])
    expect((await search("", { nextPageToken: "", maxResults })).body).toEqual(BAD_SIZE);
  world.as(world.actor).deleteTicket(second);
  expect((await search("project = LAB", { nextPageToken })).body.issues).toMatchObject([{ key: "LAB-1" }]);
  world.clock.advance("8d");
  expect((await search("project = LAB", { nextPageToken })).body).toEqual(BAD_TOKEN);
});

test.for([{ startAt: 0 }, { maxResults: "many" }, { fields: "summary" }])(
  "a search's body may not have %j",
  async (more) => {
    expect((await (await lab()).search("project = LAB", more)).body).toEqual(
      message("Invalid request payload. Refer to the REST API documentation and try again."),
    );
  },
);

test("a POST reads no query string", async () => {
  expect((await (await lab()).call("POST", `${V3}/search/jql?jql=project=LAB`, {})).body).toEqual(UNBOUNDED);
});

test("a query's length, nesting, sort fields, properties and reconciled issues are limited", async () => {
  const { search } = await lab();
  const statuses = async (limit, send) => [(await send(limit)).status, (await send(limit + 1)).status];
  const list = (length, item) => Array.from({ length }, () => item);
  expect([
    await statuses(65_000, (length) => search("project = LAB".padEnd(length))),
    await statuses(100, (depth) => search(`${"(".repeat(depth)}project = LAB${")".repeat(depth)}`)),
    await statuses(100, (depth) => search(`${"NOT ".repeat(depth)}project = LAB`)),
    await statuses(7, (count) => search(`project = LAB ORDER BY ${list(count, "key").join()}`)),
    await statuses(5, (count) => search("project = LAB", { properties: list(count, "a") })),
    await statuses(50, (count) => search("project = LAB", { reconcileIssues: list(count, 1) })),
  ]).toEqual(list(6, [200, 400]));
});

test.for([
  "key = LAB-1",
  "id in (ID)",
  "project = LAB",
  "assignee = currentUser()",
  "parent = LAB-1",
  "sprint = SPRINT",
  "status = 'To Do' AND (key = LAB-1 OR component = Engine) AND project in (LAB, SUP)",
])("%s reads only the tickets that an index gives", async (jql) => {
  const { world, keys, ticket, omar, sprint, component } = await lab();
  const epic = ticket({ type: "Epic" });
  ticket({ parent: epic, assignee: omar, sprint, components: [component] });
  for (let count = 0; count < 50; count++) ticket({ project: "SUP" });
  const spies = ["all", "where", "get", "row"].map((method) => vi.spyOn(Reader.prototype, method));
  onTestFinished(() => void vi.restoreAllMocks());
  const read = () =>
    new Set(
      spies
        .flatMap(({ mock }) => mock.results.flatMap(({ value }) => value ?? []))
        .map(({ id }) => id)
        .filter((id) => id.startsWith("tickets:")),
    ).size;
  const found = await keys(
    jql.replace("ID", String(9999 + Number(epic.id.split(":")[1]))).replace("SPRINT", `"${sprint.name}"`),
  );
  expect(found.length).toBeGreaterThan(0);
  expect(read()).toBeLessThanOrEqual(2);
  await keys("status = 'To Do'");
  expect(read()).toBe(world.tickets.all().length);
});
