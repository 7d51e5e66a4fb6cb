import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import http from "node:http";
import net from "node:net";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { rootCertificates } from "node:tls";
import { createWorld, defineEndpoint, defineSystem } from "orgworld";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { smallWorld } from "../support/apis.ts";
import { run, scratch } from "../support/command.ts";
import { call, listening, openTunnel, ownProxy, toProxy } from "./support.ts";

async function proxied({ noProxy, before, from = smallWorld() } = {}) {
  const seen = await ownProxy(noProxy);
  before?.();
  const world = (await from).fork();
  const apis = await world.serve({ proxy: true });
  onTestFinished(apis.close);
  return { world, apis, env: apis.env, seen, slug: new URL(apis.env.JIRA_URL).hostname.split(".")[0] };
}

describe("answers fit the host", () => {
  test("Slack names the workspace, and its tokens say their kind", async () => {
    const { env, slug } = await proxied();
    expect([env.SLACK_USER_TOKEN.slice(0, 5), env.SLACK_BOT_TOKEN.slice(0, 5)]).toEqual(["xoxp-", "xoxb-"]);
    const { url } = (await call(env, "https://slack.com/api/auth.test", { token: env.SLACK_BOT_TOKEN })).body;
    expect(url).toBe(`https://${slug}.slack.com/`);
    expect((await call(env, `${url}api/auth.test`, { token: env.SLACK_USER_TOKEN })).body).toMatchObject({ url });
  });

  test("Jira's links lead back, also from the gateway and from generated text", async () => {
    const { apis, env, slug } = await proxied();
    const { token } = apis.jira;
    const [site] = (await call(env, "https://api.atlassian.com/oauth/token/accessible-resources", { token })).body;
    expect(site.url).toBe(env.JIRA_URL);
    const headers = { authorization: `Basic ${btoa(`${env.JIRA_EMAIL}:${env.JIRA_API_TOKEN}`)}` };
    for (const origin of [env.JIRA_URL, `https://${slug}.atlassian.example`]) {
      const { self, id } = (await call(env, `${origin}/rest/api/3/issue/ONB-1`, { headers })).body;
      expect(self).toBe(`${env.JIRA_URL}/rest/api/3/issue/${id}`);
      expect((await call(env, self, { headers })).body.key).toBe("ONB-1");
    }
  });

  test("links in text name the real hosts, and are stored as the company's own", async () => {
    const { world, env, slug } = await proxied();
    const slack = async (method, body) =>
      (await call(env, `https://slack.com/api/${method}`, { token: env.SLACK_USER_TOKEN, body })).body;
    const [stored, shown] = [`https://${slug}.atlassian.example/browse/ONB-1`, `${env.JIRA_URL}/browse/ONB-1`];
    const earlier = world.as(world.actor).postMessage({ channel: "#general", text: `See <${stored}>` });
    const channel = world.idsOf(earlier.channel).slack;
    const [{ text: read, ts }] = (await slack("conversations.history", { channel })).messages;
    expect(read).toBe(`See <${shown}>`);
    await slack("chat.update", { channel, ts, text: `${read} and <https://other.atlassian.net/browse/A-1>` });
    expect(world.messages.get(earlier.id).text).toBe(`See <${stored}> and <https://other.atlassian.net/browse/A-1>`);
    const { permalink } = await slack("chat.getPermalink", { channel, message_ts: ts });
    expect(new URL(permalink).origin).toBe(`https://${slug}.slack.com`);
  });

  test("Salesforce's login host names the org's own", async () => {
    const { apis, env, slug } = await proxied();
    const { clientId: client_id, clientSecret: client_secret } = apis.salesforce.oauth;
    const body = { grant_type: "client_credentials", client_id, client_secret };
    const signedIn = (await call(env, "https://login.salesforce.com/services/oauth2/token", { body })).body;
    expect(signedIn.instance_url).toBe(`https://${slug}.my.salesforce.com`);
    expect((await call(env, signedIn.id, { token: signedIn.access_token })).body.id).toBe(signedIn.id);
  });

  test("a host serves only its own vendor", async () => {
    const { apis, env } = await proxied();
    expect((await call(env, `${env.JIRA_URL}/api/auth.test`, { token: apis.slack.token })).status).toBe(403);
    expect((await call(env, "https://slack.com/mcp", { token: apis.mcp.token })).status).not.toBe(200);
    expect((await call(env, "https://slack.com/api/api.test", { headers: { host: "other.example" } })).status).toBe(
      421,
    );
  });
});

