import type { Db } from "@orgworld/store";

export interface StockRequest<Given> {
  /** The system's part of the connection. */
  readonly access: Given;
  readonly db: Db;
  /** The address of the person who acts. */
  readonly email: string;
  /** The proxy's URL and the path of the certificate bundle, for clients that have their own variables for them. */
  readonly proxy: { readonly url: string; readonly bundle: string };
  /** Writes a file that goes when the server closes, and gives its path. */
  readonly file: (name: string, content: string) => string;
}

/** An entry of `mcpServers` in an MCP client's configuration. */
export interface StockServer {
  readonly command: string;
  readonly args: readonly string[];
  /** This server's own settings, to add to the proxy's environment. */
  readonly env?: Readonly<Record<string, string>>;
}

/** What a system needs so that clients with the vendor's hosts built in reach it through the proxy. */
export interface StockClients<Given> {
  /** The proxy answers for these names and all under them, and never passes one on. */
  readonly domains: readonly string[];
  /** For each host that the company's text links to, the real one that clients see instead. */
  links?(db: Db): Record<string, string>;
  /** The variables from which such clients read their site and credentials. */
  environment?(request: StockRequest<Given>): Record<string, string>;
  /** Matches the user's variables that hold real credentials or lead around the proxy. The child gets them empty. */
  readonly hiddenVariables?: RegExp;
  /** Stock MCP servers that work in that environment, by name. */
  readonly mcpServers?: Readonly<Record<string, StockServer>>;
}
