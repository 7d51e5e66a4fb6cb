import { accessTo, type BaseConnection, type InspectorPage, type Markup, type PageContext } from "@orgworld/runtime";
import { shellWord } from "@orgworld/store";
import { html } from "../html/html.ts";
import { card, note, split, title } from "../html/parts.ts";
import type { FrameContext } from "../page-context.ts";

const IN_A_TEST = `const apis = await world.serve(); // a URL and a token for each system
const { fetch } = world.connect(); // the same APIs without a socket
const tools = world.tools(); // for a model`;

export function curl(url: string, token: string): string {
  return `curl ${shellWord(url)} \\\n  -H ${shellWord(`Authorization: Bearer ${token}`)}`;
}

function listSnippets({ systems, world }: FrameContext, connection: BaseConnection): [string, string][] {
  const { mcp } = connection;
  const json = (value: object): string => JSON.stringify(value, null, 2);
  const server = { type: "http", url: mcp.url, headers: { Authorization: `Bearer ${mcp.token}` } };
  const bySystem = world.state.config.systems.map((system, index) => {
    const access = accessTo(connection, system);
    return { name: system.title, shell: json(access), ...systems[index]?.pages.snippets?.(access) };
  });
  const sdks = bySystem.flatMap(({ sdk }) => sdk ?? []);
  return [
    ["MCP", json({ mcpServers: { orgworld: server } })],
    ["The vendors' SDKs", [...sdks.map(({ imports }) => imports), "", ...sdks.map(({ code }) => code)].join("\n")],
    ...bySystem.map(({ name, shell }): [string, string] => [name, shell]),
    ["The whole connection", json(connection)],
  ];
}

function snippet([name, code]: readonly [string, string]): Markup {
  const copy = html`<button type="button" data-copy aria-label="Copy: ${name}" aria-live="polite">Copy</button>`;
  return card(name, html`<pre class="snippet" tabindex="0">${code}</pre>`, copy);
}

/** `back` is the page that the forms return to. */
export function controls({ root }: PageContext, back: "trial" | "connect"): Markup {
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

export function connectPage(context: FrameContext): InspectorPage {
  const connection = context.site.connect?.(context.world);
  const about = connection
    ? `These act as ${connection.actor.name}, and are safe to give to an agent: none opens this inspector.`
    : "This inspector was opened from code, which makes its own connections.";
  const snippets = connection ? listSnippets(context, connection) : [["In your test", IN_A_TEST] as const];
  const body = [title(false, "Connect", about), split(snippets.map(snippet), controls(context, "connect"))];
  return { title: "Connect", section: "connect", body, marksLiveParts: true };
}
