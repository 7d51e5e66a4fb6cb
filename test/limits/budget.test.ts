import { column, defineEndpoint, defineSystem, defineTable, defineTool } from "orgworld";
import { expect, test } from "vitest";
import { z } from "zod";
import { times } from "../slack/support.ts";
import { httpFor, smallWorld } from "../support/apis.ts";
import { measured } from "./measured.ts";

const MEGABYTE = 1024 * 1024;
const notes = defineTable("notes", { text: column.text() });
const post = (name, body, handle) => defineEndpoint({ name, method: "POST", path: `/${name}`, body, handle });
const job = z.object({ count: z.int(), length: z.int().default(1), character: z.string().default("a") });

function write({ db, body: { count, length, character } }) {
  const text = character.repeat(length);
  for (let index = 0; index < count; index++) db.insert(notes, { text });
}

const pad = defineSystem({
  name: "pad",
  tables: [notes],
  endpoints: [
    post("write", job, write),
    post("read", job, ({ db, body }) => {
      write({ db, body: { ...body, count: 1000 } });
      for (let index = 0; index < body.count; index++) db.all(notes);
    }),
    post("answer", job, ({ db, body }) => {
      write({ db, body: { ...body, count: 1 } });
      return Array(body.count).fill(db.all(notes)[0]);
    }),
    post("ignore", job, (call) => {
      try {
        write(call);
      } catch {
        return { ok: true };
      }
    }),
    post("tag", z.object({ tags: z.array(z.string().min(2)), more: z.record(z.string(), z.int()) }), () => ({})),
  ],
  tools: [
    defineTool({
      name: "pad_fill",
      description: "Writes 8,000 notes, several times.",
      input: z.object({ rounds: z.int(), more: z.record(z.string(), z.unknown()).optional() }),
      async run({ rounds }, api) {
        for (let round = 0; round < rounds; round++) await api.call("POST", "/write", { body: { count: 8000 } });
      },
    }),
  ],
});

async function padded() {
  const world = await smallWorld({ systems: [pad] });
  const http = httpFor(world);
  const { url, token } = http.connection.mcp;
  const headers = {
    authorization: `Bearer ${token}`,
    "content-type": "application/json",
    accept: "application/json, text/event-stream",
  };
  const mcp = (body) => http.connection.fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  return { world, http, mcp, fill: world.tools().find(({ name }) => name === "pad_fill").execute };
}

const filling = (id, input) => ({
  jsonrpc: "2.0",
  id,
  method: "tools/call",
  params: { name: "pad_fill", arguments: input },
});

test.for([
  ["/pad/write", { count: 1e9 }, "20000 rows written"],
  ["/pad/write", { count: 100, length: MEGABYTE }, "(bytes written|steps of work)"],
  ["/pad/read", { count: 1e9 }, "steps of work"],
  ["/pad/answer", { count: 1e5, length: MEGABYTE }, "20971520 bytes of answer"],
  ["/pad/answer", { count: 6, length: MEGABYTE, character: "\u0001" }, "20971520 bytes of answer"],
  ["/pad/ignore", { count: 1e9 }, "20000 rows written"],
])("a system of one's own has the budget: %s %j", async ([path, body, limit], { task }) => {
  const { world, http } = await padded();
  const refused = await measured(task.name, () => http.pad("POST", path, body));
  expect([refused.status, refused.body.error.message]).toEqual([400, expect.stringMatching(limit)]);
  expect(world.journal()).toEqual([]);
  expect(world.requests()[0].unsupported).toBe(refused.body.error.message);
  expect((await http.pad("POST", path, { count: 2 })).status).toBeLessThan(300);
});

test("the calls of one tool share a budget, and so do the tools in one MCP request", async () => {
  const { world, mcp, fill } = await padded();
  expect((await fill({ rounds: 1000 })).error).toContain("20000 rows written");
  expect(world.notes.all()).toHaveLength(16_000);
  world.reset();
  const answer = await mcp(times(100, (id) => filling(id, { rounds: 1 })));
  expect((await answer.text()).match(/"isError":false/g)).toHaveLength(2);
  expect(world.notes.all()).toHaveLength(16_000);
});

