import { calendar, jira, salesforce, slack } from "@orgworld/adapters";
import {
  asReply,
  type Call,
  defineEndpoint,
  defineSystem,
  type Endpoint,
  isUnder,
  methodsOf,
  type Reply,
  type StoredSystem,
  type System,
  type ToolDefinition,
  withParameters,
} from "@orgworld/runtime";
import { checkKeys, choices, isList, isRecord, OrgworldError, show } from "@orgworld/store";
import { CONVENTIONS } from "./conventions.ts";

export const BUILT_INS = { slack, jira, calendar, salesforce };
type BuiltInName = keyof typeof BUILT_INS;

/** Answers in the place of a built-in handler. `original` runs that one, with this call unless it is given another. */
export type Replacement = (call: Call, original: (call?: Call) => Reply) => unknown;

/** Changes to one built-in system. */
export interface Extension {
  /** New endpoints. Each path is the vendor's whole one, such as `/rest/api/3/dashboard`, and serves every version. */
  readonly add?: readonly Endpoint[];
  /** New handlers, by operation. The route, the scopes and the checks of the input stay. */
  readonly replace?: Readonly<Record<string, Replacement>>;
  /** Further tools. Defaults to one for each added endpoint. */
  readonly tools?: readonly ToolDefinition[];
}

/** What `extendSystem` gives. */
interface Extended extends System<BuiltInName> {
  readonly extensions: readonly Extension[];
}

export function isExtended(system: System): system is Extended {
  return "extensions" in system;
}

/** A system as a stored world records it. */
export function storedSystem(system: System): StoredSystem {
  const { name, version } = system;
  const changes = (isExtended(system) ? system.extensions : []).flatMap(({ add = [], replace = {}, tools = [] }) => [
    ...add.map((endpoint) => `add ${endpoint.name}`),
    ...Object.keys(replace).map((operation) => `replace ${operation}`),
    ...tools.map((tool) => `add the tool ${tool.name}`),
  ]);
  return { name, version, ...(changes.length > 0 && { changes }) };
}

function countOf(change: string, changes: readonly string[]): number {
  return changes.filter((each) => each === change).length;
}

/** Refuses, by name, the changes that a stored world had and these systems lack. */
export function requireExtensions(stored: readonly StoredSystem[], systems: readonly System[]): void {
  const lacks = stored.flatMap(({ name, changes = [] }) => {
    const present = systems.filter((each) => each.name === name).flatMap((each) => storedSystem(each).changes ?? []);
    // An operation may have been replaced more than once.
    const absent = changes.filter(
      (change, place) => countOf(change, changes.slice(0, place + 1)) > countOf(change, present),
    );
    return absent.length > 0 ? `extendSystem("${name}") to ${absent.join(", ")}` : [];
  });
  if (lacks.length === 0) return;
  const remedy = `Pass each in "systems" (for the command, in a TypeScript world file: --with FILE beside a snapshot, and else --world FILE).`;
  throw new OrgworldError("invalid-file", `It needs ${lacks.join(", and ")}. ${remedy}`);
}

function refusal(name: string, problem: string): OrgworldError {
  return new OrgworldError("invalid-definition", `extendSystem(${show(name)}): ${problem}`);
}

function routesOf(endpoint: Endpoint): string[] {
  return methodsOf(endpoint).map((method) => `${method} ${withParameters(endpoint.path, () => ":")}`);
}

/** The endpoint with its path under the system's base path, as the system's own have it. */
function placed({ name, basePath, prefixes: [prefix = ""] }: System, endpoint: Endpoint): Endpoint {
  const { path, query } = defineEndpoint(endpoint);
  if (!isUnder(path, prefix)) throw refusal(name, `the path ${show(path)} must be whole, and start with ${prefix}/.`);
  if (name === "slack" && query)
    throw refusal(name, `a method's arguments arrive in "body" however they were sent, so ${path} takes no "query".`);
  return { ...endpoint, path: path.slice(basePath.length), ...(name === "slack" && { method: "POST" }) };
}

function requireNew(system: string, added: Endpoint, others: readonly Endpoint[]): void {
  const routes = routesOf(added);
  const rival = others.find((each) => each.name === added.name || routesOf(each).some((one) => routes.includes(one)));
  if (!rival) return;
  const clash = `${show(added.name)} has the name or the route of "${rival.name}".`;
  throw refusal(system, `${clash} To answer in its place, use replace: { "${rival.name}": (call, original) => … }.`);
}

