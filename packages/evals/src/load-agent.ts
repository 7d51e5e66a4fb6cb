import { access } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { BaseConnection } from "@orgworld/runtime";
import { fileError, OrgworldError, pathOf } from "@orgworld/store";
import type { Agent, AgentOption, McpConfig } from "./agent.ts";
import { commandAgent } from "./command.ts";

async function importAgent(path: string): Promise<Agent> {
  const { createJiti } = await import("jiti");
  const jiti = createJiti(resolve(path), { fsCache: false });
  const loading = access(path).then(() => jiti.import(resolve(path), { default: true }));
  const agent = await loading.catch((error: unknown) => Promise.reject(fileError(path, error)));
  if (typeof agent === "function") return agent as Agent;
  throw new OrgworldError(
    "invalid-option",
    `${path}: it must export the agent as its default: export default async ({ instruction, tools }) => …`,
  );
}

export async function loadAgent(agent: AgentOption): Promise<Agent> {
  if (typeof agent === "function") return agent;
  return "command" in agent ? commandAgent(agent.command) : importAgent(pathOf(agent.module));
}

export function createMcpConfig(connection: BaseConnection): McpConfig {
  const args = [fileURLToPath(new URL("../bin/orgworld.js", import.meta.url)), "mcp", "--attach"];
  const env = { ORGWORLD_CONNECTION: JSON.stringify({ mcp: connection.mcp }) };
  return { mcpServers: { orgworld: { command: process.execPath, args, env } } };
}
