import {
  asReply,
  type Incoming,
  jsonBody,
  MCP_PATH,
  mcpSystem,
  type OAuthDialect,
  ProblemError,
  readGrant,
  readSignInGrant,
  Refusal,
  Reply,
  signGrant,
  signInEndpoints,
  WELL_KNOWN_PATH,
  withWorld,
  type WorldLookup,
} from "@orgworld/runtime";
import { isRecord } from "@orgworld/store";
import { z } from "zod";
import { isSafeRedirect, McpOAuthRequest, redirectDigest } from "./authorization.ts";

const RESOURCE_METADATA = `${WELL_KNOWN_PATH}/oauth-protected-resource`;
const SERVER_METADATA = `${WELL_KNOWN_PATH}/oauth-authorization-server`;
const REGISTRATION = `${MCP_PATH}/oauth/register`;
/** An issuer whose URL ends in a client's id registers clients in that one's world. */
const ISSUERS = `${MCP_PATH}/oauth/issuers/`;
const dialect = mcpSystem.oauth as OAuthDialect;
/** A client's id holds a digest of each. */
const MAX_REDIRECTS = 20;
const redirectsSchema = z.array(z.string().refine(isSafeRedirect)).max(MAX_REDIRECTS).default([]);

/** The client id in `?client=`, by which a client that registers itself names its world. */
function namedClient({ query }: Incoming): string | undefined {
  return /^[\w.-]+$/.exec(query.get("client") ?? "")?.[0];
}

function clientQuery(client: string | undefined): string {
  return client === undefined ? "" : `?client=${client}`;
}

/** The 401 from which a client starts its discovery. */
export function challenge(request: Incoming, hasToken: boolean): Reply {
  const metadata = request.origin + RESOURCE_METADATA + request.path + clientQuery(namedClient(request));
  const description = hasToken
    ? "The token is unknown, expired, revoked or for another endpoint."
    : "Send the connection's mcp.token.";
  const header = `Bearer ${hasToken ? 'error="invalid_token", ' : ""}resource_metadata="${metadata}"`;
  return new Reply(401, { error: "invalid_token", error_description: description }, { "www-authenticate": header });
}

function resourceMetadata(request: Incoming): object {
  const { origin, path } = request;
  const client = namedClient(request);
  return {
    resource: origin + (path.slice(RESOURCE_METADATA.length) || MCP_PATH),
    authorization_servers: [client === undefined ? origin : origin + ISSUERS + client],
    bearer_methods_supported: ["header"],
  };
}

function serverMetadata({ origin, path }: Incoming): object {
  const issuerPath = path.slice(SERVER_METADATA.length);
  const client = issuerPath.startsWith(ISSUERS) ? issuerPath.slice(ISSUERS.length) : undefined;
  return {
    issuer: origin + issuerPath,
    authorization_endpoint: origin + dialect.paths.authorize,
    token_endpoint: origin + dialect.paths.token,
    revocation_endpoint: origin + dialect.paths.revoke,
    registration_endpoint: origin + REGISTRATION + clientQuery(client),
    response_types_supported: ["code"],
    grant_types_supported: dialect.grantTypes,
    code_challenge_methods_supported: ["S256"],
    token_endpoint_auth_methods_supported: ["none", "client_secret_basic", "client_secret_post"],
  };
}

/** Without a client id, it works only where no agent of another world could be asking. */
function register(request: Incoming, { secret, onlyWorld }: WorldLookup): Reply {
  const refusal = (error_description: string): Reply =>
    new Reply(400, { error: "invalid_client_metadata", error_description });
  const client = namedClient(request) ?? onlyWorld?.mcpClient;
  const grant = readGrant(secret, client);
  if (grant?.system !== mcpSystem.name || grant.issue?.use !== "client") {
    return refusal(
      "This server has several worlds. Add ?client= and the connection's mcp.oauth.clientId to the MCP URL.",
    );
  }
  const metadata = jsonBody(request);
  if (!isRecord(metadata)) return refusal("The body must be a JSON object.");
  const redirects = redirectsSchema.safeParse(metadata.redirect_uris).data?.map(redirectDigest);
  if (!redirects) {
    const error_description = `redirect_uris must list up to ${MAX_REDIRECTS} URIs without a fragment: on loopback, over HTTPS, or in an app's own scheme.`;
    return new Reply(400, { error: "invalid_redirect_uri", error_description });
  }
  const client_secret = signGrant(secret, { ...grant, issue: { ...grant.issue, use: "secret" } });
  const isPublic = metadata.token_endpoint_auth_method === "none";
  return new Reply(201, {
    ...metadata,
    client_id: signGrant(secret, { ...grant, issue: { ...grant.issue, redirects } }),
    ...(!isPublic && { client_secret, client_secret_expires_at: 0 }),
  });
}

function refusalFor(error: unknown): Reply {
  if (error instanceof ProblemError)
    return new Reply(400, { error: "invalid_request", error_description: error.message });
  if (error instanceof Refusal) return error.reply;
  throw error;
}

async function answer(request: Incoming, lookup: WorldLookup): Promise<unknown> {
  const { method, path } = request;
  if (method === "GET" && path.startsWith(RESOURCE_METADATA)) return resourceMetadata(request);
  if (method === "GET" && path.startsWith(SERVER_METADATA)) return serverMetadata(request);
  if (method === "POST" && path === REGISTRATION) return register(request, lookup);
  const endpoint = signInEndpoints(dialect).find(
    (each) => each.path === path && each.method.some((own) => own === method),
  );
  if (!endpoint) return new Reply(404, { error: `orgworld has nothing at ${method} ${path}.` });
  const grant = readSignInGrant(dialect, request, lookup.secret);
  return withWorld(lookup, grant?.world, (state) =>
    endpoint.handle(new McpOAuthRequest(request, lookup.secret, state), request),
  );
}

/** Discovery, registration and OAuth. None is logged: a client does all this before its model sees the task. */
export function signIn(request: Incoming, lookup: WorldLookup): Promise<Reply> {
  return answer(request, lookup).then(asReply, refusalFor);
}
