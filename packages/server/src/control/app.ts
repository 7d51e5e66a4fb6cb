import { Outage, parseJson, ProblemError, readBody } from "@orgworld/runtime";
import { checkedOptions, keyed, memoizeWeak, OrgworldError } from "@orgworld/store";
import { type Context, Hono } from "hono";
import { z } from "zod";
import { refusal, requireOwnOrigin, requireToken } from "./guard.ts";
import { inspectorAuth } from "./inspector-auth.ts";
import { controlDocument } from "./openapi.ts";
import type { ControlContext, ControlRoute } from "./route.ts";
import { controlRoutes } from "./routes.ts";

/** As much as a world file may have. */
const MOST_BODY_BYTES = 1024 * 1024;
/** A longer one is checked only up to its first mistake. */
const LARGE_BODY = 50_000;
const MOST_UPLOAD_BYTES = 32 * 1024 * 1024;

const querySchemaOf = memoizeWeak(({ query = {} }: ControlRoute) =>
  keyed(Object.fromEntries(Object.keys(query).map((name) => [name, z.string().optional()]))),
);

async function answer(route: ControlRoute, context: Context): Promise<Response> {
  const where = `${route.method} ${route.path}`;
  const query = context.req.query();
  checkedOptions(where, querySchemaOf(route), query);
  const isUpload = route.accepts !== undefined && context.req.header("content-type")?.startsWith(route.accepts);
  const mostBytes = isUpload ? MOST_UPLOAD_BYTES : MOST_BODY_BYTES;
  const bytes = await readBody(context.req.raw, mostBytes);
  if (!bytes) {
    // The rest of the body is never read, so the connection cannot carry another request.
    context.header("connection", "close");
    return refusal(context, 413, "limit", `A request's body may be at most ${mostBytes} bytes.`);
  }
  const text = isUpload ? "" : new TextDecoder().decode(bytes);
  const body =
    route.body && checkedOptions(where, route.body, text === "" ? {} : parseJson(text), text.length > LARGE_BODY);
  const result = await route.handle({
    id: context.req.param("id") ?? "",
    body,
    query,
    upload: isUpload ? bytes : undefined,
  });
  if (result instanceof Response) return result;
  return result === undefined ? context.body(null, 204) : Response.json(result, { status: route.status ?? 200 });
}

function toErrorResponse(error: Error, context: Context): Response {
  if (error instanceof Outage) return refusal(context, 503, "unavailable", error.message);
  if (error instanceof ProblemError) return refusal(context, 400, "invalid-option", error.message);
  if (!(error instanceof OrgworldError)) return refusal(context, 500, "internal", String(error));
  const status = error.code === "not-found" ? 404 : error.code === "limit" ? 429 : 400;
  return refusal(context, status, error.code, error.message);
}

/** `hostnames` are the names by which it may be called, beside loopback's. */
export function controlApp(server: ControlContext, token: string, hostnames: readonly string[]): Hono {
  const routes = controlRoutes(server);
  const app = new Hono({ strict: false });
  app.use(requireOwnOrigin(hostnames));
  app.route(
    "/",
    inspectorAuth({ repository: server.repository, connect: (world) => server.connect(world, {}) }, token),
  );
  app.use(requireToken(token));
  app.get("/openapi.json", (context) => context.json(controlDocument(routes, new URL(context.req.url).origin)));
  for (const route of routes) app.on(route.method, route.path, (context) => answer(route, context));
  app.notFound((context) =>
    refusal(context, 404, "not-found", `There is no ${context.req.method} ${context.req.path}. See /openapi.json.`),
  );
  return app.onError(toErrorResponse);
}
