import { roughRows } from "@orgworld/core";
import { storedIn, type TrialRecord } from "@orgworld/evals";
import { type Evidence, reportOf, shellWord } from "@orgworld/inspector";
import { readTrials } from "@orgworld/storage";
import { OrgworldError, Store } from "@orgworld/store";
import type { Settings } from "../options.ts";
import { configForManifest, restoreToRead } from "../restore.ts";
import { systemSetFor } from "../system-set.ts";
import { HANDLE } from "../world.ts";
import { settingsFor } from "./world-flags.ts";

/** Naming a trial's rows takes its company, which may have to be generated again. */
const MOST_ROWS_GENERATED = 400_000;

export interface SavedRun {
  readonly world?: string;
  readonly out?: string;
  readonly from?: readonly string[];
}

function storesFor(own: Settings): Evidence["storeOf"] {
  const companies = new Set<string>();
  let rows = 0;
  const reopened = (record: TrialRecord): Store | undefined => {
    const stored = storedIn(record);
    if (!stored) return undefined;
    const config = configForManifest(stored.manifest, own);
    const { blueprint } = config.settings;
    const key = JSON.stringify(blueprint);
    if (!companies.has(key)) {
      if (rows + roughRows(blueprint) > MOST_ROWS_GENERATED)
        return new Store(config.systemSet.schema, blueprint.timeZone);
      rows += roughRows(blueprint);
      companies.add(key);
    }
    return restoreToRead(config, stored)[HANDLE]().state.store;
  };
  const empty = new Store(systemSetFor(own.systems).schema, "UTC");
  return (record) => {
    try {
      return reopened(record) ?? empty;
    } catch (error) {
      // A saved run may need a task or a system that is not at hand. Its calls and grades still make a report.
      if (error instanceof OrgworldError) return empty;
      throw error;
    }
  };
}

async function commandsFor({ world, out, from = [] }: SavedRun): Promise<Evidence["commandFor"]> {
  const shards = new Map<string, string>();
  for (const path of out === undefined ? from.slice(1) : [])
    for await (const { id } of readTrials(path)) shards.set(id, path);
  return ({ id }) => {
    const file = out ?? shards.get(id) ?? from[0];
    if (file === undefined) return undefined;
    const words = ["serve", ...(world === undefined ? [] : ["--world", world]), "--run", file, "--trial", id];
    return `npx orgworld ${words.map(shellWord).join(" ")}`;
  };
}

export async function htmlReport(evidence: Omit<Evidence, "storeOf" | "commandFor">, saved: SavedRun): Promise<string> {
  const storeOf = storesFor(await settingsFor(saved.world === undefined ? {} : { world: saved.world }));
  return reportOf({ ...evidence, storeOf, commandFor: await commandsFor(saved) });
}
