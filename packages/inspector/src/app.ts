import { messageOf } from "@orgworld/evals";
import { DEFAULT_WORLD, type InspectorPage, Outage, worldClock } from "@orgworld/runtime";
import { OrgworldError } from "@orgworld/store";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { INSPECTOR_STYLE } from "./assets/inspector-style.ts";
import { SCRIPT } from "./assets/script.ts";
import { LOGO } from "./html/icons.ts";
import { link, note, title } from "./html/parts.ts";
import { barePage, worldPage } from "./layout.ts";
import { loadPages } from "./load-pages.ts";
import type { FrameContext, Site } from "./page-context.ts";
import { worldPath, worldsPage } from "./pages/worlds.ts";
import { worldVersion } from "./reading/change-digest.ts";
import { noSuchPage, ROUTES } from "./routes.ts";

const MOST_FORM_BYTES = 4096;

const ASSETS = [
  ["style.css", "text/css", INSPECTOR_STYLE],
  ["script.js", "text/javascript", SCRIPT],
  ["icon.svg", "image/svg+xml", LOGO],
] as const;

function classifyError(error: unknown): { status: 400 | 404 | 500 | 503; name: string } {
  if (error instanceof Outage) return { status: 503, name: "The worlds cannot be reached" };
  if (!(error instanceof OrgworldError)) return { status: 500, name: "Something went wrong" };
  return error.code === "not-found" ? { status: 404, name: "Not found" } : { status: 400, name: "That did not work" };
}

function errorPage(error: unknown, back: string): InspectorPage {
  const { name } = classifyError(error);
  return { title: name, body: [title(false, name, messageOf(error)), note(link(back, "← Back"))] };
}

/** The pages under `base`. Whoever mounts them has checked who is asking. */
export function inspectorApp(site: Site, base: string): Hono {
  const app = new Hono({ strict: false }).basePath(base);
  const { repository } = site;

  const worldId = (request: Context): string => request.req.param("world") ?? "";
  const pagesFor = async (request: Context): ReturnType<typeof loadPages> =>
    loadPages(await repository.use(worldId(request), ({ state }) => state.config.systems));

  /** Runs `work` while the repository holds the world. An error is shown inside that world's frame. */
  const inWorld = async (request: Context, work: (context: FrameContext) => Response, back = ""): Promise<Response> => {
    const pages = await pagesFor(request);
    return repository.use(worldId(request), (world) => {
      const { store: db, now } = world.state;
      const root = worldPath(base, worldId(request));
      const address = { base, root, path: new URL(request.req.url).pathname, query: request.req.query() };
      const context = { ...pages, ...address, site, world, db, now, actor: world.actor };
      try {
        return work(context);
      } catch (error) {
        if (!(error instanceof OrgworldError)) throw error;
        return request.html(worldPage(context, errorPage(error, root + back)), classifyError(error).status) as Response;
      }
    });
  };
  const change = (request: Context, work: (context: FrameContext) => unknown): Promise<Response> => {
    const back = request.req.query("back") === "connect" ? "/connect" : "/trial";
    const done = (context: FrameContext): Response => {
      work(context);
      return request.redirect(context.root + back, 303);
    };
    return inWorld(request, done, back);
  };

  for (const [name, type, text] of ASSETS)
    app.get(`/${name}`, (request) => request.body(text, 200, { "content-type": `${type}; charset=utf-8` }));
  app.get("/", async (request) => {
    const first = (await repository.list()).find(({ id }) => id === DEFAULT_WORLD);
    return request.redirect(
      first ? worldPath(base, first.id) + (first.manifest.task ? "/trial" : "") : `${base}/worlds`,
      303,
    );
  });
  app.get("/worlds", async (request) => request.html(worldsPage(base, request.req.query(), await repository.list())));
  app.get("/worlds/:world/version", (request) =>
    repository.use(worldId(request), ({ state }) => request.text(worldVersion(state))),
  );
  app.get("/worlds/:world/systems.css", async (request) => {
    const styles = (await pagesFor(request)).systems.map(({ pages }) => pages.style ?? "");
    return request.body(styles.join(""), 200, { "content-type": "text/css; charset=utf-8" });
  });
  app.post(
    "*",
    bodyLimit({ maxSize: MOST_FORM_BYTES, onError: (request) => request.text("That form is too large.\n", 413) }),
  );
  app.post("/worlds/:world/reset", (request) => change(request, ({ world }) => world.state.reset()));
  app.post("/worlds/:world/clock", async (request) => {
    const duration = new URLSearchParams(await request.req.text()).get("advance") ?? "";
    return change(request, ({ world }) => worldClock(world.state).advance(duration.trim()));
  });
  for (const [path, page] of Object.entries(ROUTES)) {
    app.get(`/worlds/:world${path}`, (request) =>
      inWorld(request, (context) => request.html(worldPage(context, page(context, request.req.param()))) as Response),
    );
  }

  const explain = (error: Error, request: Context): Response | Promise<Response> => {
    const page = errorPage(error, base);
    return request.html(barePage(base, page.title, page.body), classifyError(error).status);
  };
  return app.all("*", noSuchPage).onError(explain);
}
