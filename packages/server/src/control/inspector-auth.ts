import { createHmac } from "node:crypto";
import type { Site } from "@orgworld/inspector";
import { type Context, Hono } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { isSecret } from "./guard.ts";

const INSPECTOR_PATH = "/inspector";
const COOKIE = "orgworld";

/** What every answer carries, be it a page, a redirect or a refusal. */
const HEADERS = {
  "content-security-policy":
    "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
  // With no-referrer, a browser would also blank the Origin of the inspector's own forms.
  "referrer-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
};

export function inspectorLink(origin: string, token: string): string {
  return `${origin}${INSPECTOR_PATH}?token=${encodeURIComponent(token)}`;
}

function refuseAccess(context: Context): Response {
  const advice = `Open the link that "orgworld serve" printed or world.inspect() gave: ${INSPECTOR_PATH}?token=<the control token>`;
  return context.text(`The inspector needs its link. ${advice}\n`, 401);
}

/**
 * Trades the link's token for a cookie. Cookies ignore ports, so this one is tied to a path that only the token's
 * holder learns: no other server on the host is sent it, and two inspectors keep one each. It is not the token, and
 * so opens nothing but these pages.
 */
export function inspectorAuth(site: Site, token: string): Hono {
  const derived = (use: string): string => createHmac("sha256", token).update(use).digest("hex");
  const base = `${INSPECTOR_PATH}/${derived("path").slice(0, 16)}`;
  const pass = derived("cookie");
  let pages: Promise<Hono> | undefined;

  const app = new Hono({ strict: false });
  app.use(`${INSPECTOR_PATH}/*`, async (context, next) => {
    await next();
    for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
  });
  app.get(INSPECTOR_PATH, (context) => {
    if (!isSecret(context.req.query("token"), token)) return refuseAccess(context);
    const secure = context.req.url.startsWith("https:");
    setCookie(context, COOKIE, pass, { path: base, httpOnly: true, sameSite: "Lax", secure });
    return context.redirect(base, 303);
  });
  app.all(`${base}/*`, async (context) => {
    if (!isSecret(getCookie(context, COOKIE), pass)) return refuseAccess(context);
    // Another port is the same site, so SameSite would let its forms through. `requireOwnOrigin` checks the value.
    if (!["GET", "HEAD"].includes(context.req.method) && context.req.header("origin") === undefined)
      return context.text("Only the inspector's own forms may change a world.\n", 403);
    pages ??= import("@orgworld/inspector").then(({ inspectorApp }) => inspectorApp(site, base));
    return (await pages).fetch(context.req.raw);
  });
  return app.all(`${INSPECTOR_PATH}/*`, refuseAccess);
}
