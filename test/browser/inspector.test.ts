import { createWorld } from "orgworld";
import { expect, onTestFinished, test } from "vitest";
import { MARKUP, pathOf, send, STARTUP, writeMarkup } from "../inspector/support.ts";
import { serverForTest } from "../support/command.ts";
import { overflowOf, tabTo, useBrowser } from "./support.ts";

const open = useBrowser();
const company = await createWorld(STARTUP);
const story = company.stories.find({ kind: "onboarding", state: "kickoff-booked" });

async function linkTo(world) {
  const inspector = await world.inspect();
  onTestFinished(() => inspector.close());
  return inspector.url;
}

const rootOf = (page) => page.url().replace(/\/trial$/, "");
const card = (page, name) => page.locator(".card", { has: page.getByRole("heading", { name, exact: true }) });

test("by keyboard alone, from a search to a ticket, and on to its thread, its meeting and its account", async () => {
  const page = await open(await linkTo(company));
  expect(page.url()).not.toContain("token");
  const follow = async (locator, heading) => {
    await tabTo(page, locator.first());
    await page.keyboard.press("Enter");
    await page.getByRole("heading", { level: 1, name: heading, exact: true }).waitFor();
    await page.waitForLoadState();
  };
  const [ticket, event, account] = [
    company.tickets.get(story.facts.ticket),
    company.events.get(story.facts.event),
    company.accounts.get(story.facts.account),
  ];
  await page.keyboard.press("/");
  await page.keyboard.type(`${ticket.key}\n`);
  await page.waitForURL(/search/);
  await follow(page.getByRole("link", { name: `${ticket.key} ${ticket.summary}` }), ticket.summary);
  const ticketUrl = page.url();
  const elsewhere = card(page, "Across the company");
  const stops = [
    [elsewhere.getByRole("link", { name: /^(Thread with|wrote)/ }), /^(Thread|Message) in #/],
    [elsewhere.getByRole("link", { name: event.summary, exact: true }), event.summary],
    [elsewhere.getByRole("link", { name: account.name, exact: true }), account.name],
  ];
  for (const [link, heading] of stops) {
    await page.goto(ticketUrl);
    await follow(link, heading);
  }
  expect(await card(page, "In each system").innerText()).toContain(company.idsOf(account).salesforce);
});

test("writes appear while the agent works, and what the reader opened, focused and typed stays", async () => {
  const trial = company.trial("kickoff");
  const page = await open(await linkTo(trial));
  await page.getByText("0 of 4 checks met").waitFor();
  await page.getByRole("textbox", { name: /Paste that here/ }).fill("Half a reply");
  await send(trial.connect(), "slack", "auth.test", {});
  await tabTo(page, page.locator("#call-1 summary"));
  await page.keyboard.press("Enter");

  await trial.solve();
  await page.getByText("4 of 4 checks met").waitFor();
  expect(await card(page, "The agent's changes").getByRole("heading", { level: 3 }).count()).toBe(4);
  expect(await page.locator("#call-1[open] summary:focus").count()).toBe(1);
  expect(await page.locator("#reply").inputValue()).toBe("Half a reply");

  await page.getByRole("button", { name: "Advance" }).click();
  await page.locator(".clock", { hasText: "10:00" }).waitFor();
  await page.getByText("Reset the world…").click();
  await page.getByRole("button", { name: "Reset", exact: true }).click();
  await page.getByText("0 of 4 checks met").waitFor();
  expect(trial.diff()).toEqual([]);

  await page.getByRole("link", { name: "Slack", exact: true }).click();
  await page.getByRole("heading", { name: "#general" }).waitFor();
  await send(trial.connect(), "slack", "chat.postMessage", { channel: "#general", text: "Just *now*" });
  await page.locator(".message strong", { hasText: "now" }).waitFor();
});

test("an agent's markup stays text, and no page is wider than a phone", async () => {
  const trial = company.trial("kickoff");
  await writeMarkup(trial.connect(), trial.tickets.all()[0].key);
  const page = await open(await linkTo(trial), { viewport: { width: 375, height: 700 }, colorScheme: "dark" });
  const root = rootOf(page);
  const written = trial
    .diff()
    .filter(({ table }) => ["channels", "messages", "tickets", "events", "accounts"].includes(table));
  const marked = [
    "/trial",
    "/search?q=zebra",
    "/systems/calendar",
    ...written.filter(({ after }) => !after.subtype).map(pathOf),
  ];
  const others = [
    "",
    "/systems/jira",
    "/systems/salesforce",
    "/people",
    "/stories",
    "/tables",
    "/tables/tickets",
    "/connect",
    pathOf(story),
    pathOf(trial.asker),
  ];
  for (const path of [...marked, ...others]) {
    await page.goto(root + path);
    if (marked.includes(path)) expect(await page.locator("main").innerText(), path).toContain(MARKUP);
    const schemes = await page.locator("main a").evaluateAll((links) => links.map(({ protocol }) => protocol));
    expect(
      schemes.filter((scheme) => !["http:", "https:", "mailto:"].includes(scheme)),
      path,
    ).toEqual([]);
    expect([await page.locator("main :is(img, script)").count(), await overflowOf(page)], path).toEqual([0, 0]);
  }
});

test("snippets copy; the cookie reaches no vendor's path, and survives a second inspector", async () => {
  const { connection, inspector } = await serverForTest(["--preset", "startup"]);
  const page = await open(inspector, { permissions: ["clipboard-read", "clipboard-write"] });
  const root = rootOf(page);
  await page.goto(await linkTo(company));
  expect(await page.context().cookies()).toHaveLength(2);
  const vendors = [connection.url, connection.slack.url, connection.mcp.url, `${connection.url}/inspector`];
  expect(await page.context().cookies(vendors)).toEqual([]);

  await page.goto(`${root}/connect`);
  await page.getByRole("button", { name: "Copy: MCP" }).click();
  await page.getByText("Copied").waitFor();
  const { mcpServers } = JSON.parse(await page.evaluate("navigator.clipboard.readText()"));
  expect(mcpServers.orgworld).toMatchObject({
    url: connection.mcp.url,
    headers: { Authorization: `Bearer ${connection.mcp.token}` },
  });
  await page.goto("about:blank");
});
