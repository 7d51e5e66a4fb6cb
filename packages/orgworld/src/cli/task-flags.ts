import type { AnyTask } from "@orgworld/grading";
import type { Command } from "commander";
import { seedsFrom, type Settings } from "../options.ts";
import { everyTask, taskFor } from "../trial.ts";
import { countIn, settingsFor, withWorldFlags, type WorldFlags } from "./world-flags.ts";

export interface TaskFlags extends WorldFlags {
  readonly seeds: string;
  readonly variants: string;
}

export interface Selection {
  readonly settings: Settings;
  readonly tasks: readonly AnyTask[];
  readonly seeds: readonly (number | string)[];
  readonly variants: number;
}

export function withTaskFlags(command: Command): Command {
  return withWorldFlags(command)
    .argument("[tasks...]", "the tasks' names (default: all)")
    .option("--seeds <count>", "how many worlds, counting on from the seed", "1")
    .option("--variants <count>", "how many bindings of each task in each world", "1");
}

/** With no names, the world's own tasks and the built-in ones. */
export async function selectionFrom(names: readonly string[], flags: TaskFlags): Promise<Selection> {
  const [count, variants] = [countIn("seeds", flags.seeds), countIn("variants", flags.variants)];
  const settings = await settingsFor(flags);
  const tasks = names.length === 0 ? everyTask(settings) : [...new Set(names)].map((name) => taskFor(name, settings));
  return { settings, tasks, seeds: seedsFrom(settings, count), variants };
}
