import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { runTrials } from "orgworld";
import { expect, test, vi } from "vitest";
import { COMMAND, scratch, spawnOrgworld } from "../support/command.ts";
import { echo, post, TINY } from "../support/echo-task.ts";
import { folderWith, GREETING } from "./support.ts";

const hasEnded = (pid) => {
  try {
    return readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ");
  } catch {
    return true;
  }
};

test.runIf(process.platform === "linux")(
  "a process that leaves the agent's group ends with the trial, which passes",
  async () => {
    const agent = { command: "setsid sleep 60 & sleep 0.2; echo Hello $!" };
    const { results } = await runTrials({ agent, tasks: ["greeting"], world: TINY, timeout: "30s" });
    expect(results[0].outcome).toBe("pass");
    await vi.waitFor(() => expect(hasEnded(results[0].answer.split(" ")[1])).toBe(true), 10_000);
  },
);

test("an agent that calls its tools in an endless loop times out", async () => {
  async function agent(run) {
    for (;;) await post(run);
  }
  expect((await runTrials({ agent, tasks: [echo], world: TINY, timeout: 100 })).outcomes.timeout).toBe(1);
});

const sdk = (path) =>
  JSON.stringify(pathToFileURL(createRequire(import.meta.url).resolve(`@modelcontextprotocol/${path}`)));
const mcpAgent = (server) => `import { readFileSync } from "node:fs";
  import { Client } from ${sdk("client")};
  import { StdioClientTransport } from ${sdk("client/stdio")};
  export default async function agent(run) {
    const client = new Client({ name: "agent", version: "1" });
    await client.connect(new StdioClientTransport(${server}));
    await client.callTool({ name: "slack_send_message", arguments: { channel_id: "#general", message: "Hi" } });
    await client.close();
  }
  if (process.env.ORGWORLD_TRIAL_ID) await agent();`;
const started = (...flags) => JSON.stringify({ command: process.execPath, args: [COMMAND, "mcp", ...flags] });
const AS_COMMAND = ["--", process.execPath, "agent.mjs"];
const AS_MODULE = ["--agent", "agent.mjs"];

test.each([
  ["a bare server", started(), AS_COMMAND, { callCount: 1 }],
  [
    "the configuration's file",
    'JSON.parse(readFileSync(process.env.ORGWORLD_MCP_CONFIG, "utf8")).mcpServers.orgworld',
    AS_COMMAND,
    { callCount: 1 },
  ],
  ["the configuration", "run.mcpConfig.mcpServers.orgworld", AS_MODULE, { callCount: 1 }],
  ["a server with a world of its own", started("--seed", "7"), AS_COMMAND, { outcome: "agent-error" }],
  ["a bare server, from a module", started(), AS_MODULE, { outcome: "agent-error" }],
])("an MCP client with the SDK's defaults reaches the trial or fails: %s", async (_name, server, how, expected) => {
  // The configuration names the built command by its place beside the build.
  const { cwd } = folderWith({ "agent.mjs": mcpAgent(server) });
  const { stdout } = await spawnOrgworld([...GREETING, "--json", ...how], { cwd });
  expect(JSON.parse(stdout).results).toMatchObject([expected]);
});

test("a run says when the agent failed without a call", async () => {
  const { summary } = await runTrials({ agent: () => "Done", tasks: [echo], world: TINY });
  expect(summary).toContain("1 trial failed without one call");
});

test("no file on disk holds a task's facts, unless the user asks for one", async () => {
  const temporary = scratch();
  const { run } = folderWith({}, { TMPDIR: temporary });
  const search = ["--command", 'echo "Found: $(grep -rl facts "$TMPDIR" .)"'];
  const { stdout } = await run(
    ...GREETING,
    "-k",
    "2",
    "--concurrency",
    "1",
    "--html",
    "report.html",
    "--json",
    ...search,
  );
  expect(JSON.parse(stdout).results).toMatchObject([{ answer: "Found:" }, { answer: "Found:" }]);
});

test.each([[["--command", "env | grep -c 'DRIFT\\|CONTROL\\|ORGWORLD_DATABASE'; true"]], [["--agent", "agent.mjs"]]])(
  "orgworld's own secrets are not in the environment of %j",
  async (agent) => {
    const env = { ORGWORLD_CONTROL_TOKEN: "one", ORGWORLD_DATABASE: "two", ORGWORLD_DRIFT_SLACK_TOKEN: "three" };
    const source = `export default () => String(${JSON.stringify(Object.keys(env))}.filter((name) => process.env[name]).length);`;
    const { stdout } = await folderWith({ "agent.mjs": source }, env).run(...GREETING, "--json", ...agent);
    expect(JSON.parse(stdout).results).toMatchObject([{ answer: "0" }]);
  },
);

test("the value of a secret variable reaches no output, whole or shortened, and a control character no terminal", async () => {
  const env = {
    MODEL_API_KEY: `sk-${"r3al".repeat(40)}`,
    DATABASE_URL: "postgres://me:hunter22@db/app",
    TOKEN_LIMIT: "100000",
    SIGNING_SECRET: 'a"b\\c/d+e\nr3al',
  };
  const { run, read } = folderWith(
    {
      "agent.mjs": `let trials = 0;
      export default async ({ tools }) => {
        const all = [process.env.MODEL_API_KEY, process.env.DATABASE_URL, process.env.TOKEN_LIMIT, JSON.stringify(process.env.SIGNING_SECRET), encodeURIComponent(process.env.SIGNING_SECRET)].join(" ");
        await tools.find(({ name }) => name === "slack_send_message").execute({ channel_id: "#general", message: all });
        if (trials++) return { answer: all, metadata: { all } };
        throw new Error("\\u001b[2J\\u001b]0;title\\u0007\\u009b1A\\b" + all);
      };`,
    },
    env,
  );
  const outputs = { "--out": "run.jsonl", "--junit": "junit.xml", "--html": "report.html" };
  const { stdout } = await run(...GREETING, "-k", "2", "--agent", "agent.mjs", ...Object.entries(outputs).flat());
  for (const text of [stdout, ...Object.values(outputs).map(read)]) {
    expect(text).not.toMatch(/r3al|hunter22/);
    expect(text).toContain("[MODEL_API_KEY] postgres://me:[DATABASE_URL]@db/app 100000");
  }
  expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u);
});
