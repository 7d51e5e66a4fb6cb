import type { ConnectionWith } from "@orgworld/adapters";
import type { Agent, TrialRecord } from "@orgworld/evals";
import type { AnyTask } from "@orgworld/grading";
import { type ConnectOptions, duration, type FaultRule, millisecondsOf, type System } from "@orgworld/runtime";
import { isRecord, keyed, mustBe } from "@orgworld/store";
import { z } from "zod";
import type { FaultOptions } from "../fault-options.ts";
import type { WorldOptions } from "../options.ts";

/** What `runTrials` measures, and how. */
export interface RunOptions<Systems extends System = never> extends ConnectOptions {
  /** A function, a module whose default export is one, or a command: a line for the shell, or a program and its arguments. */
  readonly agent:
    | Agent<ConnectionWith<Systems>>
    | { readonly module: string | URL }
    | { readonly command: string | readonly string[] };
  /** By name, or from `defineTask`. Defaults to all that the world knows. */
  readonly tasks?: readonly (string | AnyTask)[] | undefined;
  /** The options of `createWorld`, or a world file. */
  readonly world?: WorldOptions<Systems> | string | URL | undefined;
  /** The seeds, or how many, counting on from the world's. Defaults to 1. */
  readonly seeds?: number | readonly (number | string)[] | undefined;
  /** How many bindings of each task in each world. Defaults to 1. */
  readonly variants?: number | undefined;
  /** The trials of each case. Defaults to 1. */
  readonly k?: number | undefined;
  /** Every case is run under each of these, such as `{ calm: [], flaky: [rule] }`. */
  readonly faultSets?: Readonly<Record<string, readonly FaultRule[] | FaultOptions>> | undefined;
  /** Defaults to 4. */
  readonly concurrency?: number | undefined;
  /** For each trial, as a duration or milliseconds. Defaults to `"5m"`. */
  readonly timeout?: string | number | undefined;
  /** Names the run, such as a model and a prompt's version. */
  readonly label?: string | undefined;
  /** A JSON Lines file that gets each result as it comes. If it holds this run unfinished, the run goes on from there. */
  readonly out?: string | undefined;
  /** Runs the trials in `out` again that crashed, timed out or could not be graded. */
  readonly rerunErrors?: boolean | undefined;
  /** One part of the run, such as `"2/4"`. */
  readonly shard?: string | undefined;
  /** Stops the run, which then rejects with the reason. */
  readonly signal?: AbortSignal | undefined;
  /** Gets each new result with its journal and calls. */
  readonly onResult?: ((record: TrialRecord) => unknown) | undefined;
}

export const MOST_TRIALS = 1_000_000;
const MOST_AT_ONCE = 500;
const SHARD = mustBe('such as "2/4": the second of four parts');
const AGENT = mustBe("a function, { module } or { command }");
const TIMEOUT = mustBe('a duration such as "90s", above 0 and up to 24d');

function upTo(most: number): z.ZodInt {
  const range = mustBe(`a whole number from 1 to ${most}`);
  return z.int(range).min(1, range).max(most, range);
}

function distinct<Item extends z.ZodType>(item: Item, what: string): z.ZodArray<Item> {
  const allowed = mustBe(`a list of different ${what}, with at least one`);
  const nameOf = (each: unknown): unknown => (isRecord(each) ? each.name : each);
  return z
    .array(item, allowed)
    .refine((list) => list.length > 0 && new Set(list.map(nameOf)).size === list.length, allowed);
}

function isAgent(agent: unknown): boolean {
  if (!isRecord(agent) || Object.keys(agent).length !== 1) return typeof agent === "function";
  const { module, command } = agent;
  const words = [command].flat();
  return (
    typeof module === "string" ||
    module instanceof URL ||
    (Boolean(words[0]) && words.every((word) => typeof word === "string"))
  );
}

export const runOptionsSchema = keyed({
  agent: z.custom<RunOptions["agent"]>(isAgent, AGENT),
  tasks: distinct(
    z.custom<string | AnyTask>((task) => typeof task === "string" || isRecord(task), mustBe("a task or its name")),
    "tasks",
  ).optional(),
  world: z.custom<WorldOptions<System> | string | URL>().default({}),
  seeds: z
    .union(
      [upTo(MOST_TRIALS), distinct(z.union([z.int(), z.string()]), "seeds")],
      mustBe("a count from 1, or a list of different seeds"),
    )
    .default(1),
  variants: upTo(MOST_TRIALS).default(1),
  k: upTo(MOST_TRIALS).default(1),
  faultSets: z
    .record(
      z.string(),
      z.custom<readonly FaultRule[] | FaultOptions>(),
      mustBe("an object such as { calm: [], flaky: [rule] }"),
    )
    .default({}),
  concurrency: upTo(MOST_AT_ONCE).default(4),
  timeout: duration.refine((given) => millisecondsOf(given) !== 0, TIMEOUT).default("5m"),
  label: z.string(mustBe("a string")).optional(),
  out: z.string(mustBe("the path of a file")).min(1, mustBe("the path of a file")).optional(),
  rerunErrors: z.boolean(mustBe("true or false")).default(false),
  shard: z
    .string(SHARD)
    .regex(/^[1-9]\d{0,5}\/[1-9]\d{0,5}$/, SHARD)
    .transform((text) => text.split("/").map(Number) as [number, number])
    .refine(([index, count]) => index <= count, SHARD)
    .default([1, 1]),
  as: z.custom<ConnectOptions["as"]>().optional(),
  scopes: z.custom<ConnectOptions["scopes"]>().optional(),
  signal: z.instanceof(AbortSignal, mustBe("an AbortSignal")).optional(),
  onResult: z
    .custom<NonNullable<RunOptions["onResult"]>>((given) => typeof given === "function", mustBe("a function"))
    .optional(),
});
