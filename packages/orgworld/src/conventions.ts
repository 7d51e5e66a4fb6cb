import { traitsOf } from "@orgworld/adapters";
import { type Call, type Endpoint, methodsOf, Reply, requireScope, type System } from "@orgworld/runtime";
import { isRecord } from "@orgworld/store";

/** What makes a user's endpoint behave like its neighbours at one vendor. */
export interface Conventions {
  /** Takes an endpoint whose path is under the system's base path, with the version that the user wrote. */
  adopt(added: Endpoint, system: System): Endpoint;
  /** Runs a user's handler with what the vendor does around each of its own. */
  around?(call: Call, run: () => unknown, system: System, replaced: Endpoint | undefined): unknown;
  /** The built-in endpoint whose way to read a request and whose rate limit an added one shares. */
  readonly model?: string;
}

/** Swaps the version in a path for the pattern that the built-in endpoints have in its place. */
function inEveryVersion(path: string, versioned: RegExp, { endpoints }: System): string {
  const [whole, config] = versioned.exec(path) ?? [];
  const neighbour = config && endpoints.find((each) => each.path.startsWith(`${config}:version`));
  if (!whole || !neighbour) return path;
  return config + neighbour.path.slice(config.length).split("/", 1).join() + path.slice(whole.length);
}

const slack: Conventions = {
  model: "conversations.mark",
  adopt: (added) => ({ ...added, method: ["GET", "POST"] }),
  around(call, run, { endpoints }, replaced) {
    const traits = replaced && traitsOf(replaced);
    if (replaced && !traits) return run();
    // Each method refuses a deactivated user, and this one does nothing else.
    endpoints.find(({ name }) => name === "auth.test")?.handle(call);
    if (traits?.refusesBots && call.actor.kind === "service") return replaced?.handle(call);
    requireScope(call.scopes, traits?.scopes ?? []);
    const result = run() ?? {};
    const isPlain = isRecord(result) && Object.prototype.toString.call(result) === "[object Object]";
    return isPlain && !(result instanceof Reply) ? { ok: true, ...result } : result;
  },
};

const jira: Conventions = {
  adopt: (added, system) => ({
    ...added,
    path: inEveryVersion(added.path, /^(\/api\/|\/agile\/)(?:[23]|1\.0|latest)(?=\/)/, system),
    scopes: added.scopes ?? [methodsOf(added).includes("GET") ? "read:jira-work" : "write:jira-work"],
  }),
};

const calendar: Conventions = {
  // Every method takes the full scope.
  adopt: (added, { scopes }) => ({ ...added, scopes: [...new Set([...scopes, ...(added.scopes ?? [])])] }),
};

const salesforce: Conventions = {
  adopt: (added, system) => ({
    ...added,
    path: inEveryVersion(added.path, /^(\/services\/data\/)v\d\d\.0(?=\/)/, system),
    scopes: added.scopes ?? ["api", "full"],
  }),
};

export const CONVENTIONS = { slack, jira, calendar, salesforce };
