import { OrgworldError } from "@orgworld/core";
import type { Command } from "commander";
import { worldWith } from "../create-world.ts";
import type { Settings } from "../options.ts";
import { openTrial } from "../runs/saved.ts";
import type { Trial, World } from "../types.ts";
import { numeric, settingsFor, withWorldFlags, type WorldFlags } from "./world-flags.ts";

export interface SubjectFlags extends WorldFlags {
  readonly task?: string;
  readonly variant?: string;
  readonly run?: string;
  readonly trial?: string;
}

/** The one world that a command works on. */
export interface Subject {
  /** As the flags gave them, even if the world itself was saved with others. */
  readonly settings: Settings;
  readonly world: World;
  /** The same world, if it has a task. */
  readonly trial: Trial | undefined;
}

export function withSubjectFlags(command: Command): Command {
  return withWorldFlags(command)
    .option("--task <name>", "bind a task")
    .option("--variant <number>", "another binding of that task (default: 0)")
    .option("--run <file>", "a file that orgworld eval wrote")
    .option("--trial <id>", "reopen this trial of that run, as it ended");
}

/** Refuses flags that would otherwise be ignored. */
export function refuseBeside(cause: string, flags: object, names: readonly string[]): void {
  const given = Object.entries(flags).find(([name, value]) => names.includes(name) && value !== undefined);
  if (given) throw new OrgworldError("invalid-option", `${flagFor(given[0])} cannot be used ${cause}.`);
}

export function flagFor(option: string): string {
  return `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export const COMPANY_FLAGS = ["seed", "now", "preset", "scale", "fault", "rateLimits"];

export async function subjectFrom(flags: SubjectFlags): Promise<Subject> {
  const settings = await settingsFor(flags);
  const { systems, tasks, storylines } = settings;
  if (flags.run !== undefined || flags.trial !== undefined) {
    if (flags.run === undefined || flags.trial === undefined)
      throw new OrgworldError("invalid-option", "--run and --trial go together.");
    refuseBeside("with --run, which holds its own", flags, [...COMPANY_FLAGS, "task", "variant"]);
    const trial = (await openTrial(flags.run, flags.trial, { systems, tasks, storylines })) as unknown as Trial;
    return { settings, world: trial, trial };
  }
  if (flags.task === undefined) refuseBeside("without --task", flags, ["variant"]);
  const world = worldWith<never>(settings);
  const trial =
    flags.task === undefined ? undefined : world.trial(flags.task, { variant: numeric(flags.variant ?? "0") });
  return { settings, world: trial ?? world, trial };
}
