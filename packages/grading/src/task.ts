import type { BuiltInTable, Who, WorldView } from "@orgworld/core";
import type { Connection, Fetch, System } from "@orgworld/runtime";
import {
  aFunction,
  checkedDefinition,
  frozenJson,
  keyed,
  matching,
  mustBe,
  OrgworldError,
  type Random,
  show,
  type Table,
} from "@orgworld/store";
import { z } from "zod";
import type { Decoy } from "./audit/mutations.ts";
import type { Goal } from "./goal.ts";

/** The built-in tables and those of these systems. */
export type TablesWith<Systems> = BuiltInTable | (Systems extends System<string, infer Tables> ? Tables : never);

/** A connection that also has these systems' parts. */
export type ConnectionWith<Systems> = Connection & {
  readonly [Each in Extract<Systems, System> as Each["name"]]: ReturnType<Each["access"]>;
};

/** Strings from the instruction, by name, which a reference solution may use. */
export type Cues = Readonly<Record<string, string>>;

/** All that a reference solution is given: nothing that an agent would not know. */
export interface Briefing<Given = Cues, Systems = never> {
  readonly instruction: string;
  readonly cues: Given;
  /** The audit asks for a second solution, which should make other valid choices: another slot, other words. */
  readonly alternative: boolean;
  readonly connection: ConnectionWith<Systems> & { readonly fetch: Fetch };
}

/** A kind of job for an agent, from `defineTask`. Each world and variant gives one case of it. */
export interface Task<Facts = unknown, Given = Cues, Systems = never> {
  readonly name: string;
  /** Raise it whenever the same world would get another binding, instruction or verdict. */
  readonly version: number;
  readonly summary: string;
  /** The systems that the task uses: built-in ones by name, and your own themselves, which also types their tables. */
  readonly systems?: readonly (Systems | string)[];
  /** Picks the facts of one case, and may add rows for it.  Facts are plain JSON, so keep ids, not rows. */
  bind(world: WorldView<TablesWith<Systems>>, random: Random): Facts;
  asker(facts: NoInfer<Facts>): Who;
  instruction(facts: NoInfer<Facts>): string;
  goal(goal: Goal<TablesWith<Systems>>, facts: NoInfer<Facts>, world: WorldView<TablesWith<Systems>>): unknown;
  /** What an agent could mistake for the right rows or values. The audit tries each, and expects a failure. */
  decoys?(facts: NoInfer<Facts>): readonly Decoy[];
  /** The strings that `solve` needs. Each must stand verbatim in the instruction. */
  cues?(facts: NoInfer<Facts>): Given;
  /** Does the task through the APIs, which proves that it can be done. It may return the reply. */
  solve?(briefing: Briefing<Given, Systems>): Promise<string | void>;
}

/** Any task, whatever its type parameters. */
export interface AnyTask extends Omit<Task<never, Cues, System>, "bind" | "goal" | "solve"> {
  bind(world: never, random: Random): unknown;
  goal(goal: never, facts: never, world: never): unknown;
  solve?(briefing: never): Promise<string | void>;
}

const VERSION = mustBe("a whole number from 1");
const taskDefinition = keyed({
  name: matching(/^[a-z][a-z0-9-]*$/, 'a name such as "close-stale-ticket"'),
  version: z.int(VERSION).min(1, VERSION),
  summary: z.string(mustBe("a sentence")),
  systems: z.array(z.unknown(), mustBe("a list of systems or their names")).optional(),
  bind: aFunction,
  asker: aFunction,
  instruction: aFunction,
  goal: aFunction,
  decoys: aFunction.optional(),
  cues: aFunction.optional(),
  solve: aFunction.optional(),
});

export function checkTask(task: AnyTask): void {
  checkedDefinition(`defineTask(${show(task?.name)})`, taskDefinition, task);
}

/**
 * Declares a task. Its instruction, goal and solution all derive from the facts that `bind` picks.
 * @example
 * const chase = defineTask({
 *   name: "chase", version: 1, summary: "Raise a ticket's priority.",
 *   bind: (world, random) => random.pick("ticket", world.tickets.where({ priority: "Low" })),
 *   asker: () => "service",
 *   instruction: ({ key }) => `Make ${key} high priority, please.`,
 *   goal: (goal, { id }) => goal.updated(id, { priority: "High" }),
 * });
 */
export function defineTask<Facts, Given extends Cues = Record<never, string>, Used extends System | string = never>(
  task: Task<Facts, Given, Used>,
): Task<Facts, Given, Exclude<Used, string>> {
  checkTask(task);
  return task as Task<Facts, Given, Exclude<Used, string>>;
}

export function systemNamesOf({ systems = [] }: AnyTask): string[] {
  return systems.map((system) => (typeof system === "string" ? system : system.name));
}

/** The error for a world that lacks what the task needs. */
export function cannotBind(task: string, lack: string): OrgworldError {
  return new OrgworldError("cannot-bind", `The task "${task}" does not fit this world: ${lack}`);
}

/** Thrown by a `bind` that does not find what it needs. The message names that, such as "an open sprint". */
export class MissingPrecondition extends Error {}

export function bindFacts(task: AnyTask, world: WorldView<Table>, random: Random): unknown {
  let facts: unknown;
  try {
    facts = task.bind(world as never, random);
  } catch (error) {
    throw error instanceof MissingPrecondition ? cannotBind(task.name, `it needs ${error.message}.`) : error;
  }
  const frozen = frozenJson(facts);
  if (frozen !== undefined) return frozen;
  throw new OrgworldError(
    "invalid-definition",
    `The task "${task.name}" must bind plain JSON at once, not ${show(facts)}.`,
  );
}

export function checkedCues(task: AnyTask, facts: unknown, instruction: string): Cues {
  const cues = task.cues?.(facts as never) ?? {};
  for (const [name, cue] of Object.entries(cues)) {
    if (typeof cue === "string" && instruction.includes(cue)) continue;
    const problem = `its cue "${name}" is ${show(cue)}, which the instruction does not say.`;
    throw new OrgworldError("invalid-definition", `The task "${task.name}" would cheat: ${problem}`);
  }
  return cues;
}
