import { randomBytes } from "node:crypto";
import { CompanyView } from "@orgworld/core";
import { Stage, type System } from "@orgworld/runtime";
import { Random } from "@orgworld/store";
import { storeFor } from "./company-cache.ts";
import { checkedAdversity, expose } from "./fault-options.ts";
import { type Settings, settingsFrom, type WorldOptions } from "./options.ts";
import { engineFor } from "./system-set.ts";
import { BaseTrial, bind } from "./trial.ts";
import type { World } from "./types.ts";
import { BaseWorld, type Family } from "./world.ts";

/** Generates one company. The same options give the same world on every run and machine. */
export async function createWorld<Systems extends System = never>(
  options: WorldOptions<Systems> = {},
): Promise<World<Systems>> {
  return worldWith(settingsFrom(options));
}

export function familyFor(settings: Settings): Family {
  const engine = engineFor(settings.systems);

  // Finders depend on the systems, so each family has classes of its own to hold them.
  class OrgWorld extends BaseWorld {}
  class OrgTrial extends BaseTrial {}
  for (const { prototype } of [OrgWorld, OrgTrial]) CompanyView.addFinders(prototype, engine.schema.tables);

  const random = Random.fromSeed(settings.blueprint.seed).at("conditions");
  const family: Family = {
    engine,
    settings,
    rules: { schemes: engine.schemes, systems: engine.systems, switches: settings.switches, random },
    secret: randomBytes(32).toString("hex"),
    newWorld: (stage) => new OrgWorld(stage, family),
    trialOver: (stage, binding) => new OrgTrial(stage, family, binding),
    newTrial: (stage, task, options) => {
      const trial = family.trialOver(stage, bind(stage, family, task, options));
      return expose(trial, checkedAdversity("trial", options, engine.systems));
    },
  };
  return family;
}

export function worldWith<Systems>(settings: Settings): World<Systems> {
  const family = familyFor(settings);
  const stage = new Stage(storeFor(family.engine, settings), family.rules, settings.blueprint.now);
  return expose(family.newWorld(stage), settings.adversity) as unknown as World<Systems>;
}
