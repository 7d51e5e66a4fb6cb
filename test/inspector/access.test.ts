import { createWorld } from "orgworld";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startServer } from "../support/command.ts";
import { enter, inspected, STARTUP } from "./support.ts";

describe("under orgworld serve", () => {
  let server, visitor;
  beforeAll(async () => {
    server = await startServer(["--preset", "startup"], { ORGWORLD_CONTROL_TOKEN: "a&b#c%d+e" });
    visitor = await enter(server.inspector);
  });
  afterAll(() => server.stop("SIGKILL"));

  test("the link trades its token for a cookie that only the inspector's own path is sent", async () => {
    const { entry, base, cookie, get } = visitor;
    expect(base).toMatch(/^\/inspector\/[\da-f]{16}$/);
    expect(entry.headers.get("set-cookie")).toBe(`${cookie}; Path=${base}; HttpOnly; SameSite=Lax`);
    const { status, headers, html } = await get("/connect");
    expect(status).toBe(200);
    expect(headers.get("content-security-policy")).toMatch(/^default-src 'none';(?!.*unsafe).*frame-ancestors 'none'$/);
    expect(headers.get("referrer-policy")).toBe("same-origin");
    expect(html).not.toMatch(/a&(amp;)?b#c/);
  });

  test("the cookie opens neither the control API nor the link", async () => {
    const { origin, cookie } = visitor;
    const value = cookie.split("=")[1];
    expect((await fetch(`${origin}/worlds`, { headers: { cookie } })).status).toBe(401);
    expect((await fetch(`${origin}/worlds`, { headers: { authorization: `Bearer ${value}` } })).status).toBe(401);
    expect((await fetch(`${origin}/inspector?token=${value}`)).status).toBe(401);
  });

  test("no credential of the agent's opens it, and the vendors' port does not serve it", async () => {
    const { origin, root, cookie } = visitor;
    const { url, slack, jira, calendar, salesforce, mcp } = server.connection;
    for (const token of [
      "",
      slack.botToken,
      slack.signingSecret,
      ...[slack, jira, calendar, salesforce, mcp].map((each) => each.token),
    ]) {
      expect((await fetch(`${origin}/inspector?token=${token}`)).status).toBe(401);
      const headers = { cookie: `orgworld=${token}`, authorization: `Bearer ${token}` };
      for (const path of ["", "/version"]) expect((await fetch(origin + root + path, { headers })).status).toBe(401);
    }
    expect((await fetch(url + root, { headers: { cookie } })).status).toBe(404);
  });

  test("only its own forms change a world", async () => {
    const { get, post } = visitor;
    for (const headers of [{}, { origin: "null" }, { origin: server.connection.url }]) {
      expect((await post("/clock", { advance: "1h" }, headers)).status).toBe(403);
      expect((await post("/reset", {}, headers)).status).toBe(403);
    }
    expect((await get("/clock?advance=1h")).status).toBe(404);
    expect((await get("")).words).toContain("Monday 1 June 2026, 09:00");
    expect((await post("/clock?back=//x.example", { advance: " 1d 2h " })).headers.get("location")).toBe(
      `${visitor.root}/trial`,
    );
    expect((await get("")).words).toContain("Tuesday 2 June 2026, 11:00");
    expect(await post("/clock", { advance: "soon" })).toMatchObject({
      status: 400,
      words: expect.stringContaining('"soon" must be a duration'),
    });
    expect((await post("/clock", { advance: "1".repeat(5000) })).status).toBe(413);
    await post("/reset");
    expect((await get("")).words).toContain("Monday 1 June 2026, 09:00");
  });

  test("it shows the control API's worlds, each with its own connection, until they are deleted", async () => {
    const { body } = await server.control("POST", "/worlds", { task: "kickoff" });
    const root = `${visitor.base}/worlds/${body.id}`;
    expect((await visitor.get(`${visitor.base}/worlds`)).links).toContain(`${root}/trial`);
    expect((await visitor.get(`${root}/trial`)).words).toContain("FAIL 0 of 4 checks met");
    const { words } = await visitor.get(`${root}/connect`);
    const commands = [...words.matchAll(/curl '?([^\s']+)'? \\ (?:-H 'Authorization: ([^']+)'|-u '?([^\s']+))/g)];
    expect(commands).toHaveLength(4);
    for (const [, url, bearer, basic] of commands)
      await fetch(url, { headers: { authorization: bearer ?? `Basic ${btoa(basic)}` } });
    expect((await server.control("GET", `/worlds/${body.id}/requests`)).body.map(({ ok }) => ok)).toEqual([
      true,
      true,
      true,
      true,
    ]);
    await server.control("DELETE", `/worlds/${body.id}`);
    expect(await visitor.get(root)).toMatchObject({
      status: 404,
      words: expect.stringContaining("No world has the id"),
    });
  });
});

describe("world.inspect", async () => {
  const world = await createWorld(STARTUP);

  test("gives a link that works until it is closed, and has no control API", async () => {
    const inspector = await world.inspect();
    expect(String(inspector)).toBe(inspector.url);
    const { origin, get } = await enter(inspector.url);
    expect((await get("")).status).toBe(200);
    const headers = { authorization: `Bearer ${new URL(inspector.url).searchParams.get("token")}` };
    expect((await fetch(`${origin}/worlds`, { headers })).status).toBe(404);
    await inspector[Symbol.asyncDispose]();
    await expect(get("")).rejects.toThrow("fetch failed");
  });

  test("two inspectors have different paths, and do not take each other's cookie", async () => {
    const [one, other] = [await inspected(world), await inspected(world)];
    expect(one.base).not.toBe(other.base);
    expect((await one.get("", { headers: { cookie: other.cookie } })).status).toBe(401);
  });

  test.each([
    [{ answer: 1 }, /inspect.*answer/],
    [{ port: -1 }, /inspect.*port/],
    [{ reply: "Hi" }, /reply/],
  ])("refuses %j", (options, message) => expect(world.inspect(options)).rejects.toThrow(message));
});
