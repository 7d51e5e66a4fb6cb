import { INVALID_PARAMS, ProtocolError, Server } from "@modelcontextprotocol/server";
import type { Tool } from "@orgworld/runtime";
import { choices, show, VERSION } from "@orgworld/store";

/** An MCP server with these tools. The tools check their own input, so that a mistake comes back as data. */
export function createMcpServer(tools: readonly Tool[]): Server {
  const server = new Server({ name: "orgworld", version: VERSION }, { capabilities: { tools: {} } });
  server.setRequestHandler("tools/list", () => ({
    tools: tools.map(
      ({ execute: _execute, ...listing }) =>
        listing as Omit<typeof listing, "inputSchema"> & { inputSchema: { type: "object" } },
    ),
  }));
  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
    const tool = tools.find(({ name }) => name === params.name);
    if (!tool) {
      const known = tools.map(({ name }) => name);
      throw new ProtocolError(INVALID_PARAMS, `No tool is called ${show(params.name)}. ${choices(params.name, known)}`);
    }
    const result = await tool.execute(params.arguments, { abortSignal: mcpReq.signal });
    return { content: [{ type: "text", text: JSON.stringify(result) }], isError: "error" in result };
  });
  return server;
}
