import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { roughRows } from "@orgworld/core";
import { CompanyIndex, readRecords, type RunEnvironment, type RunWorld, type TrialRecord } from "@orgworld/evals";
import { NO_RULES } from "@orgworld/runtime";
import { digestBase, prepareCompany, readCompanies, type Snapshot, snapshotBytes } from "@orgworld/storage";
import { sameValue } from "@orgworld/store";
import { runsOwnCode } from "../companies/generated.ts";
import { readCompany } from "../companies/stored.ts";
import { type FaultOptions, mergeFaultOptions } from "../fault-options.ts";
import { definedIn, parseNow, type Settings, withOverrides } from "../options.ts";
import { worldOnCompany } from "../restore.ts";
import { systemSetFor } from "../system-set.ts";
import type { World } from "../types.ts";
import { handleOf } from "../world.ts";
import type { WorldSource } from "../world-source.ts";

type RunWorlds = Pick<RunEnvironment, "world" | "openWorld" | "worldsAhead">;

/** Companies are made in advance until they hold this many rows together, which take about 500 MB. */
const MOST_ROWS_AHEAD = 1_000_000;

function toRunWorld(world: World, company: string, snapshot: Buffer | undefined): RunWorld {
  return { company, snapshot, trial: (task, options) => handleOf("runTrials", world.trial(task as never, options)) };
}

/** Whether the snapshot is just what its options gave. Its cases then pair with those of a run from those options. */
function isUntouched({ manifest, record }: Snapshot, { timeZone }: World): boolean {
  const { faults = [], living = [], rateLimits = false }: FaultOptions = manifest.world;
  const hasWrites = record.setup.rows.length + record.journal.length + record.calls.length > 0;
  const rules = { ...NO_RULES, ...record.rules };
  const unused = [...rules.faults, ...rules.reactions].filter(({ calls }) => calls === 0);
  // Ids only ascend, so if as many rules were ever added as the options give, and all are left, they are those.
  const hasSameRules = [rules.lastId, unused.length].every((count) => count === faults.length + living.length);
  const hasSameTime = record.now === parseNow(manifest.world.now as string, timeZone);
  return !manifest.task && !hasWrites && hasSameRules && sameValue(rules.rateLimits, rateLimits) && hasSameTime;
}

async function snapshotWorlds(source: WorldSource, stored: NonNullable<WorldSource["stored"]>): Promise<RunWorlds> {
  const { options, snapshot: path = "", systems } = source.settings;
  const bytes = await readFile(path);
  const world = await source.open();
  const added = mergeFaultOptions(options, stored.added, systemSetFor(systems).systems);
  const changes = !isUntouched(stored, world) && {
    snapshot: createHash("sha256").update(bytes).digest("hex").slice(0, 16),
    faults: world.faults.list().map(({ rule }) => rule),
  };
  const runWorld = toRunWorld(world, stored.digest, bytes);
  return {
    world: { ...options, ...(definedIn({ ...added, ...changes }) as typeof options) },
    openWorld: async () => runWorld,
    worldsAhead: 0,
  };
}

/** Whether the trial's company was generated with the systems and storylines that the user has now. */
function hasSameDefinitions({ state }: TrialRecord, { systems, storylines }: Settings): boolean {
  if (!state) return false;
  const recorded = state.systems.map(({ name }) => name);
  const present = systemSetFor(systems).systems.map(({ name }) => name);
  return (
    recorded.every((name) => present.includes(name)) &&
    systems.every(({ name }) => recorded.includes(name)) &&
    sameValue(
      state.storylines,
      storylines.map(({ name }) => name),
    )
  );
}

/** One company for each core, as far as memory allows. The user's own code has only this thread. */
function countWorldsAhead(settings: Settings): number {
  const threads = runsOwnCode(systemSetFor(settings.systems), settings) ? 1 : availableParallelism();
  return Math.min(threads, Math.ceil(MOST_ROWS_AHEAD / roughRows(withOverrides(settings, {}).spec)));
}

/** A run's worlds. Each is on the snapshot's company, or on the baseline's for the same options, or else generated. */
export async function openRunWorlds(source: WorldSource, baseline: readonly string[]): Promise<RunWorlds> {
  if (source.stored) return snapshotWorlds(source, source.stored);
  const { settings } = source;
  const companies = await readCompanies(baseline);
  const index = new CompanyIndex();
  if (baseline.length > 0)
    for await (const record of readRecords(baseline)) if (hasSameDefinitions(record, settings)) index.add(record);
  return {
    world: settings.options,
    worldsAhead: countWorldsAhead(settings),
    async openWorld(seed, withSnapshot, signal) {
      const digest = index.get({ ...settings.options, seed });
      if (digest === undefined) {
        const world = await source.open(seed, signal);
        const handle = handleOf("runTrials", world);
        const { store } = handle.state;
        await prepareCompany(store, signal);
        return toRunWorld(world, await digestBase(store.base), withSnapshot ? await snapshotBytes(handle) : undefined);
      }
      const company = await readCompany(systemSetFor(settings.systems), companies, digest);
      const world = worldOnCompany(withOverrides(settings, { seed }), company) as unknown as World;
      await prepareCompany(handleOf("runTrials", world).state.store, signal);
      return toRunWorld(world, digest, companies.get(digest));
    },
  };
}
