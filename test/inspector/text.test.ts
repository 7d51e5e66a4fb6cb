import { createWorld } from "orgworld";
import { expect, test } from "vitest";
import { inspected, pathOf, send, STARTUP } from "./support.ts";

const company = await createWorld(STARTUP);
const [ticket] = company.tickets.all();
const general = company.channels.find({ name: "general" });
const { slack: user, jira: accountId } = company.idsOf(company.actor);
const { slug } = company.company.all()[0];

/** The first rendered text on a row's page, with its links reduced to their targets. */
async function proseOf(world, row) {
  const { get, root } = await inspected(world);
  const [, prose] = /<div class="prose">(.*?)<\/div>\s*<\/(?:div|section)>/s.exec((await get(pathOf(row))).html);
  return prose.replace(/<a\s[^>]*?href="([^"]*)"[^>]*>/g, "<a $1>").replaceAll(root, "");
}

test.each([
  ["*bold _both_* ~gone~ `a *b* <c`", "<strong>bold <em>both</em></strong> <s>gone</s> <code>a *b* &lt;c</code>"],
  ["snake_case_name and 2 * 3 * 4", "snake_case_name and 2 * 3 * 4"],
  ["> quoted\nnot", '<span class="quote">quoted</span><br />not'],
  ["see\n```\na *b*\nhttps://x.example\n```", "see<pre>a *b*\nhttps://x.example\n</pre>"],
  [":tada: :nope: at 10:30:45", "🎉 :nope: at 10:30:45"],
  [`<@${user}>`, `<a ${pathOf(company.actor)}>@${company.actor.name}</a>`],
  [
    `<#${company.idsOf(general).slack}> <!here>`,
    `<a ${pathOf(general)}>#general</a> <span class="mention">@here</span>`,
  ],
  ["_<https://x.example/a_b?c=1&d=2|docs>_", "<em><a https://x.example/a_b?c=1&amp;d=2>docs</a></em>"],
  ["bo@x.example", "<a mailto:bo@x.example>bo@x.example</a>"],
  ["<ftp://x.example/f|file>", "file (ftp://x.example/f)"],
  [`<https://${slug}.atlassian.example/browse/${ticket.key}|it>`, `<a ${pathOf(ticket)}>it</a>`],
  [`${ticket.key} and NOPE-1`, `<a ${pathOf(ticket)}>${ticket.key}</a> and NOPE-1`],
])("Slack's %j", async (text, expected) => {
  const world = company.fork();
  await send(world.connect(), "slack", "chat.postMessage", { channel: "#general", text });
  expect(await proseOf(world, world.messages.all().at(-1))).toBe(expected);
});

test("a Jira document keeps its structure", async () => {
  const world = company.fork();
  const node = (type, ...content) => ({ type, content });
  const text = (words, ...marks) => ({ type: "text", text: words, marks });
  const paragraph = (...content) => node("paragraph", ...content);
  const content = [
    { ...node("heading", text("Steps")), attrs: { level: 2 } },
    node("bulletList", node("listItem", paragraph(text("one", { type: "strong" })))),
    paragraph(
      { type: "mention", attrs: { id: accountId } },
      text("docs", { type: "link", attrs: { href: "https://x.example/" } }),
    ),
    node("codeBlock", { type: "text", text: "a < b" }),
    node("table", node("tableRow", node("tableCell", paragraph(text("cell"))))),
  ];
  const fields = { description: { type: "doc", version: 1, content } };
  await send(world.connect(), "jira", `/rest/api/3/issue/${ticket.key}`, { fields }, "PUT");
  expect(await proseOf(world, ticket)).toBe(
    "<h3>Steps</h3><ul><li><p><strong>one</strong></p></li></ul>" +
      `<p><a ${pathOf(company.actor)}>@${company.actor.name}</a><a https://x.example/>docs</a></p>` +
      "<pre>a &lt; b</pre><table><tr><td><p>cell</p></td></tr></table>",
  );
});
