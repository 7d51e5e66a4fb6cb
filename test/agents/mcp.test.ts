import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { defineEndpoint, defineSystem, defineTool, z } from "orgworld";
import { expect, onTestFinished, test, vi } from "vitest";
import { smallWorld } from "../support/apis.ts";
import { COMMAND, orgworld, scratch } from "../support/command.ts";
import { connected, overHttp, REVISIONS, signedIn } from "../support/mcp.ts";
import { kickoffWith } from "../support/tools.ts";

const company = await smallWorld();

async function served(options) {
  const trial = company.trial("kickoff");
  const apis = await trial.serve(options);
  onTestFinished(apis.close);
  return { trial, apis };
}

function overStdio(flags, env, options) {
  return connected(
    new StdioClientTransport({ command: process.execPath, args: [COMMAND, "mcp", ...flags], env }),
    options,
  );
}

test.each(Object.entries(REVISIONS))(
  "the official client solves the kickoff over HTTP in revision %s",
  async (revision, options) => {
    const { trial, apis } = await served();
    const { client, use } = await overHttp(apis.mcp, options);
    expect(client.getNegotiatedProtocolVersion()).toBe(revision);
    expect((await client.listTools()).tools).toEqual(trial.tools().map(({ execute: _execute, ...listing }) => listing));
    expect(trial.grade({ answer: await kickoffWith(use, trial.instruction) }).pass).toBe(true);
    expect(await client.callTool({ name: "jira_get_issue", arguments: { issue_key: "NO-1" } })).toMatchObject({
      isError: true,
    });
    await expect(client.callTool({ name: "jira_serch" })).rejects.toThrow('Did you mean "jira_search"?');
  },
);

test("each system has an endpoint of its own, and the connection's scopes hold there", async () => {
  const { apis } = await served({ scopes: { slack: [] } });
  const { client, use } = await overHttp({ ...apis.mcp, url: `${apis.mcp.url}/slack` });
  expect((await client.listTools()).tools.every(({ name }) => name.startsWith("slack_"))).toBe(true);
  expect((await use("slack_search_channels", {})).error).toContain("missing_scope");
});

test.each(["", "/calendar"])(
  "a client with no token finds its way through OAuth at /mcp%s, and refreshes",
  async (path) => {
    const { trial, apis } = await served();
    const { use, kept } = await signedIn(apis.mcp.url + path);
    expect(trial.requests()).toEqual([]);
    const { access_token: first } = kept.tokens;
    const later = trial.clock.advance("2h");
    expect(await use("calendar_get_current_time", {})).toMatchObject({ now: later });
    expect(kept.tokens.access_token).not.toBe(first);
    expect(trial.requests()).toMatchObject([{ actor: trial.asker.id }]);
  },
);

test("no other credential opens MCP, and no web page may call it", async () => {
  const { trial, apis } = await served();
  const post = (headers) => fetch(apis.mcp.url, { method: "POST", headers, body: "{}" });
  for (const token of [
    apis.slack.token,
    apis.mcp.oauth.clientId,
    apis.mcp.oauth.refreshToken,
    trial.fork().connect().mcp.token,
  ]) {
    const response = await post({ authorization: `Bearer ${token}` });
    expect(response.status).toBe(401);
    expect(response.headers.get("www-authenticate")).toContain(
      `resource_metadata="${apis.url}/.well-known/oauth-protected-resource/mcp"`,
    );
  }
  expect((await post({ authorization: `Bearer ${apis.mcp.token}`, origin: "https://page.example" })).status).toBe(403);
});

test.each(Object.entries(REVISIONS))(
  "over stdio in revision %s, it attaches to a running world, which is then graded",
  async (revision, options) => {
    const { trial, apis } = await served();
    const { client, use } = await overStdio([], { ORGWORLD_CONNECTION: JSON.stringify(apis) }, options);
    expect(client.getNegotiatedProtocolVersion()).toBe(revision);
    expect(trial.grade({ answer: await kickoffWith(use, trial.instruction) }).pass).toBe(true);
    expect(trial.requests()[0].tool).toBe("jira_search");
  },
);

