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
      // A spent token is refused but does not end the sign-in, because the official client can refresh twice at once.
      rotates: true,
      // The scopes were fixed when the connection was made, so a client cannot ask for others.
      consent: (_parameters, { id }) => [{ person: id, scopes: null, isOffline: true }],
      issued: (tokens) => ({ ...standardTokens(tokens), scope: undefined }),
    },
  }),
  name: "mcp",
};

/** One MCP token opens every system, so its scopes name each restricted system, and then `system:scope` for each scope. */
export function toMcpScopes(scopes: ScopesBySystem): string[] {
  return Object.entries(scopes).flatMap(([system, list = []]) => [system, ...list.map((each) => `${system}:${each}`)]);
}

export function fromMcpScopes(mcpScopes: readonly string[]): ScopesBySystem {
  const within = (system: string): string[] =>
    mcpScopes.filter((each) => each.startsWith(`${system}:`)).map((each) => each.slice(system.length + 1));
  return Object.fromEntries(mcpScopes.filter((each) => !each.includes(":")).map((system) => [system, within(system)]));
}
