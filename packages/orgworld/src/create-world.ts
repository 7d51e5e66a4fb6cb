import { randomBytes } from "node:crypto";
import { CompanyView } from "@orgworld/core";
import { type System, WorldState } from "@orgworld/runtime";
import { memoizeWeak, Random, Schema } from "@orgworld/store";
import { storeFor } from "./companies/generated.ts";
import { addRules, checkFaultOptions } from "./fault-options.ts";
import { type GeneratorSettings, type Settings, settingsFrom, type WorldOptions } from "./options.ts";
import { type SystemOptions, systemSetFor } from "./system-set.ts";
import { BaseTrial, bind } from "./trial.ts";
import type { World } from "./types.ts";
import { BaseWorld, type WorldConfig } from "./world.ts";

/**
 * Generates one company. Within a version of orgworld, the same options give the same world on every run and machine.
 * @example
 * const world = await createWorld({ seed: 42, now: "2026-06-01" });
 */
export async function createWorld<Systems extends System = never>(
  options: WorldOptions<Systems> | (WorldOptions<Systems> & NoInfer<SystemOptions<Systems>>) = {},
): Promise<World<Systems>> {
  return worldFromSettings(settingsFrom(options));
}

/** A world has a finder for each table, so each schema has classes of its own. */
const classesFor = memoizeWeak(({ tables }: Schema) => {
  class OrgWorld extends BaseWorld {}
  class OrgTrial extends BaseTrial {}
  for (const { prototype } of [OrgWorld, OrgTrial]) CompanyView.addFinders(prototype, tables);
  return { OrgWorld, OrgTrial };
});

export function createWorldConfig(settings: Settings): WorldConfig {
  const systemSet = systemSetFor(settings.systems, settings.recorded?.systems);
  const { OrgWorld, OrgTrial } = classesFor(systemSet.schema);
  const config: WorldConfig = {
    systemSet,
    settings,
    systems: systemSet.systems,
    schemes: systemSet.schemes,
    options: settings.options,
    random: Random.fromSeed(settings.seed).at("conditions"),
    secret: randomBytes(32).toString("hex"),
    newWorld: (state) => new OrgWorld(state, config),
    trialOver: (state, binding) => new OrgTrial(state, config, binding),
    newTrial: (state, task, options) => {
      const trial = config.trialOver(state, bind(state, config, task, options));
      return addRules(trial, checkFaultOptions("trial", options, systemSet.systems));
    },
  };
  return config;
}

export async function worldFromSettings<Systems>(
  settings: GeneratorSettings,
  signal?: AbortSignal,
): Promise<World<Systems>> {
  const config = createWorldConfig(settings);
  const state = new WorldState(await storeFor(config.systemSet, settings, signal), config, settings.spec.now);
  return addRules(config.newWorld(state), settings.faultOptions) as unknown as World<Systems>;
}
