import { type Person, personFor, type WorldView } from "@orgworld/core";
import {
  type AnyTask,
  type Audit,
  auditTrial,
  cannotBind,
  checkTask,
  cuesOf,
  factsOf,
  type Grade,
  type GradeOptions,
  gradeStage,
  type Hosted,
  systemNamesOf,
} from "@orgworld/grading";
import { type Fetch, readable, type Stage } from "@orgworld/runtime";
import {
  badOption,
  checkKeys,
  choices,
  itemsSince,
  type Json,
  OrgworldError,
  Random,
  shorten,
  show,
  type Table,
} from "@orgworld/store";
import { BUILT_IN_TASKS } from "@orgworld/tasks";
import { asCode, type Settings } from "./options.ts";
import type { TrialOptions } from "./types.ts";
import { BaseWorld, type Binding, type Family, HOSTED, provenanceOf } from "./world.ts";

/** The user's own replace built-in ones of the same name. */
export function everyTask({ tasks }: Pick<Settings, "tasks">): AnyTask[] {
  return [...new Map([...BUILT_IN_TASKS, ...tasks].map((task) => [task.name, task])).values()];
}

export function taskFor(given: AnyTask | string, settings: Pick<Settings, "tasks">): AnyTask {
  if (typeof given === "object") {
    checkTask(given);
    return given;
  }
  const known = everyTask(settings);
  const task = known.find(({ name }) => name === given);
  if (task) return task;
  throw new OrgworldError(
    "invalid-option",
    `No task is called ${show(given)}. ${choices(
      given,
      known.map(({ name }) => name),
    )}`,
  );
}

/** Binds a task on `stage`, and seals whatever it planted there. */
export function bind(stage: Stage, family: Family, given: AnyTask | string, options: TrialOptions): Binding {
  checkKeys("trial", options, ["variant", "faults", "rateLimits", "living"]);
  const { variant = 0 } = options;
  if (!Number.isSafeInteger(variant) || variant < 0)
    throw badOption("trial", "variant", variant, "a whole number from 0");
  const task = taskFor(given, family.settings);
  const absent = systemNamesOf(task).find((name) => !family.engine.systems.some((system) => system.name === name));
  if (absent) throw cannotBind(task.name, `it needs the system "${absent}". Pass that in createWorld's "systems".`);
  const random = Random.fromSeed(family.settings.blueprint.seed).at("task", task.name, variant);
  const facts = factsOf(task, family.newWorld(stage) as unknown as WorldView<Table>, random);
  stage.checkpoint();
  const asker = personFor(stage.store, task.asker(facts as never) ?? "undefined");
  return { task, options, facts, instruction: task.instruction(facts as never), asker };
}

/** `Trial`, before its tables' finders are added. */
export class BaseTrial extends BaseWorld {
  readonly #stage: Stage;
  readonly #family: Family;
  readonly #binding: Binding;

  constructor(stage: Stage, family: Family, binding: Binding) {
    super(stage, family);
    this.#stage = stage;
    this.#family = family;
    this.#binding = binding;
  }

  get instruction(): string {
    return this.#binding.instruction;
  }

  get asker(): Person {
    return this.#binding.asker;
  }

  override get actor(): Person {
    return this.#binding.asker;
  }

  get facts(): unknown {
    return this.#binding.facts;
  }

  override fork(): BaseTrial {
    return new (this.constructor as typeof BaseTrial)(this.#stage.fork(), this.#family, this.#binding);
  }

  override [HOSTED](): Hosted {
    const { task, options, facts, instruction, asker } = this.#binding;
    const { name, version } = task;
    const bound = { name, version, variant: options.variant ?? 0, instruction, asker: asker.id, facts: facts as Json };
    const plain = super[HOSTED]();
    return { ...plain, manifest: { ...plain.manifest, task: bound }, grade: (given) => this.grade(given) };
  }

  grade(options: GradeOptions = {}): Grade {
    const { task, options: given, facts } = this.#binding;
    const hasOptions = Object.values(given).some(Boolean);
    const { versions, replay } = provenanceOf(this.#family.settings);
    // The goal reads the world as it was bound, so that the agent cannot move the target.
    const start = this.#stage.fork();
    start.reset();
    return gradeStage(
      this.#stage,
      (goal) => task.goal(goal as never, facts as never, this.#family.newWorld(start) as never),
      options,
      {
        versions: { ...versions, task: { name: task.name, version: task.version } },
        replay: this.#binding.isSaved
          ? replay
          : `(${replay}).trial("${task.name}"${hasOptions ? `, ${asCode(given)}` : ""})`,
      },
    );
  }

  async solve(): Promise<{ answer: string | null }> {
    return { answer: await this.#solve(this.connect().fetch, false) };
  }

  audit(): Promise<Audit> {
    const { task, facts, asker } = this.#binding;
    const copy = this.fork();
    copy.reset();
    copy.#stage.calm();
    return auditTrial({
      stage: copy.#stage,
      asker: asker.id,
      fetch: copy.connect().fetch,
      decoys: task.decoys?.(facts as never) ?? [],
      solve: (fetch, alternative) => copy.#solve(fetch, alternative),
      grade: (answer) => copy.grade({ answer }),
    });
  }

  async #solve(fetch: Fetch, alternative: boolean): Promise<string | null> {
    const { task, facts, instruction } = this.#binding;
    if (!task.solve) throw new OrgworldError("misuse", `The task "${task.name}" has no solve function.`);
    const earlier = this.#stage.log.entries;
    const cues = cuesOf(task, facts, instruction);
    const answer = await task.solve({
      instruction,
      cues,
      alternative,
      connection: { ...this.connect(), fetch },
    } as never);
    const refused = itemsSince(this.#stage.log.entries, earlier).find(({ ok }) => !ok);
    if (!refused) return answer ?? null;
    const call = `${refused.method} ${shorten(refused.url)}`;
    throw new OrgworldError(
      "solution-failed",
      `The solution of "${task.name}" was refused at ${call}: ${show(readable(refused).answer)}`,
    );
  }

  async expected(): Promise<BaseTrial> {
    const copy = this.fork();
    copy.reset();
    copy.#stage.calm();
    const grade = copy.grade(await copy.solve());
    if (grade.pass) return copy;
    throw new OrgworldError(
      "solution-failed",
      `The solution of "${this.#binding.task.name}" fails its own goal.\n${grade.summary}`,
    );
  }
}
