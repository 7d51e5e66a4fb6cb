import { OrgworldError } from "@orgworld/store";
import type { Vendor } from "./vendor.ts";
import { VENDORS } from "./vendors/index.ts";

/** Starts the name of each variable. Those that other tools use are never read, so no target is hit by chance. */
export const VARIABLES = "ORGWORLD_DRIFT_";

/** A service, and the user's credential for it. */
export interface Target {
  readonly vendor: Vendor;
  /** A probe's path follows it. */
  readonly base: string;
  readonly authorization: string;
  /** Every spelling of the credential. */
  readonly secrets: readonly string[];
}

export interface Given {
  readonly url: string;
  readonly token: string;
  readonly email?: string | undefined;
}

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/** No message quotes a value, because a credential can stand in the wrong variable. */
function misuse(problem: string): OrgworldError {
  return new OrgworldError("misuse", problem);
}

function baseIn(name: string, text: string, { root }: Vendor): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol))
    throw misuse(`${name} must be a URL that starts with https://.`);
  if (url.protocol === "http:" && !LOOPBACK.test(url.hostname))
    throw misuse(
      `${name} must start with https:// unless it is on loopback, or the credential would travel in the clear.`,
    );
  if (url.username || url.password || url.search || url.hash)
    throw misuse(`${name} may have no user, password, query or fragment.`);
  return url.origin + url.pathname.replace(/\/+$/, "").replace(root, "");
}

export function targetOf(vendor: Vendor, { url, token, email }: Given): Target {
  const prefix = VARIABLES + vendor.name.toUpperCase();
  // Otherwise `fetch` would refuse the header, and quote it.
  if (!/^[!-~]+$/.test(token))
    throw misuse(`${prefix}_TOKEN must be the token alone, with no spaces or unusual characters.`);
  const basic = email === undefined ? undefined : Buffer.from(`${email}:${token}`).toString("base64");
  return {
    vendor,
    base: baseIn(`${prefix}_URL`, url, vendor),
    authorization: basic ? `Basic ${basic}` : `Bearer ${token}`,
    secrets: basic ? [basic, token] : [token],
  };
}

/** The services that the environment names. There is no default. */
export function targetsIn(environment: Readonly<Record<string, string | undefined>>): Target[] {
  const known = VENDORS.flatMap(({ name }) => ["URL", "TOKEN"].map((part) => `${name.toUpperCase()}_${part}`));
  const allowed = [...known, "JIRA_EMAIL", "SECRET"].map((name) => VARIABLES + name);
  const stray = Object.keys(environment).find((name) => name.startsWith(VARIABLES) && !allowed.includes(name));
  if (stray) throw misuse(`No variable is called ${stray}. Allowed: ${allowed.join(", ")}.`);
  return VENDORS.flatMap((vendor) => {
    const prefix = VARIABLES + vendor.name.toUpperCase();
    const [url, token, email] = ["URL", "TOKEN", "EMAIL"].map(
      (part) => environment[`${prefix}_${part}`]?.trim() || undefined,
    );
    if (url && token) return [targetOf(vendor, { url, token, email })];
    if (url ?? token ?? email)
      throw misuse(`${prefix}_${url ? "TOKEN" : "URL"} is not set, and ${vendor.name} needs both a URL and a token.`);
    return [];
  });
}
