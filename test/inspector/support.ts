import { column, defineEndpoint, defineSystem, defineTable, z } from "orgworld";
import { onTestFinished } from "vitest";

export const STARTUP = { preset: "startup" };

const invoices = defineTable(
  "invoices",
  {
    memo: column.text().notNull(),
    account: column.ref("accounts"),
    approver: column.ref("people"),
    cents: column.integer(),
    issuedAt: column.instant(),
  },
  { noun: "invoice" },
);

export const billing = defineSystem({
  name: "billing",
  title: "Billing",
  tables: [invoices],
  endpoints: [
    defineEndpoint({
      name: "invoices.create",
      method: "POST",
      path: "/invoices",
      body: z.object({ memo: z.string(), account: z.string().optional(), approver: z.string().optional() }),
      handle: ({ db, body }) => db.insert(invoices, { ...body, cents: 4200, issuedAt: db.at }),
    }),
  ],
});

/** The words of a page, as a reader sees them. */
export function wordsIn(html) {
  const entities = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'" };
  const text = html.replace(/<style>.*?<\/style>/s, "").replace(/<[^>]*>/g, " ");
  return text.replace(/&(amp|lt|gt|quot|#39);/g, (_, name) => entities[name]).replace(/\s+/g, " ");
}

export function linksIn(html) {
  return Array.from(html.matchAll(/<a\s[^>]*?href="([^"]*)"/g), ([, href]) => href.replaceAll("&amp;", "&"));
}

export const pathOf = (row) => `/rows/${(row.id ?? row).replace(":", "/")}`;

/** A browser's part: follows the link, keeps the cookie, and asks for pages under one world. */
export async function enter(link, world = "default") {
  const entry = await fetch(link, { redirect: "manual" });
  const { origin } = new URL(link);
  const [base, cookie] = [entry.headers.get("location"), entry.headers.get("set-cookie").split(";")[0]];
  const root = `${base}/worlds/${world}`;
  async function get(path, init = {}) {
    const url = origin + (path.startsWith(base) ? path : root + path);
    const response = await fetch(url, { redirect: "manual", ...init, headers: { cookie, ...init.headers } });
    const html = await response.text();
    return { status: response.status, headers: response.headers, html, words: wordsIn(html), links: linksIn(html) };
  }
  const post = (path, form = {}, headers = { origin }) =>
    get(path, { method: "POST", body: new URLSearchParams(form), headers });
  return { entry, origin, base, root, cookie, get, post };
}

export async function inspected(world, options) {
  const inspector = await world.inspect(options);
  onTestFinished(() => inspector.close());
  return enter(inspector.url);
}

/** Calls one system's API as an agent would, and insists that it works. */
export async function send(connection, system, path, body, method = "POST") {
  const { url, token, email } = connection[system];
  const authorization = email ? `Basic ${btoa(`${email}:${token}`)}` : `Bearer ${token}`;
  const headers = { authorization, "content-type": "application/json; charset=utf-8" };
  const response = await (connection.fetch ?? fetch)(url + path, { method, headers, body: JSON.stringify(body) });
  const text = await response.text();
  if (!response.ok || text.includes('"ok":false')) throw new Error(`${path}: ${text}`);
  return text && JSON.parse(text);
}

export const MARKUP = `zebra"'><img src=x onerror=alert(1)></textarea></title></pre><script>alert(1)</script>`;
export const SCRIPT_URL = "javascript:alert(1)";

/** Writes markup and script links into every system. */
export async function writeMarkup(connection, ticketKey) {
  const slack = (method, body) => send(connection, "slack", method, body);
  const { channel } = await slack("conversations.create", { name: "zebra" });
  await slack("conversations.setTopic", { channel: channel.id, topic: MARKUP });
  const text = `${MARKUP} <${SCRIPT_URL}|click> <javascript://x/%0Aalert(1)|click> <https://x.example/"onclick="alert(1)|quoted>`;
  const { ts } = await slack("chat.postMessage", { channel: channel.id, text: `${ticketKey} ${text}` });
  const blocks = [{ type: "section", text: { type: "mrkdwn", text } }];
  const attachments = [{ title: MARKUP, title_link: SCRIPT_URL, text }];
  await slack("chat.postMessage", { channel: channel.id, thread_ts: ts, text, blocks, attachments });

  const linked = (href) => ({ type: "text", text: MARKUP, marks: [{ type: "link", attrs: { href } }] });
  const content = [SCRIPT_URL, ` JaVa\tScript:alert(1)`, "data:text/html,zebra", "//x.example"].map(linked);
  const card = { type: "inlineCard", attrs: { url: SCRIPT_URL } };
  const mention = { type: "mention", attrs: { id: MARKUP, text: MARKUP } };
  const body = { type: "doc", version: 1, content: [{ type: "paragraph", content: [...content, card, mention] }] };
  const issue = `/rest/api/3/issue/${ticketKey}`;
  await send(connection, "jira", `${issue}/comment`, { body });
  await send(connection, "jira", issue, { fields: { summary: MARKUP, description: body } }, "PUT");
  await send(connection, "jira", `${issue}/remotelink`, {
    object: { url: "https://x.example/'\"><b>", title: MARKUP },
  });

  const [start, end] = ["10", "11"].map((hour) => ({ dateTime: `2026-06-02T${hour}:00:00Z` }));
  const event = {
    summary: MARKUP,
    description: `<a href="${SCRIPT_URL}">${MARKUP}</a>`,
    location: SCRIPT_URL,
    start,
    end,
  };
  await send(connection, "calendar", "calendar/v3/calendars/primary/events", event);
  const account = { Name: MARKUP, Website: SCRIPT_URL, Description: MARKUP };
  await send(connection, "salesforce", "/services/data/v62.0/sobjects/Account", account);
}

/** Whatever in a page could run, load or restyle anything. Text has its angle brackets and quotes escaped. */
export function hazardsIn(html) {
  const tags = html.replace(/<script src="[^"]+\/script.js" defer><\/script>/, "").match(/<[a-z][^>]*>/gi);
  const elements = tags.filter((tag) => /^<(script|img|iframe|object|embed|base)\b/i.test(tag));
  const attributes = tags.filter((tag) => /\s(on\w+|style)\s*=/i.test(tag.replace(/"[^"]*"/g, "")));
  const links = linksIn(html).filter((href) => !/^(\/inspector\/|#|https?:\/\/|mailto:)/.test(href));
  return [...elements, ...attributes, ...links];
}
