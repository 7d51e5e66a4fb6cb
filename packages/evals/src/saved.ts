import { readTrials } from "@orgworld/storage";
import { type JsonObject, OrgworldError } from "@orgworld/store";
import { digestOf } from "./plan.ts";
import type { RunIdentity, TrialRecord, TrialResult } from "./result.ts";

export function changedSettings({ settings }: RunIdentity, other: RunIdentity): string[] {
  return Object.keys({ ...settings, ...other.settings }).filter((name) => settings[name] !== other.settings[name]);
}

/** The company that each set of world options gave. All parts of one run must agree on it. */
export class CompanyIndex {
  readonly #digests = new Map<string, string>();

  get(world: JsonObject): string | undefined {
    return this.#digests.get(digestOf(world));
  }

  /** False if these options gave another company before. */
  add({ world, company }: Pick<TrialResult, "world" | "company">): boolean {
    if (company === null) return true;
    const known = this.get(world) ?? company;
    this.#digests.set(digestOf(world), known);
    return known === company;
  }
}

/** Refuses files that are not the parts of one run. Whatever one file holds is read, even if two runs wrote it. */
export async function* readRecords(paths: readonly string[]): AsyncGenerator<TrialRecord> {
  let first: RunIdentity | undefined;
  const fileOfTrial = new Map<string, number>();
  const companies = new CompanyIndex();
  for (const [index, path] of paths.entries()) {
    for await (const record of readTrials(path)) {
      first ??= record.run;
      const changed = changedSettings(first, record.run);
      if (!companies.add(record)) changed.push(`the company of seed ${JSON.stringify(record.world.seed)}`);
      if (index > 0 && changed.length > 0)
        throw new OrgworldError(
          "invalid-file",
          `These results are of different runs: they differ in ${changed.join(", ")}.`,
        );
      if ((fileOfTrial.get(record.id) ?? index) !== index)
        throw new OrgworldError("invalid-file", `The trial ${record.id} is there twice. Give each part of a run once.`);
      fileOfTrial.set(record.id, index);
      yield record;
    }
  }
  if (!first) throw new OrgworldError("invalid-file", `${paths.join(", ")}: there is no result to read.`);
}
