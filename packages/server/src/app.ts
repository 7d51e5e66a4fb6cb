import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import {
  MCP_PATH,
  OPENAPI_PATH,
  type Router,
  type System,
  tidyPath,
  toResponse,
  WELL_KNOWN_PATH,
  type WorldLookup,
} from "@orgworld/runtime";
import { type Context, Hono, type HonoRequest } from "hono";
import { cloneRawRequest } from "hono/request";
import { basePath } from "hono/route";
import { getPath } from "hono/utils/url";
import { disruptSocket } from "./disrupt.ts";
import { disruptResponse } from "./in-process.ts";

/** The request as the router expects it: with its body unread, and without the path at which the app is mounted. */
async function unmount(context: Context, mountPath: string): Promise<Request> {
  const request = context.req.raw.bodyUsed ? await cloneRawRequest(context.req as HonoRequest) : context.req.raw;
  if (mountPath === "") return request;
  const url = new URL(request.url);
  url.pathname = tidyPath(url.pathname).split("/").slice(mountPath.split("/").length).join("/");
  const { method, headers, body, signal } = request;
  return new Request(url, { method, headers, body, signal, duplex: "half" });
}

/** Has routes only for the systems' own paths, so that the app around it keeps all others. */
export function createApp(router: Router, systems: readonly System[], lookup: WorldLookup): Hono {
  async function answer(context: Context): Promise<Response> {
    const mountPath = basePath(context).replace(/\/$/, "");
    const publicUrl = new URL(context.req.url).origin + mountPath;
    const { response, disruption } = await router(await unmount(context, mountPath), { ...lookup, publicUrl });
    if (!disruption) return toResponse(response);
    const socket = (context.env as Partial<HttpBindings> | undefined)?.incoming?.socket;
    if (!socket) return disruptResponse(toResponse(response), disruption, context.req.raw.signal);
    return (await disruptSocket(socket, disruption)) ? toResponse(response) : RESPONSE_ALREADY_SENT;
  }
  const app = new Hono({ getPath: (request) => tidyPath(getPath(request)) });
  for (const prefix of [MCP_PATH, OPENAPI_PATH, WELL_KNOWN_PATH, ...systems.flatMap(({ prefixes }) => prefixes)])
    app.all(`${prefix}/*`, answer);
  // With no socket to break, a broken connection rejects, as `fetch` would.
  return app.onError((error) => Promise.reject(error));
}
