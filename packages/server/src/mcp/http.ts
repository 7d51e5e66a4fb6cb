import { createMcpHandler } from "@modelcontextprotocol/server";
import {
  bearerToken,
  findCaller,
  fromMcpScopes,
  type Incoming,
  MAX_BODY_BYTES,
  MCP_PATH,
  mcpSystem,
  Outage,
  parseRequest,
  readGrant,
  Reply,
  type System,
  withWorld,
  type WorldLookup,
} from "@orgworld/runtime";
import { isLoopback } from "../hosts.ts";
import { createTools } from "../tools/toolbox.ts";
import { createMcpServer } from "./server.ts";
import { challenge, signIn } from "./sign-in.ts";

/** A web page must not reach a local server through the user's browser. */
function isFromWebPage(request: Incoming, { publicUrl }: WorldLookup): boolean {
  const origin = request.header("origin");
  if (origin === undefined || publicUrl === origin) return false;
  return !URL.canParse(origin) || !isLoopback(new URL(origin).hostname);
}

async function answer(systems: readonly System[], original: Request, lookup: WorldLookup): Promise<Reply | Response> {
  const { sent, isTooLarge } = await parseRequest(original, lookup);
  if (isTooLarge) return new Reply(413, { error: `A request's body may be at most ${MAX_BODY_BYTES} bytes.` });
  if (isFromWebPage(sent, lookup)) return new Reply(403, { error: "Web pages of this origin may not call here." });
  const chosen = sent.path === MCP_PATH ? systems : systems.filter(({ name }) => sent.path === `${MCP_PATH}/${name}`);
  if (chosen.length === 0) return signIn(sent, lookup);

  const token = bearerToken(sent);
  const grant = readGrant(lookup.secret, token);
  const caller = await withWorld(lookup, grant?.world, (state) => findCaller(mcpSystem, state, grant, "access"));
  if (!caller || caller.ending) return challenge(sent, token !== undefined);
  const { state, person: actor, scopes } = caller;
  const user = { lookup, origin: sent.origin, world: state.id, actor, scopes: fromMcpScopes(scopes) };
  const handler = createMcpHandler(() => createMcpServer(createTools(chosen, user)), {
    maxRequestBodySize: MAX_BODY_BYTES,
  });
  const { url, method, headers, signal } = original;
  return handler.fetch(new Request(url, { method, headers, signal, ...(method === "POST" && { body: sent.bytes }) }));
}

/** MCP over Streamable HTTP, in both revisions of the protocol and without sessions. */
export async function answerMcp(systems: readonly System[], request: Request, lookup: WorldLookup): Promise<Response> {
  const result = await answer(systems, request, lookup).catch((error: unknown) => {
    if (error instanceof Outage) return new Reply(503, { error: "temporarily_unavailable" }, { "retry-after": "1" });
    throw error;
  });
  if (!(result instanceof Reply)) return result;
  return result.body === undefined ? new Response(null, result) : Response.json(result.body, result);
}
