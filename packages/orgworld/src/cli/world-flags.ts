import { type Preset, PRESET_NAMES } from "@orgworld/core";
import { badOption } from "@orgworld/store";
import type { Command } from "commander";
import { worldFromSettings } from "../create-world.ts";
import { settingsInFile } from "../load-world.ts";
import { type GeneratorSettings, settingsFrom, withAdditions, type WorldOptions } from "../options.ts";
import type { World } from "../types.ts";
import { faultFrom } from "./fault-flag.ts";

export interface WorldFlags {
  readonly seed?: string;
  readonly now?: string;
  readonly preset?: string;
  readonly scale?: string;
  readonly world?: string;
  readonly fault?: readonly string[];
  readonly rateLimits?: boolean;
  readonly proxy?: boolean;
  readonly json?: boolean;
}

export function withCompanyFlags(command: Command): Command {
  return command
    .option("--seed <seed>", "a whole number or a word (default: 42)")
    .option("--now <time>", "the world's frozen time, or today (default: 2026-06-01, and today with a proxy)")
    .option("--preset <name>", `${PRESET_NAMES.join(", ")} (default: saas)`)
    .option("--scale <factor>", "multiplies the preset's rows (default: 1)")
    .option("--json", "print JSON");
}

export function withWorldFlags(command: Command): Command {
  return withCompanyFlags(command).option("--world <file>", "a world file; the flags above replace its keys");
}

/** For a command that lets an agent act. */
export function withFaultFlags(command: Command): Command {
  return command
    .option(
      "--fault <rule>",
      'such as "slack:chat.postMessage:rate-limit,on=2"; may be repeated, and adds to a world file\'s',
      collect,
    )
    .option("--rate-limits", "turn the vendors' own rate limits on");
}

/** Text that is no number stays text, so that the error can show what was typed. */
export function numeric(text: string): number {
  return (/^-?\d*\.?\d+$/.test(text) ? Number(text) : text) as number;
}

export function optionsFrom({ seed, now, preset, scale, fault, rateLimits }: WorldFlags): WorldOptions {
  return {
    seed: seed !== undefined && String(numeric(seed)) === seed ? numeric(seed) : seed,
    now,
    preset: preset as Preset | undefined,
    scale: scale === undefined ? undefined : numeric(scale),
    faults: fault?.map(faultFrom),
    rateLimits,
  };
}

export async function settingsFor(flags: WorldFlags): Promise<GeneratorSettings> {
  // Stock clients read the real clock.
  const usualNow = flags.proxy ? "today" : undefined;
  if (flags.world === undefined) return settingsFrom({ ...optionsFrom(flags), now: flags.now ?? usualNow });
  const { faults, rateLimits, ...company } = optionsFrom(flags);
  return withAdditions(await settingsInFile(flags.world, company, usualNow), { faults, rateLimits });
}

export async function worldFrom(flags: WorldFlags): Promise<World> {
  return worldFromSettings(await settingsFor(flags));
}

/** For an option that may be given several times. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function countIn(name: string, text: string, most = 100_000): number {
  const count = numeric(text);
  if (Number.isInteger(count) && count >= 1 && count <= most) return count;
  throw badOption("orgworld", name, count, `a whole number from 1 to ${most}`);
}
