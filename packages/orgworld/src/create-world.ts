import { randomBytes } from "node:crypto";
import { CompanyView } from "@orgworld/core";
import { type System, WorldState } from "@orgworld/runtime";
import { Random } from "@orgworld/store";
import { storeFor } from "./company-cache.ts";
import { addRules, checkFaultOptions } from "./fault-options.ts";
import { type Settings, settingsFrom, type WorldOptions } from "./options.ts";
import { systemSetFor } from "./system-set.ts";
import { BaseTrial, bind } from "./trial.ts";
import type { World } from "./types.ts";
import { BaseWorld, type WorldFactory } from "./world.ts";

/** Generates one company. The same options give the same world on every run and machine. */
export async function createWorld<Systems extends System = never>(
  options: WorldOptions<Systems> = {},
): Promise<World<Systems>> {
  return worldFromSettings(settingsFrom(options));
}

export function createWorldFactory(settings: Settings): WorldFactory {
  const systemSet = systemSetFor(settings.systems);

  // Finders depend on the systems, so each family has classes of its own to hold them.
  class OrgWorld extends BaseWorld {}
  class OrgTrial extends BaseTrial {}
  for (const { prototype } of [OrgWorld, OrgTrial]) CompanyView.addFinders(prototype, systemSet.schema.tables);

  const random = Random.fromSeed(settings.blueprint.seed).at("conditions");
  const factory: WorldFactory = {
    systemSet,
    settings,
    rules: { schemes: systemSet.schemes, systems: systemSet.systems, switches: settings.switches, random },
    secret: randomBytes(32).toString("hex"),
    newWorld: (state) => new OrgWorld(state, factory),
    trialOver: (state, binding) => new OrgTrial(state, factory, binding),
    newTrial: (state, task, options) => {
      const trial = factory.trialOver(state, bind(state, factory, task, options));
      return addRules(trial, checkFaultOptions("trial", options, systemSet.systems));
    },
  };
  return factory;
}

export function worldFromSettings<Systems>(settings: Settings): World<Systems> {
  const factory = createWorldFactory(settings);
  const state = new WorldState(storeFor(factory.systemSet, settings), factory.rules, settings.blueprint.now);
  return addRules(factory.newWorld(state), settings.faultOptions) as unknown as World<Systems>;
}
