import { memoize, memoizeWeak } from "@orgworld/store";
import { TrieRouter } from "hono/router/trie-router";
import { tryDecodeURIComponent } from "hono/utils/url";
import { type Endpoint, methodsOf } from "../api/endpoint.ts";
import type { System } from "../api/system.ts";

export interface Route {
  /** Absent if the system has no such path, or none for this method. */
  readonly endpoint: Endpoint | undefined;
  readonly params: Readonly<Record<string, string>>;
  /** The methods that the path takes. */
  readonly allowed: readonly string[];
}

const buildRouter = memoizeWeak((system: System) => {
  const router = new TrieRouter<Endpoint>();
  // `/project/search` must be tried before `/project/:key`.
  const parameters = ({ path }: Endpoint): number => path.split("/:").length;
  for (const endpoint of system.endpoints.toSorted((left, right) => parameters(left) - parameters(right))) {
    router.add("ALL", system.basePath + endpoint.path, endpoint);
  }
  return router;
});

/** A longer path is not worth its memory. */
const LONGEST_REMEMBERED_PATH = 300;

const routeCache = memoizeWeak((system: System) =>
  memoize(20, (method: string) => memoize(1000, (path: string) => findRoute(system, method, path))),
);

export function matchRoute(system: System, method: string, path: string): Route {
  return path.length > LONGEST_REMEMBERED_PATH ? findRoute(system, method, path) : routeCache(system)(method)(path);
}

function findRoute(system: System, method: string, path: string): Route {
  const matches = buildRouter(system).match("ALL", path)[0] as [Endpoint, Record<string, string>][];
  const wanted = method === "HEAD" ? "GET" : method;
  const [endpoint, raw = {}] = matches.find(([each]) => methodsOf(each).some((own) => own === wanted)) ?? [];
  return {
    endpoint,
    params: Object.freeze(
      Object.fromEntries(Object.entries(raw).map(([name, value]) => [name, tryDecodeURIComponent(value)])),
    ),
    allowed: [...new Set(matches.flatMap(([each]) => methodsOf(each)))],
  };
}
