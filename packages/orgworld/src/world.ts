import { CompanyView, type Person, type WorldView } from "@orgworld/core";
import {
  answerIn,
  type AnyTask,
  compareStages,
  type Goal,
  type Grade,
  type GradeOptions,
  gradeStage,
  type Hosted,
  type Provenance,
} from "@orgworld/grading";
import {
  type Admission,
  admissionTo,
  type Connection,
  connectionTo,
  type ConnectOptions,
  type Directory,
  type Faults,
  faultsOver,
  type Living,
  livingOver,
  type LoggedRequest,
  requestsIn,
  type Rules,
  type Stage,
  type Tool,
} from "@orgworld/runtime";
import {
  IN_PROCESS_ORIGIN,
  inProcessFetch,
  inspect,
  type InspectOptions,
  type Inspector,
  listen,
  publicOrigin,
  subscribe,
  type SubscribeOptions,
  type Subscription,
  toolsFor,
} from "@orgworld/server";
import { writeSnapshot } from "@orgworld/storage";
import { checkKeys, isRecord, OrgworldError, pathOf, show, type Table, VERSION } from "@orgworld/store";
import { storedSystem } from "./extension.ts";
import { replayOf, type Settings } from "./options.ts";
import { type Engine, systemsNamed } from "./system-set.ts";
import type { Connected, Served, ServeOptions, ToolOptions, TrialOptions } from "./types.ts";

/** A task and the facts that it was bound to. */
export interface Binding {
  readonly task: AnyTask;
  /** Those that were given, for the line that replays the trial. */
  readonly options: TrialOptions;
  readonly facts: unknown;
  readonly instruction: string;
  readonly asker: Person;
  /** It came with a snapshot, which replays it without binding it again. */
  readonly isSaved?: boolean;
}

/** What a world shares with all its forks and trials. */
export interface Family {
  readonly engine: Engine;
  readonly settings: Settings;
  readonly rules: Rules;
  readonly secret: string;
  readonly newWorld: (stage: Stage) => BaseWorld;
  readonly trialOver: (stage: Stage, binding: Binding) => BaseWorld;
  readonly newTrial: (stage: Stage, task: AnyTask | string, options: TrialOptions) => BaseWorld;
}

/** Opens a world to the other packages, and stays out of its public type. Both builds share it. */
export const HOSTED = Symbol.for("orgworld.hosted");

const CONNECT_OPTIONS = ["as", "scopes"];

/** `World`, before its tables' finders are added. */
export class BaseWorld extends CompanyView<Table> {
  readonly #stage: Stage;
  readonly #family: Family;

  constructor(stage: Stage, family: Family) {
    super(stage);
    this.#stage = stage;
    this.#family = family;
  }

  get faults(): Faults {
    return faultsOver(this.#stage);
  }

  get living(): Living<Table> {
    return livingOver(this.#stage, (stage) => this.#family.newWorld(stage) as unknown as WorldView<Table>);
  }

  subscribe(options: SubscribeOptions): Promise<Subscription> {
    return subscribe(this.#stage, this.#family.secret, options);
  }

  checkpoint(): void {
    this.#stage.checkpoint();
  }

  reset(): void {
    this.#stage.reset();
  }

  fork(): BaseWorld {
    return this.#family.newWorld(this.#stage.fork());
  }

  trial(task: AnyTask | string, options: TrialOptions = {}): BaseWorld {
    return this.#family.newTrial(this.#stage.fork(), task, options);
  }

  requests(): LoggedRequest[] {
    return requestsIn(this.#stage.log);
  }

  check(goal: (goal: Goal<Table>) => unknown, options: GradeOptions = {}): Grade {
    return gradeStage(this.#stage, goal, options, provenanceOf(this.#family.settings));
  }

  compare(expected: BaseWorld): Grade {
    if (!(expected instanceof BaseWorld))
      throw new OrgworldError("misuse", "compare takes a world. Did you forget to await expected()?");
    return compareStages(this.#stage, expected.#stage, provenanceOf(this.#family.settings));
  }

  connect(options: ConnectOptions = {}): Connected {
    checkKeys("connect", options, CONNECT_OPTIONS);
    const { router, systems } = this.#family.engine;
    const connection = connectionTo(IN_PROCESS_ORIGIN, this.#admission("connect", options));
    const directory = this.#directory(connection, undefined);
    return { ...connection, fetch: inProcessFetch((request) => router(request, directory), systems) };
  }

  async serve(options: ServeOptions = {}): Promise<Served> {
    checkKeys("serve", options, [...CONNECT_OPTIONS, "port", "host", "publicUrl", "tls"]);
    const { router } = this.#family.engine;
    const admission = this.#admission("serve", options);
    const { origin, close } = await listen((request) => router(request, directory), options);
    const connection = connectionTo(origin, admission);
    const directory = this.#directory(connection, publicOrigin(options));
    return { ...connection, close, [Symbol.asyncDispose]: close };
  }

  async save(path: string | URL, options: GradeOptions = {}): Promise<void> {
    await writeSnapshot(pathOf(path), this[HOSTED](), answerIn("save", this.#stage, options));
  }

  inspect(options: InspectOptions = {}): Promise<Inspector> {
    return inspect(this[HOSTED](), options);
  }

  tools(options: ToolOptions = {}): Tool[] {
    checkKeys("tools", options, [...CONNECT_OPTIONS, "systems"]);
    const { stage, actor, scopes } = this.#admission("tools", options);
    const directory = this.#directory(undefined, undefined);
    const chosen = systemsNamed(this.#family.engine, options.systems);
    return toolsFor(chosen, { directory, origin: IN_PROCESS_ORIGIN, world: stage.id, actor, scopes });
  }

  #directory(connection: Connection | undefined, publicUrl: string | undefined): Directory {
    const stage = this.#stage;
    return {
      secret: this.#family.secret,
      find: (id) => (id === stage.id ? stage : undefined),
      sole: connection && { stage, mcpClient: connection.mcp.oauth.clientId },
      publicUrl,
    };
  }

  #admission(where: string, options: ConnectOptions): Admission {
    return admissionTo(where, { stage: this.#stage, secret: this.#family.secret, actor: this.actor }, options);
  }

  [HOSTED](): Hosted {
    const { engine, settings } = this.#family;
    const manifest = {
      world: settings.options,
      systems: engine.systems.map(storedSystem),
      storylines: settings.storylines.map(({ name }) => name),
      task: null,
    };
    return {
      stage: this.#stage,
      manifest,
      secret: this.#family.secret,
      actor: this.actor,
      grade: undefined,
      fork: () => this.fork()[HOSTED](),
    };
  }
}

export function hostedOf(where: string, world: unknown): Hosted {
  if (isRecord(world) && HOSTED in world) return (world as unknown as BaseWorld)[HOSTED]();
  throw new OrgworldError("misuse", `${where} takes a world or a trial, not ${show(world)}.`);
}

export function provenanceOf(settings: Settings): Provenance {
  return { versions: { orgworld: VERSION, edition: settings.blueprint.edition }, replay: replayOf(settings) };
}
