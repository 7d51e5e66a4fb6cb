import { once } from "node:events";
import { serve } from "@hono/node-server";
import { WebClient } from "@slack/web-api";
import { Hono } from "hono";
import { expect, onTestFinished, test } from "vitest";
import { smallWorld } from "../support/apis.ts";

const asUser = ({ token }) => ({ headers: { authorization: `Bearer ${token}` } });

test("app.request answers every system, and the calls are the world's", async () => {
  const world = await smallWorld();
  const { slack, calendar } = world.connect();
  const app = world.app();
  expect(app).toBeInstanceOf(Hono);
  expect(await (await app.request("/api/auth.test", asUser(slack))).json()).toMatchObject({ ok: true });
  expect((await app.request("/calendar/v3/colors", asUser(calendar))).status).toBe(200);
  expect((await app.request("/openapi/jira.json")).status).toBe(200);
  expect((await app.request("/mcp", { method: "POST" })).status).toBe(401);
  expect((await app.request("http://localhost//calendar/v3/colors", asUser(calendar))).status).toBe(200);
  expect((await new Hono().route("/:team", app).request("/a%20b/openapi/jira.json")).status).toBe(200);
  expect((await app.request("/worlds")).status).toBe(404);
  expect(world.requests().map(({ system }) => system)).toEqual(["slack", "calendar", "calendar"]);

  world.faults.add({ system: "slack", kind: "connection-reset" });
  await expect(app.request("/api/auth.test", asUser(slack))).rejects.toThrow("fetch failed");
});

test("mounted behind middleware that reads the body, it serves a real client and breaks its connection", async () => {
  const world = await smallWorld();
  const { slack, jira } = world.connect();
  const bodies = [];
  const outer = new Hono()
    .use(async (context, next) => {
      bodies.push(await context.req.text());
      await next();
      context.header("x-seen", "yes");
    })
    .route("/mock", world.app())
    .get("/mock/health", (context) => context.text("Mine"));
  const server = serve({ fetch: outer.fetch, hostname: "127.0.0.1", port: 0, overrideGlobalObjects: false });
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}/mock`;

  const client = new WebClient(slack.token, { slackApiUrl: `${url}/api/`, retryConfig: { retries: 0 } });
  await client.chat.postMessage({ channel: "#general", text: "Mounted" });
  expect([world.messages.all().at(-1).text, bodies[0]]).toEqual(["Mounted", expect.stringContaining("Mounted")]);
  const myself = await fetch(`${url}/rest/api/2/myself`, {
    headers: { authorization: `Basic ${btoa(`${jira.email}:${jira.token}`)}` },
  });
  expect([myself.headers.get("x-seen"), (await myself.json()).self]).toEqual([
    "yes",
    expect.stringContaining(`${url}/rest/`),
  ]);
  expect(await (await fetch(`${url}/health`)).text()).toBe("Mine");

  world.faults.add({ system: "slack", kind: "connection-reset" });
  await expect(fetch(`${url}/api/auth.test`, asUser(slack))).rejects.toMatchObject({ cause: { code: "ECONNRESET" } });
});
