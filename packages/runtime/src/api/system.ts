import type { Person, Who } from "@orgworld/core";
import {
  checkKeys,
  type Db,
  type IdFormat,
  isList,
  isRecord,
  type JsonObject,
  OrgworldError,
  type Random,
  show,
  type Table,
  type Tx,
} from "@orgworld/store";
import { signInEndpoints } from "../auth/oauth-flows.ts";
import type { Reaction, ReactionKind } from "../rules/reaction-rule.ts";
import type { Timer } from "../state/world-state.ts";
import { type Endpoint, methodsOf } from "./endpoint.ts";
import { type FaultShapes, plainShapes } from "./fault-shapes.ts";
import { type OAuthDialect, type SignInEndpoint, standardDialect } from "./oauth-dialect.ts";
import { type ApiNotes, PLAIN_NOTES } from "./openapi.ts";
import { plainJson, type Protocol } from "./protocol.ts";
import { isUnder } from "./routes.ts";
import { toolsFromEndpoints } from "./tools/from-endpoints.ts";
import type { ToolDefinition } from "./tools/tool.ts";
import type { Webhooks } from "./webhooks.ts";

/** The company's app at one system, and a sign-in that the actor has made with it already. */
export interface OAuthAccess {
  readonly clientId: string;
  readonly clientSecret: string;
  readonly refreshToken: string;
  readonly authorizeUrl: string;
  readonly tokenUrl: string;
  readonly revokeUrl: string;
}

/** What a client needs to reach one system. */
export interface Access {
  readonly url: string;
  readonly token: string;
  /** There if the system has OAuth. */
  readonly oauth?: OAuthAccess;
}

export interface AccessRequest {
  readonly origin: string;
  readonly actor: Person;
  readonly db: Db;
  /** The secret with which the system signs its callbacks. */
  readonly signingSecret: () => string;
  /** A token for this system, for the actor unless someone else is named. */
  readonly token: (who?: Who) => string;
}

/** An API with its tables and tools, from `defineSystem`. */
export interface System<Name extends string = string, Tables extends Table = Table, Given extends Access = Access> {
  /** The system's key in a connection, such as `bank`. */
  readonly name: Name;
  /** Its name in a grade. Defaults to `name`. */
  readonly title: string;
  readonly version: number;
  readonly tables: readonly Tables[];
  readonly endpoints: readonly Endpoint[];
  /** Goes before every endpoint's path. Defaults to `/<name>`. */
  readonly basePath: string;
  /** The paths that belong to this system; every endpoint is under one. Defaults to the base path. */
  readonly prefixes: readonly string[];
  /** The scopes of a connection's token. Defaults to all that the endpoints name. */
  readonly scopes: readonly string[];
  /** How its API names rows, for `idsOf`, `resolve` and the fingerprint. */
  readonly ids: readonly IdFormat[];
  /** The real service's host names, which `connect().fetch` also answers. */
  readonly hosts: RegExp | undefined;
  readonly protocol: Protocol;
  /** What models get. Defaults to a tool for each endpoint. */
  readonly tools: readonly ToolDefinition[];
  readonly openApi: ApiNotes;
  /** Its failures, its rate limits and the shape of its answers. The defaults give a plain JSON system every fault. */
  readonly faults: FaultShapes;
  /** Its OAuth 2 service, if it has one. `{}` gives the standard one. */
  readonly oauth: OAuthDialect | undefined;
  /** The routes that follow from `oauth`. @internal */
  readonly signIn: readonly SignInEndpoint[];
  /** How it acts out the living world's built-in rules. */
  readonly reactions: Readonly<Partial<Record<ReactionKind, Reaction<unknown>>>>;
  /** How it calls an app back, if it does. */
  readonly webhooks: Webhooks | undefined;
  /** Adds the system's first rows, after the company has been generated. */
  readonly generate: ((db: Tx, random: Random) => void) | undefined;
  /** Brings a row that was stored under an older `version` to today's columns. One with a default needs no help. */
  readonly migrate: ((table: string, row: JsonObject, fromVersion: number) => JsonObject) | undefined;
  /** The next thing that the system will do by itself as the clock moves, if any. */
  readonly nextTimer: ((db: Db) => Timer | undefined) | undefined;
  /** The system's part of a connection. Defaults to its URL and a token. */
  readonly access: (request: AccessRequest) => Given;
}

export type SystemDefinition<Name extends string, Tables extends Table, Given extends Access> = Pick<
  System<Name, Tables, Given>,
  "name" | "endpoints"
