import type { System } from "@orgworld/runtime";
import { OrgworldError } from "@orgworld/store";
import { type Vendor, withDriftSpecs } from "./spec.ts";

/** Starts the name of each variable. Other tools' variables are never read, so no service is called by accident. */
export const DRIFT_PREFIX = "ORGWORLD_DRIFT_";

/** A service, and the user's credential for it. */
export interface Target {
  readonly vendor: Vendor;
  /** A probe's path follows it. */
  readonly base: string;
  readonly authorization: string;
  /** Every spelling of the credential. */
  readonly secrets: readonly string[];
}

interface Credentials {
  readonly url: string;
  readonly token: string;
  readonly email?: string | undefined;
}

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/** No message quotes a value, because a credential may have been put in the wrong variable. */
function misuse(problem: string): OrgworldError {
  return new OrgworldError("misuse", problem);
}

/** Such as `ORGWORLD_DRIFT_JIRA`. */
export function variablePrefix({ name }: Vendor): string {
  return DRIFT_PREFIX + name.toUpperCase();
}

function parseBaseUrl(name: string, text: string, { drift, basePath }: Vendor): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol))
    throw misuse(`${name} must be a URL that starts with https://.`);
  if (url.protocol === "http:" && !LOOPBACK.test(url.hostname))
    throw misuse(
      `${name} must start with https:// unless it is on loopback, or the credential would travel in the clear.`,
    );
  if (url.username || url.password || url.search || url.hash)
    throw misuse(`${name} may have no user, password, query or fragment.`);
  const path = url.pathname.replace(/\/+$/, "");
  if (drift.root) return url.origin + path.replace(drift.root, "");
  return url.origin + (path.endsWith(basePath) ? path.slice(0, path.length - basePath.length) : path);
}

export function createTarget(vendor: Vendor, { url, token, email }: Credentials): Target {
  const prefix = variablePrefix(vendor);
  // Otherwise `fetch` would refuse the header, and quote it.
  if (!/^[!-~]+$/.test(token))
    throw misuse(`${prefix}_TOKEN must be the token alone, with no spaces or unusual characters.`);
  const basic = email === undefined ? undefined : Buffer.from(`${email}:${token}`).toString("base64");
  return {
    vendor,
    base: parseBaseUrl(`${prefix}_URL`, url, vendor),
    authorization: basic ? `Basic ${basic}` : `Bearer ${token}`,
    secrets: basic ? [basic, token] : [token],
  };
}

/** The services that the environment names. There is no default. */
export function readTargets(
  environment: Readonly<Record<string, string | undefined>>,
  systems: readonly System[],
): Target[] {
  const vendors = withDriftSpecs(systems);
  const known = vendors.flatMap((vendor) =>
    ["URL", "TOKEN", ...(vendor.drift.takesEmail ? ["EMAIL"] : [])].map((part) => `${variablePrefix(vendor)}_${part}`),
  );
  const allowed = [...known, `${DRIFT_PREFIX}SECRET`];
  const stray = Object.keys(environment).find((name) => name.startsWith(DRIFT_PREFIX) && !allowed.includes(name));
  if (stray) throw misuse(`No variable is called ${stray}. Allowed: ${allowed.join(", ")}.`);
  return vendors.flatMap((vendor) => {
    const prefix = variablePrefix(vendor);
    const [url, token, email] = ["URL", "TOKEN", "EMAIL"].map(
      (part) => environment[`${prefix}_${part}`]?.trim() || undefined,
    );
    if (url && token) return [createTarget(vendor, { url, token, email })];
    if (url ?? token ?? email)
      throw misuse(`${prefix}_${url ? "TOKEN" : "URL"} is not set, and ${vendor.name} needs both a URL and a token.`);
    return [];
  });
}
