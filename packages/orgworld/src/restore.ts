import { type BuiltInTable, companyOf, personFor, type WorldView } from "@orgworld/core";
import {
  type Manifest,
  requirePresent,
  restore,
  restoreScripts,
  reviverFor,
  Stage,
  type StageRecord,
} from "@orgworld/runtime";
import { type Base, Layers, OrgworldError, Store } from "@orgworld/store";
import { BUILT_IN_TASKS } from "@orgworld/tasks";
import { storeFor } from "./company-cache.ts";
import { familyFor } from "./create-world.ts";
import { requireExtensions } from "./extension.ts";
import { type OwnDefinitions, settingsFrom } from "./options.ts";
import { BUILT_IN_SYSTEMS } from "./system-set.ts";
import { taskFor } from "./trial.ts";
import { type BaseWorld, type Family, HOSTED } from "./world.ts";

/** Refuses a manifest that names a system or a task which is not at hand. */
export function familyOf(
  manifest: Manifest,
  { systems = [], tasks = [], storylines = [], scripts }: OwnDefinitions,
  snapshot?: string,
): Family {
  requirePresent("system", manifest.systems, [...BUILT_IN_SYSTEMS, ...systems]);
  requirePresent("task", manifest.task ? [manifest.task] : [], [...tasks, ...BUILT_IN_TASKS]);
  const told = storylines.filter(({ name }) => manifest.storylines.includes(name));
  // The stored conditions hold these rules, as they stood by then.
  const { faults: _faults, living: _living, rateLimits: _rateLimits, ...company } = manifest.world;
  return familyFor({
    ...settingsFrom({ ...company, systems, tasks, storylines: told, scripts }),
    options: manifest.world,
    snapshot,
  });
}

function generated({ engine, settings }: Family, { storylines }: Manifest): Store {
  const absent = storylines.find((name) => !settings.storylines.some((each) => each.name === name));
  if (absent === undefined) return storeFor(engine, settings);
  throw new OrgworldError(
    "invalid-file",
    `It needs the storyline "${absent}". Pass it in "storylines" (for the command, in a TypeScript world file).`,
  );
}

export interface Stored {
  readonly manifest: Manifest;
  readonly record: StageRecord;
  /** Without one, the company is generated again. */
  readonly base?: Base;
  /** The id that its tokens carry, for a world that other servers share. */
  readonly id?: string;
}

/** The world or the trial that was stored, only to be read or graded. That runs no endpoint and no script. */
export function reviveToRead(family: Family, { manifest, record, base, id }: Stored): BaseWorld {
  const { engine, settings, rules } = family;
  const store = base
    ? new Store(engine.schema, companyOf(new Store(engine.schema, "UTC", new Layers(base))).timeZone, new Layers(base))
    : generated(family, manifest);
  const stage = new Stage(store, rules, record.now, id);
  restore(stage, record, reviverFor(engine.schema, engine.systems, manifest.systems));
  if (!manifest.task) return family.newWorld(stage);
  const { name, variant, instruction, asker, facts } = manifest.task;
  const options = variant === 0 ? {} : { variant };
  return family.trialOver(stage, {
    task: taskFor(name, settings),
    options,
    facts,
    instruction,
    asker: personFor(store, asker),
    isSaved: settings.snapshot !== undefined,
  });
}

/** The world or the trial that was stored, behaving as it did. */
export function revive(family: Family, stored: Stored): BaseWorld {
  requireExtensions(stored.manifest.systems, family.engine.systems);
  const world = reviveToRead(family, stored);
  restoreScripts(
    world[HOSTED]().stage,
    family.settings.scripts,
    (stage) => family.newWorld(stage) as unknown as WorldView<BuiltInTable>,
  );
  return world;
}
