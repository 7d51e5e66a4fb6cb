import { isCompressed } from "@orgworld/storage";
import { OrgworldError } from "@orgworld/store";
import type { Command } from "commander";
import { worldFromSettings } from "../create-world.ts";
import { addRules } from "../fault-options.ts";
import type { Settings } from "../options.ts";
import { openTrial } from "../runs/saved.ts";
import { snapshotAt } from "../snapshot.ts";
import type { Trial, World } from "../types.ts";
import { numeric, optionsFrom, settingsFor, withWorldFlags, type WorldFlags } from "./world-flags.ts";

export interface SubjectFlags extends WorldFlags {
  readonly with?: string;
  readonly task?: string;
  readonly variant?: string;
  readonly run?: string;
  readonly trial?: string;
}

/** The one world that a command works on. */
export interface Subject {
  /** From which the control API makes more worlds. */
  readonly settings: Settings;
  readonly world: World;
  /** The same world, if it has a task. */
  readonly trial: Trial | undefined;
}

export function withSubjectFlags(command: Command): Command {
  return withWorldFlags(command)
    .option("--with <file>", "for a snapshot or a run: the world file that has its own systems and tasks")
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
export const SUBJECT_FLAGS = [...COMPANY_FLAGS, "world", "with", "task", "variant", "run", "trial"];

async function originFrom(flags: SubjectFlags): Promise<Pick<Subject, "settings" | "world">> {
  if (flags.world !== undefined && (await isCompressed(flags.world))) {
    refuseBeside("with a snapshot, which holds its own", flags, ["seed", "now", "preset", "scale", "run", "trial"]);
    const own = await settingsFor(flags.with === undefined ? {} : { world: flags.with });
    const { world, settings } = await snapshotAt(flags.world, own);
    return { settings, world: addRules(world as unknown as World, optionsFrom(flags)) };
  }
  if (flags.run === undefined || flags.world !== undefined)
    refuseBeside("here. Give a world file as --world", flags, ["with"]);
  const settings = await settingsFor(flags.with === undefined ? flags : { ...flags, world: flags.with });
  if (flags.run === undefined && flags.trial === undefined) return { settings, world: worldFromSettings(settings) };
  if (flags.run === undefined || flags.trial === undefined)
    throw new OrgworldError("invalid-option", "--run and --trial go together.");
  refuseBeside("with --run, which holds its own", flags, [...COMPANY_FLAGS, "task"]);
  const { systems, tasks, storylines, scripts } = settings;
  return {
    settings,
    world: (await openTrial(flags.run, flags.trial, { systems, tasks, storylines, scripts })) as unknown as World,
  };
}

export async function subjectFrom(flags: SubjectFlags): Promise<Subject> {
  if (flags.task === undefined) refuseBeside("without --task", flags, ["variant"]);
  const { settings, world: origin } = await originFrom(flags);
  const world =
    flags.task === undefined ? origin : origin.trial(flags.task, { variant: numeric(flags.variant ?? "0") });
  return { settings, world, trial: "grade" in world ? (world as Trial) : undefined };
}
