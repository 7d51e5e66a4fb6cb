import { renderReport, type ReportInput } from "@orgworld/inspector";
import { type Companies, readTrials } from "@orgworld/storage";
import { OrgworldError, rowCountOf, shellWord, Store } from "@orgworld/store";
import type { Settings } from "../options.ts";
import { reopenTrial } from "../runs/saved.ts";
import { systemSetFor } from "../system-set.ts";
import { HANDLE } from "../world.ts";
import { definitionsFrom } from "./subject.ts";

/** Naming a trial's rows takes its company. Past this many rows, no further company is read. */
const MOST_ROWS_READ = 400_000;

interface RunFlags {
  readonly world?: string;
  readonly with?: string;
  readonly out?: string;
  readonly from?: readonly string[];
}

function createStoreLoader(own: Settings, companies: Companies): ReportInput["loadStore"] {
  const empty = new Store(systemSetFor(own.systems).schema, "UTC");
  const rowsByCompany = new Map<string | null, number>();
  return (record) => {
    const rows = [...rowsByCompany.values()].reduce((sum, count) => sum + count, 0);
    if (rows > MOST_ROWS_READ && !rowsByCompany.has(record.company)) return empty;
    try {
      const { store } = reopenTrial(record, { paths: [], companies, own })[HANDLE]().state;
      rowsByCompany.set(record.company, rowCountOf(store.base));
      return store;
    } catch (error) {
      // A run may lack its company, or need a system that is not at hand. Its calls and grades still make a report.
      if (error instanceof OrgworldError) return empty;
      throw error;
    }
  };
}

async function createCommands(
  { out, from = [] }: RunFlags,
  world: string | undefined,
): Promise<ReportInput["reopenCommand"]> {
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

export async function htmlReport(
  input: Omit<ReportInput, "loadStore" | "reopenCommand">,
  companies: Companies,
  flags: RunFlags,
): Promise<string> {
  const own = await definitionsFrom(flags);
  const reopenCommand = await createCommands(flags, own.file?.path);
  return renderReport({ ...input, loadStore: createStoreLoader(own, companies), reopenCommand });
}