test("over stdio, it takes a connection from a file, or makes a world of its own", async () => {
  const file = join(scratch(), "connection.json");
  writeFileSync(
    file,
    `\uFEFF${JSON.stringify({ connection: (await served()).apis }, null, 2).replaceAll("\n", "\r\n")}`,
  );
  for (const flags of [
    ["--attach", file],
    ["--preset", "startup"],
  ]) {
    const { client, use } = await overStdio([...flags, "--system", "calendar"]);
    expect((await client.listTools()).tools).toHaveLength(company.tools({ systems: ["calendar"] }).length);
    expect(await use("calendar_get_current_time", {})).toMatchObject({ now: company.clock.now() });
  }
});

test("over stdio, --strict lists the schemas in strict form", async () => {
  const { client } = await overStdio(["--strict"], { ORGWORLD_CONNECTION: JSON.stringify((await served()).apis) });
  const { tools } = await client.listTools();
  expect(new Set(tools.map(({ inputSchema }) => inputSchema.additionalProperties))).toEqual(new Set([false]));
});

test("over stdio, a call outlasts every time limit, and fails when its server goes", async () => {
  const { trial, apis } = await served();
  // In the bridge, a second lasts nearly three hours.
  const hurry = "const{setTimeout:set}=globalThis;globalThis.setTimeout=(run,ms,...rest)=>set(run,ms/1e4,...rest)";
  const { use } = await overStdio([], {
    ORGWORLD_CONNECTION: JSON.stringify(apis),
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(hurry)}`,
  });
  trial.faults.add({ system: "calendar", kind: "latency", delay: "1s", times: 1 });
  expect(await use("calendar_get_current_time", {})).toMatchObject({ now: trial.clock.now() });

  trial.faults.add({ system: "calendar", kind: "timeout" });
  const made = trial.requests().length;
  const failure = use("calendar_get_current_time", {}).catch((error) => error);
  await vi.waitFor(() => expect(trial.requests().length).toBeGreaterThan(made), 10_000);
  await apis.close();
  expect((await failure).message).toMatch(/The connection to .* failed/);
});

test("over stdio, a caller that cancels or leaves stops its tool in the server", async () => {
  const stopped = vi.fn();
  const run = (_input, api) => api.call("GET", "/ping").finally(stopped);
  const slow = defineSystem({
    name: "slow",
    endpoints: [defineEndpoint({ name: "ping", method: "GET", path: "/ping", handle: () => ({}) })],
    tools: [defineTool({ name: "slow_ping", description: "Pings.", input: z.object({}), run })],
  });
  const world = await smallWorld({ scale: 0.1, systems: [slow], faults: [{ system: "slow", kind: "timeout" }] });
  const apis = await world.serve();
  onTestFinished(apis.close);
  const { client } = await overStdio([], { ORGWORLD_CONNECTION: JSON.stringify(apis) });
  const caller = new AbortController();
  const calls = Promise.allSettled(
    [{ signal: caller.signal }, {}].map((options) => client.callTool({ name: "slow_ping" }, options)),
  );
  await vi.waitFor(() => expect(world.requests()).toHaveLength(2), 10_000);
  caller.abort();
  await vi.waitFor(() => expect(stopped).toHaveBeenCalledTimes(1), 10_000);
  await client.close();
  await vi.waitFor(() => expect(stopped).toHaveBeenCalledTimes(2), 10_000);
  await calls;
});

test("attaching to a world that has gone says so", async () => {
  const { apis } = await served();
  await apis.close();
  const { code, stderr } = await orgworld(["mcp", "--attach"], { env: { ORGWORLD_CONNECTION: JSON.stringify(apis) } });
  expect([code, stderr]).toEqual([2, expect.stringMatching(/Cannot attach to .*ECONNREFUSED/)]);
});
