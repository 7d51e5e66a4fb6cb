import type { Endpoint } from "@orgworld/runtime";
import { DATA } from "./versions.ts";

/** Every data endpoint serves all versions. An endpoint needs access to the API, unless it names other scopes. */
export function wrapEndpoint(endpoint: Endpoint): Endpoint {
  const path = endpoint.path.replace(/^\/services\/data\/v\d\d\.0(?=\/)/, DATA);
  return { ...endpoint, path, scopes: endpoint.scopes ?? ["api", "full"] };
}