test.for([
  ["items of the wrong type", { tags: Array(390_000).fill(0), more: {} }],
  ["items that are too short", { tags: Array(390_000).fill(""), more: {} }],
  ["keys", { tags: [], more: Object.fromEntries(times(9000, (index) => [`key${index}`, ""])) }],
])("a refusal names only the first of many wrong %s", async ([, body], { task }) => {
  const { http } = await padded();
  const {
    status,
    body: { error },
  } = await measured(task.name, () => http.pad("POST", "/pad/tag", body));
  expect([status, error.code]).toEqual([400, "invalid-input"]);
  expect(error.message.split("; ").length).toBeLessThanOrEqual(20);
});

const FORM = "application/x-www-form-urlencoded";
const PART = '--b\r\nContent-Disposition: form-data; name="a"\r\n\r\n\r\n';

test.for([
  ["400000 values", "", "application/json", () => `{"text":[${"0,".repeat(7e6)}0]}`],
  ["200000 objects, lists and keys", "", "application/json", () => `{"text":[${"{},".repeat(2e5)}0]}`],
  ["10000 keys", "", "application/json", () => `{${times(20_000, (key) => `"${key}":0`).join()}}`],
  ["100 levels", "", "application/json", () => "[".repeat(15 * MEGABYTE)],
  ["10000 fields", "", FORM, () => "a&".repeat(MEGABYTE)],
  ["10000 items", "", FORM, () => `users=${"a,".repeat(MEGABYTE)}`],
  ["4194304 characters", "", FORM, () => `text=${"+".repeat(15 * MEGABYTE)}`],
  ["1000 parts", "", "multipart/form-data; boundary=b", () => `${PART.repeat(200_000)}--b--`],
  ["131072 characters", `?${"a&".repeat(100_000)}`, FORM, () => ""],
])("input past %s is refused unparsed, as a gap", async ([limit, query, type, makeBody], { task }) => {
  const { world, http } = await padded();
  const body = makeBody();
  const send = () => http.slack("POST", `/api/conversations.open${String(query)}`, body, { "content-type": type });
  const { ok, response_metadata } = (await measured(task.name, send)).body;
  expect([ok, response_metadata.messages]).toEqual([false, [expect.stringContaining(limit)]]);
  expect(world.requests()[0].unsupported).toContain(limit);
});

test("brackets and commas inside a text do not count", async () => {
  const { http } = await padded();
  const tags = ["\\", '\\"[{,:'.repeat(401_000)].map((text) => text + text);
  expect((await http.pad("POST", "/pad/tag", { tags, more: {} })).status).toBe(200);
});

test("MCP and a tool's JSON text have the same limits on input", async ({ task }) => {
  const { world, mcp, fill } = await padded();
  const more = { list: Array(500_000).fill(0) };
  const response = await measured(task.name, () => mcp(filling(1, { rounds: 0, more })));
  expect([response.status, await response.json()]).toEqual([413, { error: "JSON may have at most 400000 values." }]);
  expect(await fill({ rounds: 0, more: JSON.stringify(more) })).toEqual({
    error: "JSON may have at most 400000 values.",
  });
  expect(world.requests()[0].unsupported).toBe("JSON may have at most 400000 values.");
});

test("the log leaves out a long body with its secrets, and keeps its room for later calls", async () => {
  const { world, http } = await padded();
  const long = { channel: "#general", password: "hunter2-secret", text: "hunter2-secret ".repeat(200_000) };
  for (const body of [long, long, long, { channel: "#general", text: "Short" }])
    await http.slack("POST", "/api/chat.postMessage", body);
  const [first, second, , last] = world.requests();
  expect(first).toMatchObject({
    ok: true,
    truncated: true,
    body: null,
    answer: { ok: true },
    bodyDigest: expect.any(String),
  });
  expect(second.bodyDigest).toBe(first.bodyDigest);
  expect(last).toMatchObject({ truncated: false, answer: { ok: true } });
});

test("a token is masked in a body that is full of what starts one", async ({ task }) => {
  const { world, http } = await padded();
  const { token } = http.connection.slack;
  const starts = "ow1-".repeat(200_000);
  await measured(task.name, () => http.slack("POST", "/api/auth.test", { note: `${starts} ow1-${token} ${token}` }));
  expect(world.requests()[0].body.slice(starts.length)).toMatch(/ TOKEN TOKEN"}$/);
});
