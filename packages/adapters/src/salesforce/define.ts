import { type Call, defineEndpoint, type Endpoint, type Method } from "@orgworld/runtime";
import { Org } from "./objects/org.ts";
import { readTarget } from "./records/paths.ts";
import { DATA } from "./versions.ts";

type Replaced = "method" | "path" | "handle";

type RouteGroup<Subject> = <Path extends string, Query = unknown, Body = unknown>(
  definition: Omit<Endpoint<Path, Query, Body>, Replaced> & {
    /** Defaults to GET. */
    readonly method?: Method;
    readonly path: Path;
    handle(call: Call<Path, Query, Body>, subject: Subject): unknown;
  },
) => Endpoint;

/** Short for `defineEndpoint`: the handler also gets what `open` makes of the call. */
function routeGroup<Subject>(open: (call: Call) => Subject): RouteGroup<Subject> {
  return (definition) =>
    defineEndpoint({ method: "GET", ...definition, handle: (call) => definition.handle(call, open(call)) });
}

export const inOrg = routeGroup((call) => new Org(call));
/** For a path with the object's name as its `:type`. */
export const onObject = routeGroup(readTarget);

/** Every data endpoint serves all versions. An endpoint needs access to the API, unless it names other scopes. */
export function wrapEndpoint(endpoint: Endpoint): Endpoint {
  const path = endpoint.path.replace(/^\/services\/data\/v\d\d\.0(?=\/)/, DATA);
  return { ...endpoint, path, scopes: endpoint.scopes ?? ["api", "full"] };
}