> &
  Partial<
    Omit<System<Name, Tables, Given>, "name" | "endpoints" | "protocol" | "openApi" | "faults" | "oauth" | "signIn">
  > & {
    readonly openApi?: Partial<ApiNotes>;
    readonly protocol?: Partial<Protocol>;
    readonly faults?: Partial<FaultShapes>;
    readonly oauth?: Partial<OAuthDialect>;
  };

const OPTIONS =
  "name title version tables endpoints basePath prefixes scopes ids hosts protocol tools openApi faults oauth reactions webhooks generate migrate nextTimer access".split(
    " ",
  );
/** A connection has these beside its systems. */
const RESERVED_NAMES = ["url", "now", "timeZone", "actor", "mcp", "control", "instruction", "fetch", "close"];

function isListOf(list: unknown, ...methods: readonly string[]): boolean {
  return (
    isList(list) && list.every((item) => isRecord(item) && methods.every((key) => typeof item[key] === "function"))
  );
}

function check(system: System): void {
  const refuse = (problem: string): never => {
    throw new OrgworldError("invalid-definition", `defineSystem(${show(system.name)}): ${problem}`);
  };
  if (
    typeof system.name !== "string" ||
    !/^[a-z][A-Za-z0-9]*$/.test(system.name) ||
    RESERVED_NAMES.includes(system.name)
  ) {
    refuse(`the name must be camelCase, and none of ${RESERVED_NAMES.join(", ")}.`);
  }
  if (!Array.isArray(system.tables) || !system.tables.every((table: Partial<Table>) => table.columns instanceof Map)) {
    refuse('"tables" must be a list of tables from defineTable.');
  }
  if (!Number.isInteger(system.version) || system.version < 1) refuse('"version" must be a whole number from 1.');
  if (typeof system.basePath !== "string" || !/^(\/[^/]+)*$/.test(system.basePath))
    refuse(`"basePath" is ${show(system.basePath)}, but must be a path such as "/bank/v1", with no slash at its end.`);
  for (const option of ["generate", "migrate", "nextTimer", "access"] as const) {
    if (system[option] !== undefined && typeof system[option] !== "function") refuse(`"${option}" must be a function.`);
  }
  if (!isListOf(system.tools, "run")) refuse('"tools" must be a list from defineTool.');
  if (!isListOf(system.ids, "format", "parse")) refuse('"ids" must be a list of { table, format, parse }.');
  const seen = new Set<string>();
  for (const endpoint of system.endpoints) {
    for (const key of [
      `the name "${endpoint.name}"`,
      ...methodsOf(endpoint).map((method) => `${method} ${endpoint.path}`),
    ]) {
      if (seen.has(key)) refuse(`two endpoints have ${key}.`);
      seen.add(key);
    }
  }
}

/** Declares a system: its tables and its API. The four built-in ones are made the same way. */
export function defineSystem<const Name extends string, Tables extends Table = never, Given extends Access = Access>(
  definition: SystemDefinition<Name, Tables, Given>,
): System<Name, Tables, Given> {
  checkKeys("defineSystem", definition, OPTIONS);
  const { name, endpoints, basePath = `/${name}` } = definition;
  if (!isListOf(endpoints, "handle")) {
    throw new OrgworldError(
      "invalid-definition",
      `defineSystem(${show(name)}): "endpoints" must be a list from defineEndpoint.`,
    );
  }
  const oauth = definition.oauth && { ...standardDialect(basePath), ...definition.oauth };
  const signIn = oauth ? signInEndpoints(oauth) : [];
  const { prefixes = [basePath] } = definition;
  const outside = signIn.map(({ path }) => path).filter((path) => !prefixes.some((prefix) => isUnder(path, prefix)));
  const system: System<Name, Tables, Given> = {
    name,
    endpoints,
    basePath,
    title: definition.title ?? name,
    version: definition.version ?? 1,
    tables: definition.tables ?? [],
    prefixes: [...prefixes, ...outside],
    scopes: definition.scopes ?? [...new Set(endpoints.flatMap(({ scopes = [] }) => scopes))],
    ids: definition.ids ?? [],
    hosts: definition.hosts,
    protocol: { ...plainJson, ...definition.protocol },
    tools: definition.tools ?? toolsFromEndpoints(name, endpoints),
    openApi: { ...PLAIN_NOTES, ...definition.openApi },
    faults: { ...plainShapes, ...definition.faults },
    oauth,
    signIn,
    reactions: definition.reactions ?? {},
    webhooks: definition.webhooks,
    generate: definition.generate,
    migrate: definition.migrate,
    nextTimer: definition.nextTimer,
    access: definition.access ?? (({ origin, token }) => ({ url: origin + basePath, token: token() }) as Given),
  };
  check(system);
  return system;
}
