import {
  changedSettings,
  decideOutcome,
  type Run,
  type RunIdentity,
  storedIn,
  summarizeRun,
  type TrialRecord,
  withoutEvidence,
} from "@orgworld/evals";
import type { Grade } from "@orgworld/grading";
import type { System } from "@orgworld/runtime";
import { readTrials } from "@orgworld/storage";
import { checkKeys, fileError, isList, OrgworldError, pathOf, show } from "@orgworld/store";
import { DEFINITIONS, type OwnDefinitions } from "../options.ts";
import { configForManifest, restoreToRead, restoreWorld } from "../restore.ts";
import type { Trial } from "../types.ts";
import { type BaseWorld, HANDLE } from "../world.ts";

/** How saved results are read. */
export interface ReadRunOptions extends OwnDefinitions {
  /** Grades each trial again, with the tasks and the grader as they are now. The files stay as they are. */
  readonly regrade?: boolean | undefined;
}

function reopened(record: TrialRecord, own: OwnDefinitions, open: typeof restoreWorld): BaseWorld {
  const stored = storedIn(record);
  try {
    if (stored) return open(configForManifest(stored.manifest, own), stored);
    throw new OrgworldError("invalid-file", `It never started: ${record.error}`);
  } catch (error) {
    throw fileError(`The trial ${record.id}`, error);
  }
}

function regraded(record: TrialRecord, own: OwnDefinitions): TrialRecord {
  const { ending, outcome, error } = record;
  if (ending === null) return record;
  const { grade, manifest } = reopened(record, own, restoreToRead)[HANDLE]();
  const verdict = decideOutcome(() => grade?.() as Grade, ending, outcome === "harness-error" ? null : error);
  return { ...record, task: manifest.task ?? record.task, ...verdict };
}

/** Refuses files that are not the parts of one run. Whatever one file holds is read, even if two runs wrote it. */
export async function* savedRecords(
  paths: readonly string[],
  { regrade = false, ...own }: ReadRunOptions,
): AsyncGenerator<TrialRecord> {
  let first: RunIdentity | undefined;
  const fileOfTrial = new Map<string, number>();
  for (const [index, path] of paths.entries()) {
    for await (const record of readTrials(path)) {
      first ??= record.run;
      const changed = index === 0 ? [] : changedSettings(first, record.run);
      if (changed.length > 0)
        throw new OrgworldError(
          "invalid-file",
          `These results are of different runs: they differ in ${changed.join(", ")}.`,
        );
      if ((fileOfTrial.get(record.id) ?? index) !== index)
        throw new OrgworldError("invalid-file", `The trial ${record.id} is there twice. Give each part of a run once.`);
      fileOfTrial.set(record.id, index);
      yield regrade ? regraded(record, own) : record;
    }
  }
}

/** Reads what `runTrials` saved. Several files are the shards of one run, and are merged. */
export async function readRun(
  files: string | URL | readonly (string | URL)[],
  options: ReadRunOptions = {},
): Promise<Run> {
  checkKeys("readRun", options, [...DEFINITIONS, "regrade"]);
  const paths = (isList(files) ? files : [files]).map(pathOf);
  const results = [];
  for await (const record of savedRecords(paths, options)) results.push(withoutEvidence(record));
  if (results.length > 0) return summarizeRun(results);
  throw new OrgworldError("invalid-file", `${paths.join(", ")}: there is no result to read.`);
}

/** One trial of a saved run, as it ended. Its `grade()` uses the saved reply. */
export async function openTrial<Systems extends System = never>(
  file: string | URL,
  id: string,
  options: OwnDefinitions<Systems> = {},
): Promise<Trial<unknown, Systems>> {
  checkKeys("openTrial", options, DEFINITIONS);
  let latest: TrialRecord | undefined;
  for await (const record of readTrials(pathOf(file))) if (record.id === id) latest = record;
  if (latest) return reopened(latest, options, restoreWorld) as unknown as Trial<unknown, Systems>;
  throw new OrgworldError("not-found", `${pathOf(file)}: no trial has the id ${show(id)}.`);
}
