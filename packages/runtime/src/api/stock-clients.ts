import type { Db } from "@orgworld/store";

export interface StockRequest<Given> {
  /** The system's part of the connection. */
  readonly access: Given;
  readonly db: Db;
  /** Writes a file that goes when the server closes, and gives its path. */
  readonly file: (name: string, content: string) => string;
}

/** What a system needs so that clients with the vendor's hosts built in reach it through the proxy. */
export interface StockClients<Given> {
  /** The proxy answers for these names and all under them, and never passes one on. */
  readonly domains: readonly string[];
  /** The variables from which such clients read their site and credentials. An empty one hides the user's own. */
  environment?(request: StockRequest<Given>): Record<string, string>;
  /** Stock MCP servers that work in that environment, by name. */
  readonly mcpServers?: Readonly<Record<string, { readonly command: string; readonly args: readonly string[] }>>;
}
