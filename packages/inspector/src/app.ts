import { messageOf } from "@orgworld/evals";
import { DEFAULT_WORLD, Outage, worldClock } from "@orgworld/runtime";
import { OrgworldError } from "@orgworld/store";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { INSPECTOR_STYLE } from "./assets/inspector-style.ts";
import { SCRIPT } from "./assets/script.ts";
import { LOGO } from "./html/icons.ts";
import { link, note, title } from "./html/parts.ts";
import { barePage, worldPage } from "./layout.ts";
import type { Page, PageContext, Site } from "./page-context.ts";
import { worldPath, worldsPage } from "./pages/worlds.ts";
import { versionOf } from "./reading/change-digest.ts";
import { ROUTES } from "./routes.ts";

const MOST_FORM_BYTES = 4096;

const ASSETS = [
  ["style.css", "text/css", INSPECTOR_STYLE],
  ["script.js", "text/javascript", SCRIPT],
  ["icon.svg", "image/svg+xml", LOGO],
] as const;

function troubleOf(error: unknown): { status: 400 | 404 | 500 | 503; name: string } {
  if (error instanceof Outage) return { status: 503, name: "The worlds cannot be reached" };
  if (!(error instanceof OrgworldError)) return { status: 500, name: "Something went wrong" };
  return error.code === "not-found" ? { status: 404, name: "Not found" } : { status: 400, name: "That did not work" };
}

function troublePage(error: unknown, back: string): Page {
  const { name } = troubleOf(error);
  return { title: name, section: "", body: [title(false, name, messageOf(error)), note(link(back, "← Back"))] };
}

/** The pages under `base`. Whoever mounts them has checked who is asking. */
export function inspectorApp(site: Site, base: string): Hono {
  const app = new Hono({ strict: false }).basePath(base);
  const { repository } = site;

  /** All the work is done while the keeper holds the world. A mistake is shown inside that world's frame. */
  const inWorld = (context: Context, work: (pageContext: PageContext) => Response, back = ""): Promise<Response> => {
    const id = context.req.param("world") ?? "";
    return repository.use(id, (world) => {
      const { store: db, now } = world.state;
      const [root, { pathname: path }] = [worldPath(base, id), new URL(context.req.url)];
      const pageContext = { site, world, db, now, base, root, path, query: context.req.query() };
      try {
        return work(pageContext);
      } catch (error) {
        if (!(error instanceof OrgworldError)) throw error;
        return context.html(
          worldPage(pageContext, troublePage(error, root + back)),
          troubleOf(error).status,
        ) as Response;
      }
    });
  };
  const change = (context: Context, work: (pageContext: PageContext) => unknown): Promise<Response> => {
    const back = context.req.query("back") === "connect" ? "/connect" : "/trial";
    const done = (pageContext: PageContext): Response => {
      work(pageContext);
      return context.redirect(pageContext.root + back, 303);
    };
    return inWorld(context, done, back);
  };

  for (const [name, type, text] of ASSETS)
    app.get(`/${name}`, (context) => context.body(text, 200, { "content-type": `${type}; charset=utf-8` }));
  app.get("/", async (context) => {
    const first = (await repository.list()).find(({ id }) => id === DEFAULT_WORLD);
    return context.redirect(
      first ? worldPath(base, first.id) + (first.manifest.task ? "/trial" : "") : `${base}/worlds`,
      303,
    );
  });
  app.get("/worlds", async (context) => context.html(worldsPage(base, context.req.query(), await repository.list())));
  app.get("/worlds/:world/pulse", (context) => inWorld(context, ({ world }) => context.text(versionOf(world.state))));
  app.post(
    "*",
    bodyLimit({ maxSize: MOST_FORM_BYTES, onError: (context) => context.text("That form is too large.\n", 413) }),
  );
  app.post("/worlds/:world/reset", (context) => change(context, ({ world }) => world.state.reset()));
  app.post("/worlds/:world/clock", async (context) => {
    const duration = new URLSearchParams(await context.req.text()).get("advance") ?? "";
    return change(context, ({ world }) => worldClock(world.state).advance(duration.trim()));
  });
  for (const [path, page] of Object.entries(ROUTES)) {
    app.get(`/worlds/:world${path}`, (context) =>
      inWorld(
        context,
        (pageContext) => context.html(worldPage(pageContext, page(pageContext, context.req.param()))) as Response,
      ),
    );
  }

  const explain = (error: Error, context: Context): Response | Promise<Response> => {
    const page = troublePage(error, base);
    return context.html(barePage(base, page.title, page.body), troubleOf(error).status);
  };
  app.notFound((context) => explain(new OrgworldError("not-found", "There is no such page."), context));
  return app.onError(explain);
}
