import { cipherFor } from "@orgworld/core";
import type { Incoming } from "@orgworld/runtime";
import type { Db } from "@orgworld/store";

/** Atlassian takes OAuth tokens only at its gateway, where a site is named by its cloud id. */
export const GATEWAY_PATH = "/ex/jira";
const GATEWAY_ROOT = new RegExp(`^${GATEWAY_PATH}/[^/]+`);
const GATEWAY_ORIGIN = new RegExp(`${GATEWAY_PATH}/([^/]+)$`);

export function cloudIdOf(db: Db): string {
  const digits = cipherFor(db, "jira site").random.code("cloud id", "0123456789abcdef", 30);
  return digits.replace(/(.{8})(.{4})(.{3})(.{3})/, "$1-$2-4$3-a$4-");
}

/** Moves the gateway's prefix into the origin, so that links in the answer keep it. */
export function throughGateway(request: Incoming): Incoming {
  const root = GATEWAY_ROOT.exec(request.path)?.[0];
  return root ? { ...request, origin: request.origin + root, path: request.path.slice(root.length) } : request;
}

/** Undefined for a request to the site itself. */
export function cloudIdIn({ origin }: Incoming): string | undefined {
  return GATEWAY_ORIGIN.exec(origin)?.[1];
}
