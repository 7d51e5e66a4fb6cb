import type { Access, BaseConnection } from "@orgworld/runtime";
import { type Content, html } from "../html/html.ts";
import { card, note, split, title } from "../html/parts.ts";
import type { Page, PageContext } from "../page-context.ts";
import { ownSystems } from "../reading/rows.ts";

const IN_A_TEST = `const apis = await world.serve(); // apis.slack.url, apis.jira.token and so on
const { fetch } = world.connect(); // the same APIs without a socket
const tools = world.tools(); // for a model`;

/** One word for a POSIX shell. */
export function shellWord(text: string): string {
  return /^[\w./:@=-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

function curl(url: string, token: string): string {
  return `curl ${shellWord(url)} \\\n  -H ${shellWord(`Authorization: Bearer ${token}`)}`;
}

function snippetsFor(pageContext: PageContext, connection: BaseConnection): [string, string][] {
  const { slack, jira, calendar, salesforce, mcp } = connection as never as Record<
    "slack" | "jira" | "calendar" | "salesforce" | "mcp",
    Access & { email: string }
  >;
  const text = JSON.stringify;
  const server = { type: "http", url: mcp.url, headers: { Authorization: `Bearer ${mcp.token}` } };
  const own = ownSystems(pageContext).map(({ name, title: heading }): [string, string] => [
    heading,
    text((connection as unknown as Record<string, Access>)[name], null, 2),
  ]);
  const sdks = [
    'import { auth, calendar } from "@googleapis/calendar";',
    'import { WebClient } from "@slack/web-api";',
    'import { createCloudClient } from "jira.js";',
    'import jsforce from "jsforce";\n',
    `const slack = new WebClient(${text(slack.token)}, { slackApiUrl: ${text(slack.url)} });`,
    `const jira = createCloudClient({ host: ${text(jira.url)}, auth: { type: "basic", email: ${text(jira.email)}, apiToken: ${text(jira.token)} } });`,
    `const google = calendar({ version: "v3", rootUrl: ${text(calendar.url)}, auth: new auth.OAuth2({ credentials: { access_token: ${text(calendar.token)} } }) });`,
    `const salesforce = new jsforce.Connection({ instanceUrl: ${text(salesforce.url)}, accessToken: ${text(salesforce.token)}, version: "62.0" });`,
  ];
  return [
    ["MCP", text({ mcpServers: { orgworld: server } }, null, 2)],
    ["The vendors' SDKs", sdks.join("\n")],
    ["Slack", curl(`${slack.url}conversations.list`, slack.token)],
    ["Jira", `curl ${shellWord(`${jira.url}/rest/api/3/myself`)} \\\n  -u ${shellWord(`${jira.email}:${jira.token}`)}`],
    ["Calendar", curl(`${calendar.url}calendar/v3/users/me/calendarList`, calendar.token)],
    [
      "Salesforce",
      curl(`${salesforce.url}/services/data/v62.0/query?q=SELECT+Name+FROM+Account+LIMIT+5`, salesforce.token),
    ],
    ...own,
    ["The whole connection", text(connection, null, 2)],
  ];
}

function snippet([name, code]: readonly [string, string]): Content {
  const copy = html`<button type="button" data-copy aria-label="Copy: ${name}" aria-live="polite">Copy</button>`;
  return card(name, html`<pre class="snippet" tabindex="0">${code}</pre>`, copy);
}

/** `back` is the page that the forms return to. */
export function controls({ root }: PageContext, back: "trial" | "connect"): Content {
  const body = html`<div class="stack tight">
    <form class="inline" method="post" action="${root}/clock?back=${back}">
      <label for="advance">Move the clock by</label>
      <input id="advance" name="advance" value="1h" size="5" required title="Such as 45m, 2h or 1d 12h" />
      <button>Advance</button>
    </form>
    <details>
      <summary>Reset the world…</summary>
      <form class="stack tight" method="post" action="${root}/reset?back=${back}">
        ${note("This drops every write and call since the checkpoint, and turns the clock back. Connections keep working.")}
        <p><button class="danger">Reset</button></p>
      </form>
    </details>
  </div>`;
  return card("Clock and reset", body);
}

export function connectPage(pageContext: PageContext): Page {
  const connection = pageContext.site.connect?.(pageContext.world);
  const about = connection
    ? `These act as ${connection.actor.name}, and are safe to give to an agent: none opens this inspector.`
    : "This inspector was opened from code, which makes its own connections.";
  const snippets = connection ? snippetsFor(pageContext, connection) : [["In your test", IN_A_TEST] as const];
  const body = [title(false, "Connect", about), split(snippets.map(snippet), controls(pageContext, "connect"))];
  return { title: "Connect", section: "connect", body, marksLiveParts: true };
}
