import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { onTestFinished } from "vitest";

export const REVISIONS = { "2025-11-25": {}, "2026-07-28": { versionNegotiation: { mode: "auto" } } };

export async function connected(transport, options = {}) {
  const client = new Client({ name: "test", version: "1" }, options);
  await client.connect(transport);
  onTestFinished(() => client.close());
  const use = async (name, input) => JSON.parse((await client.callTool({ name, arguments: input })).content[0].text);
  return { client, use };
}

export function overHttp({ url, token }, options = {}) {
  const requestInit = { headers: { authorization: `Bearer ${token}` } };
  return connected(new StreamableHTTPClientTransport(new URL(url), { requestInit }), options);
}

/** Signs in as a desktop client does: it registers itself, and follows the redirect that a browser would. */
export async function signedIn(url, registered) {
  const kept = { client: registered };
  const authProvider = {
    redirectUrl: "http://127.0.0.1/callback",
    clientMetadata: { redirect_uris: ["http://127.0.0.1/callback"], token_endpoint_auth_method: "none" },
    clientInformation: () => kept.client,
    saveClientInformation: (client) => void (kept.client = client),
    tokens: () => kept.tokens,
    saveTokens: (tokens) => void (kept.tokens = tokens),
    codeVerifier: () => kept.verifier,
    saveCodeVerifier: (verifier) => void (kept.verifier = verifier),
    discoveryState: () => kept.discovery,
    saveDiscoveryState: (discovery) => void (kept.discovery = discovery),
    async redirectToAuthorization(page) {
      kept.callback = new URL((await fetch(page, { redirect: "manual" })).headers.get("location"));
    },
  };
  const transport = () => new StreamableHTTPClientTransport(new URL(url), { authProvider });
  const first = transport();
  await connected(first).catch((error) => kept.callback ?? Promise.reject(error));
  await first.finishAuth(kept.callback.searchParams);
  return { ...(await connected(transport())), kept };
}
