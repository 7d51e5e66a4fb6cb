import { access } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { BaseConnection } from "@orgworld/runtime";
import { fileError, OrgworldError, pathOf } from "@orgworld/store";
import type { Agent, AgentOption, McpConfig } from "./agent.ts";
import { commandAgent } from "./command.ts";

/** A module's default export. `what` and `example` are for the error if that is no function. */
export async function importFunction<Exported>(path: string, what: string, example: string): Promise<Exported> {
  const { createJiti } = await import("jiti");
  const jiti = createJiti(resolve(path), { fsCache: false });
  const loading = access(path).then(() => jiti.import(resolve(path), { default: true }));
  const exported = await loading.catch((error: unknown) => Promise.reject(fileError(path, error)));
  if (typeof exported === "function") return exported as Exported;
  throw new OrgworldError(
    "invalid-option",
    `${path}: it must export ${what} as its default: export default ${example}`,
  );
}

export async function loadAgent(agent: AgentOption): Promise<Agent> {
  if (typeof agent === "function") return agent;
  if ("command" in agent) return commandAgent(agent.command);
  return importFunction<Agent>(pathOf(agent.module), "the agent", "async ({ instruction, tools }) => …");
}

export function createMcpConfig(connection: BaseConnection): McpConfig {
  const args = [fileURLToPath(new URL("../bin/orgworld.js", import.meta.url)), "mcp", "--attach"];
  const env = { ORGWORLD_CONNECTION: JSON.stringify({ mcp: connection.mcp }) };
  return { mcpServers: { orgworld: { command: process.execPath, args, env } } };
}
