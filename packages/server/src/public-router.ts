import {
  createRouter,
  isUnder,
  MCP_PATH,
  OPENAPI_PATH,
  type Router,
  type System,
  toOpenApi,
  WELL_KNOWN_PATH,
} from "@orgworld/runtime";
import { getPath } from "hono/utils/url";
import { requireDistinctTools } from "./tools/toolbox.ts";

function describe(systems: readonly System[], path: string, origin: string): Response {
  const pathOf = ({ name }: System): string => `${OPENAPI_PATH}/${name}.json`;
  const system = systems.find((each) => pathOf(each) === path);
  if (system) return Response.json(toOpenApi(system, origin));
  return Response.json({ error: `The documents are ${systems.map(pathOf).join(", ")}.` }, { status: 404 });
}

/** All that an agent may reach: the systems' APIs, their OpenAPI documents, and MCP. */
export function createPublicRouter(systems: readonly System[]): Router {
  requireDistinctTools(systems);
  const router = createRouter(systems);
  return async (request, lookup) => {
    const path = getPath(request);
    if (isUnder(path, OPENAPI_PATH))
      return { response: describe(systems, path, lookup.publicUrl ?? new URL(request.url).origin) };
    if (!isUnder(path, MCP_PATH) && !isUnder(path, WELL_KNOWN_PATH)) return router(request, lookup);
    // The SDK is slow to load, and most tests never need it.
    const { answerMcp } = await import("./mcp/http.ts");
    return { response: await answerMcp(systems, request, lookup) };
  };
}