/** A vendor's protocol knows its own endpoints by identity, so it is shown a model in the place of each other one. */
function withModels(system: System, models: ReadonlyMap<Endpoint, Endpoint>): Pick<System, "protocol" | "faults"> {
  const { protocol, faults } = system;
  const modelOf = (endpoint: Endpoint): Endpoint => models.get(endpoint) ?? endpoint;
  return {
    protocol: {
      ...protocol,
      decode: (request, endpoint) => protocol.decode(request, modelOf(endpoint)),
      finish(reply, exchange) {
        const model = exchange.endpoint && modelOf(exchange.endpoint);
        // An added endpoint must not be said to take its model's scopes.
        const endpoint = model?.name === exchange.endpoint?.name ? model : exchange.endpoint;
        return protocol.finish?.(reply, { ...exchange, endpoint }) ?? reply;
      },
    },
    faults: {
      ...faults,
      limitsOn(call) {
        const model = modelOf(call.endpoint);
        const limits = faults.limitsOn({ ...call, endpoint: model });
        return limits.map((limit) => (limit.bucket === model.name ? { ...limit, bucket: call.endpoint.name } : limit));
      },
    },
  };
}

/** One built-in system with these changes, each on top of those before it. */
export function extended(name: BuiltInName, extensions: readonly Extension[]): Extended {
  const system: System = BUILT_INS[name];
  const conventions = CONVENTIONS[name];
  const builtIn = (operation: string | undefined): Endpoint | undefined =>
    system.endpoints.find((each) => each.name === operation);
  const around = (call: Call, operation: string, run: () => unknown): unknown =>
    conventions.around ? conventions.around(call, run, system, builtIn(operation)) : run();
  const [endpoints, tools, scopes] = [[...system.endpoints], [...system.tools], [...system.scopes]];

  for (const { add = [], replace = {}, tools: own } of extensions) {
    const given = add.map((endpoint) => placed(system, endpoint));
    for (const endpoint of given) {
      const added = conventions.adopt(endpoint, system);
      requireNew(name, added, endpoints);
      // Of two routes that fit equally well, the first is taken.
      endpoints.unshift({ ...added, handle: (call) => around(call, added.name, () => added.handle(call)) });
      if (!added.scopes?.some((scope) => scopes.includes(scope))) scopes.push(...(added.scopes ?? []));
    }
    tools.push(...(own ?? defineSystem({ name, endpoints: given }).tools));
    for (const [operation, replacement] of Object.entries(replace)) {
      const place = endpoints.findIndex((each) => each.name === operation);
      const old = endpoints[place];
      const names = endpoints.map((each) => each.name);
      if (!old) throw refusal(name, `no operation is called ${show(operation)}. ${choices(operation, names)}`);
      const handle = (call: Call): unknown =>
        around(call, operation, () => replacement(call, (changed = call) => asReply(old.handle(changed))));
      endpoints[place] = { ...old, handle };
    }
  }
  const models = new Map(endpoints.map((each) => [each, builtIn(each.name) ?? builtIn(conventions.model) ?? each]));
  return { ...system, ...withModels(system, models), name, endpoints, tools, scopes, extensions };
}

/** Adds endpoints to a built-in system, or replaces their handlers. Pass the result in a world's `systems`. */
export function extendSystem<Name extends BuiltInName>(name: Name, extension: Extension): System<Name, never> {
  const known = Object.keys(BUILT_INS);
  if (!known.includes(name)) throw refusal(name, `no built-in system has this name. ${choices(name, known)}`);
  checkKeys(`extendSystem(${show(name)})`, extension, ["add", "replace", "tools"]);
  const { add = [], replace = {}, tools = [] } = extension;
  if (!isList(add)) throw refusal(name, '"add" must be a list from defineEndpoint.');
  if (!isList(tools)) throw refusal(name, '"tools" must be a list from defineTool.');
  if (!isRecord(replace) || Object.values(replace).some((each) => typeof each !== "function"))
    throw refusal(name, '"replace" must give a function for each operation, as in { "users.list": (call) => … }.');
  return extended(name, [extension]) as System as System<Name, never>;
}
