import { createWorld } from "orgworld";
import { expect, test } from "vitest";
import { billing, hazardsIn, inspected, MARKUP, pathOf, send, STARTUP, writeMarkup } from "./support.ts";

const company = await createWorld(STARTUP);

/** Follows links from some pages, a few of each shape of address. */
async function crawl({ get, root }, starts, mostOfAShape) {
  const [queue, seen, shapes, pages] = [starts.map((path) => root + path), new Set(), new Map(), new Map()];
  for (const href of queue) {
    const path = href.split("#")[0];
    const shape = path.replace(/\/\d+/g, "/n").replace(/=[^&]*/g, "");
    const isEnough = shapes.get(shape) >= mostOfAShape && !starts.includes(path.slice(root.length));
    if (!path.startsWith(root) || seen.has(path) || isEnough) continue;
    seen.add(path);
    shapes.set(shape, (shapes.get(shape) ?? 0) + 1);
    pages.set(path.slice(root.length), await get(path));
    queue.push(...pages.get(path.slice(root.length)).links);
  }
  return pages;
}

test("every link leads to a page, and an agent's markup stays text on all of them", async () => {
  const trial = company.trial("kickoff");
  const [ticket] = trial.tickets.all();
  await writeMarkup(trial.connect(), ticket.key);
  const before = trial.fingerprint();
  const written = [...new Set(trial.diff().map(pathOf))];
  const starts = [
    ...written,
    "/trial",
    "/search?q=zebra",
    `/search?q=${encodeURIComponent(MARKUP)}`,
    "/systems/calendar",
    "",
  ];
  const pages = await crawl(await inspected(trial, { answer: MARKUP }), starts, 2);

  expect(pages.size).toBeGreaterThan(200);
  for (const [path, { status, html, words }] of pages) {
    const leaks = words.match(/undefined|\bNaN\b|\[object /g) ?? [];
    expect({ path, status, hazards: hazardsIn(html), leaks }).toEqual({ path, status: 200, hazards: [], leaks: [] });
  }
  const shown = ["channels", "messages", "tickets", "events", "accounts"].map((table) =>
    written.findLast((path) => path.includes(`/${table}/`)),
  );
  for (const path of [...shown, "/trial", "/search?q=zebra"]) expect(pages.get(path).words, path).toContain(MARKUP);
  expect(pages.get(pathOf(ticket)).words).toContain("(javascript:alert(1))");
  expect(trial.fingerprint()).toBe(before);
});

test("a person's page has their id in every system, and what they did in all four", async () => {
  const { get } = await inspected(company);
  const { words } = await get(pathOf(company.actor));
  expect(Object.keys(company.idsOf(company.actor))).toHaveLength(4);
  for (const id of Object.values(company.idsOf(company.actor))) expect(words).toContain(id);
  expect(words).toMatch(/Timeline All Slack \d+ Jira \d+ Calendar \d+ Salesforce \d+/);
});

test("an onboarding's ticket, account and storyline lead to its rows in the other systems", async () => {
  const { get, root } = await inspected(company);
  const story = company.stories.find({ kind: "onboarding", state: "kickoff-booked" });
  const { ticket, account, event, announcement } = story.facts;
  for (const from of [story.id, ticket, account]) {
    const links = (await get(pathOf(from))).links.map((href) => href.split("#")[0]);
    for (const to of [ticket, account, event, announcement].filter((id) => id !== from))
      expect(links, `${from} to ${to}`).toContain(root + pathOf(to));
  }
});

test("paging through a channel and a table shows each row once", async () => {
  const world = company.fork();
  const channel = world.channels.find({ name: "general" });
  for (let count = 0; count < 95; count++) world.as(world.actor).postMessage({ channel, text: `note-${count}-end` });
  const { get } = await inspected(world);
  const seen = [];
  for (let path = pathOf(channel); path;) {
    const { words, links } = await get(path);
    seen.unshift(...(words.match(/note-\d+-end/g) ?? []));
    path = links.find((href) => href.includes("until="));
  }
  expect(seen).toEqual(Array.from({ length: 95 }, (_, count) => `note-${count}-end`));

  const pages = await Promise.all(["-3", "2", "999"].map((page) => get(`/tables/tickets?page=${page}`)));
  const ids = pages.flatMap(({ words }) => words.match(/tickets:\d+/g));
  expect(ids).toEqual(
    world.tickets
      .all()
      .map(({ id }) => id)
      .reverse(),
  );
});

test("the week shows each occurrence at its hour, and overlapping meetings side by side", async () => {
  const world = company.fork();
  const book = (summary, from, to, rest) => {
    const [start, end] = [from, to].map((time) => ({ dateTime: `2030-01-${time}:00`, timeZone: world.actor.timeZone }));
    return send(world.connect(), "calendar", "calendar/v3/calendars/primary/events", { summary, start, end, ...rest });
  };
  await book("Alpha", "07T06:00", "07T07:00", { recurrence: ["RRULE:FREQ=DAILY;COUNT=3"] });
  await book("Beta", "08T06:30", "08T07:30");
  const { html } = await (await inspected(world)).get("/systems/calendar?week=2030-01-13");
  const places = Array.from(
    html.matchAll(/(from-\d+ to-\d+ lane-\S+)"[^>]*title="\S+ (Alpha|Beta)"/g),
    ([, place, name]) => `${name} ${place}`,
  );
  expect(places).toEqual([
    "Alpha from-0 to-4 lane-0-of-1",
    "Alpha from-0 to-4 lane-0-of-2",
    "Beta from-2 to-6 lane-1-of-2",
    "Alpha from-0 to-4 lane-0-of-1",
  ]);
});

test("search ignores case and accents, takes ids, and follows edits in this fork alone", async () => {
  const world = company.fork();
  const [own, other] = [await inspected(world), await inspected(company)];
  const finds = async ({ get, root }, text, row) =>
    (await get(`/search?q=${encodeURIComponent(text)}`)).links.includes(root + pathOf(row));
  const ticket = world.tickets.all().at(-1);
  expect(await finds(own, `${ticket.key} ${ticket.summary}`, ticket)).toBe(true);
  await send(
    world.connect(),
    "jira",
    `/rest/api/3/issue/${ticket.key}`,
    { fields: { summary: "Crème brûlée" } },
    "PUT",
  );
  expect(await finds(own, "BRULEE creme", ticket)).toBe(true);
  expect(await finds(own, '"brulee creme"', ticket)).toBe(false);
  expect(await finds(other, "brulee", ticket)).toBe(false);
  const account = world.accounts.all()[3];
  expect(await finds(own, world.idsOf(account).salesforce, account)).toBe(true);
  expect((await own.get(`/search?q=${"a".repeat(201)}`)).words).toContain("at most 200 characters");
});

test("a user's own system shows in its table, in search, in the changes and where its rows refer", async () => {
  const world = await createWorld({ ...STARTUP, systems: [billing] });
  const account = world.accounts.all()[5];
  await send(world.connect(), "billing", "/invoices", {
    memo: "Annual seats",
    account: account.id,
    approver: world.actor.id,
  });
  const { get, root } = await inspected(world);
  expect((await get("")).links).toContain(`${root}/systems/billing`);
  const search = `/search?q=${encodeURIComponent(`4200 ${account.name}`)}`;
  for (const path of ["/systems/billing", "/rows/invoices/1", search, "/trial", pathOf(account), pathOf(world.actor)])
    expect((await get(path)).words, path).toContain("Annual seats");
  expect((await get(pathOf(account))).words).toMatch(/Timeline All .*Billing 1/);
});

test.each([
  "/rows/tickets/99999",
  "/rows/constructor/1",
  "/tables/nope",
  "/systems/slak",
  "/systems/slack/constructor",
  "/systems/slack/nothing",
  "/calls/0",
  "/systems/calendar?of=x",
  "/nope",
])("%s is not found, inside the world's frame", async (path) => {
  const { status, words } = await (await inspected(company)).get(path);
  expect([status, words]).toEqual([404, expect.stringMatching(/Overview.*Not found/)]);
});