describe("safety", () => {
  test("nothing for a vendor's host is passed on, whatever its path, token, port or spelling", async () => {
    const { env, seen, world } = await proxied({ noProxy: "slack.com" });
    const token = "xoxb-1234567890-real-token";
    const urls = [
      "slack.com/api/auth.test",
      "hooks.slack.com/services/T/B/x",
      "real.atlassian.net/wiki/rest/api/space",
    ];
    for (const url of [...urls, "www.googleapis.com/drive/v3/files", "real.my.salesforce.com/services/data/"])
      await call(env, `https://${url}`, { token });
    for (const target of ["SLACK.com.:443", "mcp.atlassian.com:8443"])
      expect((await openTunnel(env, target)).status).toBe(200);
    const [plain] = await once(toProxy(env, { path: "http://slack.com/api/api.test" }), "response");
    expect(JSON.parse(await text(plain))).toMatchObject({ ok: true });
    expect(seen).toEqual([]);
    expect(world.requests()).toHaveLength(6);
    expect(JSON.stringify(world.requests())).not.toContain(token);
    expect(env.NO_PROXY).not.toContain("slack.com");
  });

  test("other hosts go through the user's own proxy, with its credential and not ours", async () => {
    const { env, seen } = await proxied();
    const hosts = ["generativelanguage.googleapis.com:443", "aiplatform.googleapis.com:443", "notslack.com:443"];
    for (const host of hosts) expect(await text((await openTunnel(env, host)).socket)).toBe("from your proxy");
    const [plain] = await once(toProxy(env, { path: "http://model.example/v1?a=1" }), "response");
    expect(await text(plain)).toBe("from your proxy");
    const credential = `Basic ${btoa("me:p@ss")}`;
    expect(seen).toEqual([...hosts, "http://model.example/v1?a=1"].map((url) => ({ url, credential })));
    expect(JSON.stringify(env)).not.toContain("p%40ss");
  });

  test("a host that the user exempts is tunnelled untouched, until the world closes", async () => {
    const { apis, env, seen } = await proxied({ noProxy: "127.0.0.1" });
    const echo = await listening(net.createServer((socket) => socket.on("error", () => {}).pipe(socket)));
    const { socket } = await openTunnel(env, `127.0.0.1:${echo}`);
    const bytes = Buffer.from([0, 255, 22, 3]);
    socket.write(bytes);
    expect((await once(socket, "data"))[0]).toEqual(bytes);
    const web = await listening(http.createServer(({ url, headers }, out) => out.end(JSON.stringify([url, headers]))));
    const [answer] = await once(toProxy(env, { path: `http://127.0.0.1:${web}/a?b` }), "response");
    expect(await text(answer)).toMatch(/^\["\/a\?b",(?!.*proxy-authorization)/);
    await Promise.all([once(socket, "close"), apis.close()]);
    expect(seen).toEqual([]);
  });

  test("the user's proxy may be a bare address, and is never our own", async () => {
    const { env, seen } = await proxied();
    const setProxy = (url) => ["https_proxy", "HTTPS_PROXY"].forEach((name) => vi.stubEnv(name, url));
    const target = `127.0.0.1:${await listening(net.createServer((socket) => socket.end("direct")))}`;
    setProxy(new URL(process.env.https_proxy).host);
    expect(await text((await openTunnel(env, target)).socket)).toBe("from your proxy");
    setProxy(env.HTTPS_PROXY);
    expect(await text((await openTunnel(env, target)).socket)).toBe("direct");
    setProxy(`socks5://${target}`);
    expect(await text((await openTunnel(env, target)).socket)).toContain("only HTTP ones work");
    expect(seen).toHaveLength(1);
  });

  test("a host that cannot be reached gives 502, with the cause", async () => {
    const { env } = await proxied({ noProxy: "127.0.0.1" });
    const server = net.createServer();
    const port = await listening(server);
    await once(server.close(), "close");
    const { status, socket } = await openTunnel(env, `127.0.0.1:${port}`);
    expect([status, await text(socket)]).toEqual([502, expect.stringContaining("ECONNREFUSED")]);
    expect((await once(toProxy(env, { path: `http://127.0.0.1:${port}/` }), "response"))[0].statusCode).toBe(502);
    expect((await openTunnel(env, "127.0.0.1:99999")).status).toBe(400);
  });

  test("it demands its own credential", async () => {
    const [{ env: other }, { env, seen }] = [await proxied(), await proxied()];
    for (const credential of ["", "orgworld:guess", `orgworld:${new URL(other.HTTPS_PROXY).password}`]) {
      expect((await openTunnel(env, "model.example:443", credential)).status).toBe(407);
      const [plain] = await once(toProxy(env, { path: "http://model.example/" }, credential), "response");
      expect(plain.statusCode).toBe(407);
    }
    expect(seen).toEqual([]);
    const refused = await call(env, "https://slack.com/api/auth.test", { token: other.SLACK_BOT_TOKEN });
    expect(refused.body.error).toBe("invalid_auth");
  });

  test("real tokens are replaced, trusted roots stay, and no key or file is left", async () => {
    const company = join(scratch(), "company.pem");
    const root = "-----BEGIN CERTIFICATE-----\nQ29tcGFueQ==\n-----END CERTIFICATE-----";
    writeFileSync(company, root);
    const real = [
      "SLACK_BOT_TOKEN",
      "SLACK_APP_TOKEN",
      "JIRA_API_TOKEN",
      "SALESFORCE_ACCESS_TOKEN",
      "ORGWORLD_CONTROL_TOKEN",
    ];
    const { apis, env } = await proxied({
      before() {
        for (const name of real) vi.stubEnv(name, "the-real-one");
        vi.stubEnv("REQUESTS_CA_BUNDLE", company);
      },
    });
    expect(JSON.stringify({ ...process.env, ...env })).not.toContain("the-real-one");
    const bundle = readFileSync(env.SSL_CERT_FILE, "utf8");
    expect([root, ...rootCertificates].filter((each) => !bundle.includes(each))).toEqual([]);
    const folder = dirname(env.SSL_CERT_FILE);
    const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((each) => each.isFile());
    expect(files.map(({ parentPath, name }) => readFileSync(join(parentPath, name))).join()).not.toContain(
      "PRIVATE KEY",
    );
    await apis.close();
    expect(existsSync(folder)).toBe(false);
  });
});

test("Node's own clients follow with no proxy support", async () => {
  const { env, slug } = await proxied();
  const script = `
    const https = require("node:https");
    const url = "https://${slug}.slack.example/api/api.test";
    https.get(url, { agent: new https.Agent() }, (response) => {
      response.resume();
      fetch(url).then(({ status }) => console.log(response.statusCode, status));
    });`;
  expect(await run(process.execPath, ["-e", script], { env })).toEqual({ code: 0, stdout: "200 200\n", stderr: "" });
});

test("a delayed reply arrives while a client polls for it", async () => {
  const { world, env, apis } = await proxied();
  const colleague = world.people.find(({ id, kind, leftAt }) => kind === "staff" && !leftAt && id !== world.actor.id);
  world.living.add({ kind: "colleague-replies", text: "Tuesday suits me", delay: "10m" });
  const slack = async (method, body) =>
    (await call(env, `https://slack.com/api/${method}`, { token: apis.slack.token, body })).body;
  const { channel } = await slack("chat.postMessage", { channel: world.idsOf(colleague).slack, text: "When?" });
  const hasReply = async () =>
    JSON.stringify(await slack("conversations.history", { channel })).includes("Tuesday suits");
  const before = world.clock.now();
  for (const method of ["auth.test", "auth.test", "users.list", "users.list"]) await slack(method, {});
  expect(world.clock.now()).toEqual(before);
  expect([await hasReply(), await hasReply(), await hasReply()]).toEqual([false, false, true]);
});

test("a system of the user's own needs its domains, and is then served at them", async () => {
  const endpoints = [
    defineEndpoint({ name: "ping", method: "GET", path: "/ping", summary: "Ping.", handle: () => ({ pong: true }) }),
  ];
  const options = (more) => ({
    preset: "startup",
    systems: [defineSystem({ name: "bank", endpoints, hosts: /^api\.bank\.example$/, ...more })],
  });
  await expect((await createWorld(options())).serve({ proxy: true })).rejects.toThrow(/needs the domains of "bank"/);
  const stock = { domains: ["api.bank.example"], environment: ({ access }) => ({ BANK_TOKEN: access.token }) };
  const { env } = await proxied({ from: createWorld(options({ stock })) });
  expect((await call(env, "https://api.bank.example/bank/ping", { token: env.BANK_TOKEN })).body).toEqual({
    pong: true,
  });
});

test("today is recorded as a plain date", async () => {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(2026, 5, 1, 23, 30) });
  onTestFinished(() => void vi.useRealTimers());
  const trial = (await createWorld({ preset: "startup", now: "today" })).trial("kickoff");
  expect(trial.grade({ answer: null }).summary).toContain('now: "2026-06-01"');
});

test("history up to the real time has the newest message, though the world is ahead", async () => {
  const { world, env, apis } = await proxied();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.parse(apis.now) - 3 * 3_600_000 });
  onTestFinished(() => void vi.useRealTimers());
  const { channel } = world.as(world.actor).postMessage({ channel: "#general", text: "Just now" });
  const body = { channel: world.idsOf(channel).slack, latest: Date.now() / 1000 };
  const { messages } = (
    await call(env, "https://slack.com/api/conversations.history", { token: apis.slack.token, body })
  ).body;
  expect(messages[0].text).toBe("Just now");
});
