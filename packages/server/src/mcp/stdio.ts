import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Tool } from "@orgworld/runtime";
import { type JsonObject, OrgworldError, VERSION } from "@orgworld/store";
import { createMcpServer } from "./server.ts";

/** Serves tools on standard input and output, until the client closes them. */
export function serveToolsOverStdio(tools: readonly Tool[]): void {
  serveStdio(() => createMcpServer(tools));
}

/** The tools of a world that another process serves. */
export async function remoteTools(url: string, token: string): Promise<Tool[]> {
  const { Client, StreamableHTTPClientTransport } = await import("@modelcontextprotocol/client");
  const client = new Client({ name: "orgworld", version: VERSION });
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  try {
    await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
    const { tools } = await client.listTools();
    return tools.map((listing) => ({
      ...(listing as unknown as Omit<Tool, "execute">),
      async execute(input, { abortSignal: signal } = {}) {
        const given = { name: listing.name, arguments: input as Record<string, unknown> | undefined };
        const [first] = (await client.callTool(given, signal ? { signal } : {})).content;
        return JSON.parse(first?.type === "text" ? first.text : "{}") as JsonObject;
      },
    }));
  } catch (error) {
    const { message, cause } = error as Error;
    throw new OrgworldError(
      "invalid-option",
      `Cannot attach to ${url}: ${cause instanceof Error ? cause.message : message}`,
    );
  }
}
