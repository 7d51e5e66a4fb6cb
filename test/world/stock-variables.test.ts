import { expect, onTestFinished, test, vi } from "vitest";
import { smallWorld } from "../support/apis.ts";
import { spawnOrgworld } from "../support/command.ts";

/** What a child process sees if its parent has these variables. */
async function childEnvironment(names) {
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of names) vi.stubEnv(name, "real");
  const connection = await (await smallWorld()).serve({ proxy: true });
  onTestFinished(connection.close);
  return { ...process.env, ...connection.env };
}

test("the user's credentials for the vendors, and their ways around the proxy, do not reach the child", async () => {
  const names = `SLACK_BOT_TOKEN SLACK_APP_TOKEN SLACK_CLIENT_SECRET SLACK_WEBHOOK_URL SLACK_MCP_XOXP_TOKEN
    SLACK_MCP_XOXB_TOKEN SLACK_MCP_XOXC_TOKEN SLACK_MCP_XOXD_TOKEN SLACK_MCP_PROXY SLACK_MCP_CUSTOM_TLS
    JIRA_API_TOKEN JIRA_PERSONAL_TOKEN JIRA_PAT JIRA_PASSWORD JIRA_CUSTOM_HEADERS JIRA_HTTPS_PROXY JIRA_NO_PROXY
    JIRA_SOCKS_PROXY ATLASSIAN_PROXY_WPAD_ENABLE ATLASSIAN_OAUTH_ACCESS_TOKEN ATLASSIAN_OAUTH_CLIENT_SECRET
    CONFLUENCE_API_TOKEN CONFLUENCE_URL GOOGLE_APPLICATION_CREDENTIALS GOOGLE_OAUTH_CREDENTIALS GOOGLE_REFRESH_TOKEN
    GOOGLE_CALENDAR_MCP_TOKEN_PATH GOOGLE_PRIVATE_KEY SALESFORCE_PASSWORD SALESFORCE_TOKEN SALESFORCE_CONSUMER_SECRET
    SALESFORCE_CONNECTION_TYPE SF_ACCESS_TOKEN SFDX_AUTH_URL jira_api_token`.split(/\s+/);
  const env = await childEnvironment(names);
  expect(names.filter((name) => env[name] === "real")).toEqual([]);
});

test("the keys to models, and the user's choice of tools, are kept", async () => {
  const names = ["GOOGLE_API_KEY", "GEMINI_API_KEY", "OPENAI_API_KEY", "SLACK_MCP_ADD_MESSAGE_TOOL", "TOOLSETS"];
  const env = await childEnvironment(names);
  expect(names.filter((name) => env[name] !== "real")).toEqual([]);
});

test("someone who runs slack-mcp-server as a bot gets the bot's token alone", async () => {
  const env = await childEnvironment(["SLACK_MCP_XOXB_TOKEN"]);
  expect(env.SLACK_MCP_XOXB_TOKEN).toBe(env.SLACK_BOT_TOKEN);
  expect(env.SLACK_MCP_XOXP_TOKEN).toBeFalsy();
});

test("each server of the ready MCP configuration has the proxy and its own settings", async () => {
  const print = [process.execPath, "-p", "fs.readFileSync(process.argv[1], 'utf8')", "{mcp-config}"];
  const { stdout, stderr } = await spawnOrgworld(["run", "--preset", "startup", "--", ...print]);
  const output = stdout + stderr;
  expect(output.match(/"HTTPS_PROXY"/g)).toHaveLength(4);
  expect(output.match(/"SLACK_MCP_ADD_MESSAGE_TOOL": ?"true"/g)).toHaveLength(1);
});
