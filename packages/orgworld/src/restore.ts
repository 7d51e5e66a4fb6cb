import { type BuiltInTable, companyOf, personFor, type WorldView } from "@orgworld/core";
import {
  applyRecord,
  createRowMigrator,
  type Manifest,
  requirePresent,
  restoreScripts,
  type WorldRecord,
  WorldState,
} from "@orgworld/runtime";
import { type Base, Layers, OrgworldError, Store } from "@orgworld/store";
import { BUILT_IN_TASKS } from "@orgworld/tasks";
import { storeFor } from "./company-cache.ts";
import { createWorldConfig } from "./create-world.ts";
import { requireExtensions } from "./extension.ts";
import { type OwnDefinitions, settingsFrom } from "./options.ts";
import { BUILT_IN_SYSTEMS } from "./system-set.ts";
import { taskFor } from "./trial.ts";
import { type BaseWorld, HANDLE, type WorldConfig } from "./world.ts";

/** Refuses a manifest that names a system or a task which is not at hand. */
export function configForManifest(
  manifest: Manifest,
  { systems = [], tasks = [], storylines = [], scripts }: OwnDefinitions,
  snapshot?: string,
): WorldConfig {
  requirePresent("system", manifest.systems, [...BUILT_IN_SYSTEMS, ...systems]);
  requirePresent("task", manifest.task ? [manifest.task] : [], [...tasks, ...BUILT_IN_TASKS]);
  const told = storylines.filter(({ name }) => manifest.storylines.includes(name));
  // The stored conditions hold these rules, as they stood by then.
  const { faults: _faults, living: _living, rateLimits: _rateLimits, ...company } = manifest.world;
  return createWorldConfig({
    ...settingsFrom({ ...company, systems, tasks, storylines: told, scripts }),
    options: manifest.world,
    snapshot,
  });
}

function generated({ systemSet, settings }: WorldConfig, { storylines }: Manifest): Store {
  const absent = storylines.find((name) => !settings.storylines.some((each) => each.name === name));
  if (absent === undefined) return storeFor(systemSet, settings);
  throw new OrgworldError(
    "invalid-file",
    `It needs the storyline "${absent}". Pass it in "storylines" (for the command, in a TypeScript world file).`,
  );
}

export interface Stored {
  readonly manifest: Manifest;
  readonly record: WorldRecord;
  /** Without one, the company is generated again. */
  readonly base?: Base;
  /** The id that its tokens carry, for a world that other servers share. */
  readonly id?: string;
}

/** The world or the trial that was stored, only to be read or graded. That runs no endpoint and no script. */
export function restoreToRead(config: WorldConfig, { manifest, record, base, id }: Stored): BaseWorld {
  const { systemSet, settings } = config;
  const store = base
    ? new Store(
        systemSet.schema,
        companyOf(new Store(systemSet.schema, "UTC", new Layers(base))).timeZone,
        new Layers(base),
      )
    : generated(config, manifest);
  const state = new WorldState(store, config, record.now, id);
  applyRecord(state, record, createRowMigrator(systemSet.schema, systemSet.systems, manifest.systems));
  if (!manifest.task) return config.newWorld(state);
  const { name, variant, instruction, asker, facts } = manifest.task;
  const options = variant === 0 ? {} : { variant };
  return config.trialOver(state, {
    task: taskFor(name, settings),
    options,
    facts,
    instruction,
    asker: personFor(store, asker),
    isSaved: settings.snapshot !== undefined,
  });
}

/** The world or the trial that was stored, behaving as it did. */
export function restoreWorld(config: WorldConfig, stored: Stored): BaseWorld {
  requireExtensions(stored.manifest.systems, config.systemSet.systems);
  const world = restoreToRead(config, stored);
  restoreScripts(
    world[HANDLE]().state,
    config.settings.scripts,
    (state) => config.newWorld(state) as unknown as WorldView<BuiltInTable>,
  );
  return world;
}
