import { expect, onTestFinished, test } from "vitest";
import { smallWorld } from "../support/apis.ts";
import { overHttp, signedIn } from "../support/mcp.ts";

const company = await smallWorld();

async function served() {
  const world = company.fork();
  const { mcp, close } = await world.serve();
  onTestFinished(close);
  const post = async (url, body) => (await fetch(url, { method: "POST", body })).json();
  const refresh = ({ client }, { refresh_token }, more = {}) =>
    post(
      mcp.oauth.tokenUrl,
      new URLSearchParams({ grant_type: "refresh_token", client_id: client.client_id, refresh_token, ...more }),
    );
  const register = (redirect_uris) => post(`${mcp.url}/oauth/register`, JSON.stringify({ redirect_uris }));
  const authorize = (parameters) =>
    fetch(`${mcp.oauth.authorizeUrl}?${new URLSearchParams({ response_type: "code", ...parameters })}`, {
      redirect: "manual",
    });
  return { world, mcp, refresh, register, authorize };
}

test("a public client's refresh token is rotated, and a spent one is refused", async () => {
  const { world, mcp, refresh } = await served();
  const { use, kept } = await signedIn(mcp.url);
  const seen = [kept.tokens];
  for (let turn = 0; turn < 2; turn++) {
    const now = world.clock.advance("2h");
    expect(await use("calendar_get_current_time", {})).toMatchObject({ now });
    seen.push(kept.tokens);
  }
  expect(new Set(seen.map((tokens) => tokens.refresh_token)).size).toBe(3);
  expect(await refresh(kept, seen[0])).toMatchObject({ error: "invalid_grant" });
  expect(await refresh(kept, kept.tokens)).toHaveProperty("access_token");
});

test("a code goes only to a redirect URI that the client registered", async () => {
  const { mcp, register, authorize } = await served();
  const registered = ["https://app.example/cb", "http://127.0.0.1:4000/cb", "editor://oauth/cb"];
  const { client_id } = await register(registered);
  const statuses = (id, uris) =>
    Promise.all(uris.map(async (redirect_uri) => (await authorize({ client_id: id, redirect_uri })).status));
  expect(await statuses(client_id, [...registered, "http://127.0.0.1:5000/cb"])).toEqual([302, 302, 302, 302]);
  const others = ["https://app.example/cb/more", "https://app.example:8443/cb", "http://127.0.0.1:4000/other", ""];
  expect(await statuses(client_id, others)).toEqual([400, 400, 400, 400]);
  expect(await statuses(mcp.oauth.clientId, ["http://localhost:1/any", registered[0]])).toEqual([302, 400]);
  for (const uris of [["http://app.example/cb"], ["javascript:void(0)"], ["https://app.example/#cb"], ["cb"], "cb"])
    expect(await register(uris)).toMatchObject({ error: "invalid_redirect_uri" });
});

test("the connection's own client signs in with its secret", async () => {
  const { world, mcp } = await served();
  const { use } = await signedIn(mcp.url, { client_id: mcp.oauth.clientId, client_secret: mcp.oauth.clientSecret });
  const now = world.clock.advance("2h");
  expect(await use("calendar_get_current_time", {})).toMatchObject({ now });
});

test("a token opens only the resource that it was issued for", async () => {
  const { mcp, refresh, authorize } = await served();
  const open = (path, { access_token: token }) => overHttp({ url: mcp.url + path, token });
  const { kept } = await signedIn(`${mcp.url}/calendar`);
  expect(await refresh(kept, kept.tokens, { resource: mcp.url })).toMatchObject({ error: "invalid_target" });
  for (const tokens of [kept.tokens, await refresh(kept, kept.tokens)]) {
    await open("/calendar", tokens);
    await expect(open("/jira", tokens)).rejects.toThrow("invalid_token");
    await expect(open("", tokens)).rejects.toThrow("invalid_token");
  }
  await open("/jira", (await signedIn(mcp.url)).kept.tokens);
  const asked = {
    client_id: mcp.oauth.clientId,
    redirect_uri: "http://localhost/",
    resource: "https://other.example/mcp",
  };
  expect(await (await authorize(asked)).json()).toMatchObject({ error: "invalid_target" });
});

test("a page on loopback passes the preflight and can read the answers, and no other page does", async () => {
  const { mcp } = await served();
  const origin = "http://localhost:6274";
  const asking = { "access-control-request-method": "POST", "access-control-request-headers": "authorization" };
  for (const url of [mcp.url, mcp.oauth.tokenUrl, new URL("/.well-known/oauth-authorization-server", mcp.url)]) {
    const { status, headers } = await fetch(url, { method: "OPTIONS", headers: { origin, ...asking } });
    expect([status, headers.get("access-control-allow-origin")]).toEqual([204, origin]);
    expect(headers.get("access-control-allow-headers")).toBe("authorization");
  }
  const { headers } = await fetch(mcp.url, { method: "POST", headers: { origin } });
  expect(headers.get("access-control-expose-headers")).toContain("www-authenticate");
  const listing = await fetch(mcp.url, {
    method: "POST",
    headers: {
      origin,
      authorization: `Bearer ${mcp.token}`,
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" }),
  });
  expect([listing.status, listing.headers.get("access-control-allow-origin")]).toEqual([200, origin]);
  const foreign = await fetch(mcp.url, { method: "OPTIONS", headers: { origin: "https://page.example", ...asking } });
  expect([foreign.status, foreign.headers.get("access-control-allow-origin")]).toEqual([403, null]);
});
