import { defineSystem } from "../api/define-system.ts";
import { standardTokens } from "../api/oauth-dialect.ts";
import { MCP_PATH } from "../api/routes.ts";
import type { System } from "../api/system.ts";

/** For each system whose token should have other scopes than usual. */
export type ScopesBySystem = Readonly<Partial<Record<string, readonly string[]>>>;

/** MCP has credentials and OAuth as a system does, though no endpoints. No other system may take its name. */
export const mcpSystem: System = {
  ...defineSystem({
    name: "tools",
    title: "MCP",
    basePath: MCP_PATH,
    endpoints: [],
    oauth: {
      // What the tools may do was settled when the connection was made.
      consent: (_parameters, { id }) => [{ person: id, scopes: null, isOffline: true }],
      issued: (tokens) => ({ ...standardTokens(tokens), scope: undefined }),
    },
  }),
  name: "mcp",
};

/** An MCP token stands for a token of each system, so it lists each narrowed system and then its scopes. */
export function mcpScopesFor(scopes: ScopesBySystem): string[] {
  return Object.entries(scopes).flatMap(([system, list = []]) => [system, ...list.map((each) => `${system}:${each}`)]);
}

export function scopesBehind(mcpScopes: readonly string[]): ScopesBySystem {
  const within = (system: string): string[] =>
    mcpScopes.filter((each) => each.startsWith(`${system}:`)).map((each) => each.slice(system.length + 1));
  return Object.fromEntries(mcpScopes.filter((each) => !each.includes(":")).map((system) => [system, within(system)]));
}
