import { Readable } from "node:stream";
import {
  decideOutcome,
  identifyModel,
  isUndecided,
  judgeShape,
  readRecords,
  reviewRecord,
  type Run,
  summarizeRun,
  toStoredWorld,
  type TrialRecord,
  withoutEvidence,
  withoutSecrets,
} from "@orgworld/evals";
import type { Grade, WorldHandle } from "@orgworld/grading";
import { isUsersOwn, requirePresent, type System } from "@orgworld/runtime";
import { type Companies, readCompanies, readTrials } from "@orgworld/storage";
import { checkedOptions, fileError, keyed, mustBe, OrgworldError, pathOf, shellWord, show } from "@orgworld/store";
import { BUILT_IN_TASKS } from "@orgworld/tasks";
import { z } from "zod";
import { loadCompany } from "../companies/stored.ts";
import { definitionsShape, type OwnDefinitions } from "../options.ts";
import { configForManifest, restoreToRead, restoreWorld } from "../restore.ts";
import type { Trial } from "../types.ts";
import { type BaseWorld, HANDLE } from "../world.ts";
import type { RunOptions } from "./options.ts";

export type JudgeOptions = Pick<RunOptions, "judge" | "judgeTimeout">;

/** How saved results are read. With `regrade`, a `judge` reads the texts on which the files hold no finding of its own. */
export interface ReadRunOptions extends OwnDefinitions, JudgeOptions {
  /** Grades each trial again, with the tasks and the grader as they are now. The files stay as they are. */
  readonly regrade?: boolean | undefined;
}

export const INSTALL_OLD_RELEASE =
  '  npm install --prefix orgworld-0.1.0 "GIT_URL#5a739b7"   # or the tarball of 0.1.0';

const REVIEWS_AT_ONCE = 4;

const readRunSchema = keyed({
  ...definitionsShape,
  ...judgeShape,
  regrade: z.boolean(mustBe("true or false")).optional(),
});

/** What it takes to open the trials of some files. */
export interface SavedRun {
  readonly paths: readonly string[];
  readonly companies: Companies;
  readonly own: OwnDefinitions;
}

function notMigrated({ state }: TrialRecord, { paths }: SavedRun): OrgworldError {
  const world = state?.systems.some(isUsersOwn) || state?.storylines.length ? " --world YOUR_WORLD_FILE" : "";
  const commands = paths.map((path) => {
    const out = path.replace(/(\.jsonl)?$/, ".migrated.jsonl");
    return `  npx orgworld migrate ${shellWord(path)} --old orgworld-0.1.0/node_modules/orgworld --out ${shellWord(out)}${world}`;
  });
  const lines = [
    `${paths.join(", ")}: release 0.1.0 saved this run without its companies. Add them, with the git URL that you install orgworld from:`,
    INSTALL_OLD_RELEASE,
    ...commands,
  ];
  return new OrgworldError("invalid-file", lines.join("\n"));
}

export function reopenTrial(record: TrialRecord, run: SavedRun, restore = restoreToRead): BaseWorld {
  const stored = toStoredWorld(record);
  if (stored && record.company === null) throw notMigrated(record, run);
  try {
    if (!stored) throw new OrgworldError("invalid-file", `It never started: ${record.error}`);
    const config = configForManifest(stored.manifest, run.own);
    return restore(config, {
      ...stored,
      findings: record.grade?.review,
      base: loadCompany(config.systemSet, run.companies, record.company ?? "").base,
    });
  } catch (error) {
    throw fileError(`The trial ${record.id}`, error);
  }
}

function regradeTrial(record: TrialRecord, run: SavedRun): { record: TrialRecord; trial?: WorldHandle } {
  const { ending, error } = record;
  if (ending === null) return { record };
  const trial = reopenTrial(record, run)[HANDLE]();
  // A missing task would otherwise pass for a goal that throws.
  requirePresent("task", [record.task], [...(run.own.tasks ?? []), ...(isUsersOwn(record.task) ? [] : BUILT_IN_TASKS)]);
  const verdict = decideOutcome(() => trial.grade?.() as Grade, ending, ending === "returned" ? null : error);
  return { record: { ...record, task: trial.manifest.task ?? record.task, ...verdict }, trial };
}

/** The trial as one of this judge's run. Another judge's findings are dropped, so that a run never mixes two. */
function forJudge(record: TrialRecord, judge: string): TrialRecord {
  const { run, grade } = record;
  if (run.settings.judge === judge) return record;
  return { ...record, run: { ...run, settings: { ...run.settings, judge } }, grade: grade && { ...grade, review: [] } };
}

/** The trials of a run's files, graded again, in order. */
export async function* regradeRecords(
  run: SavedRun,
  { judge, judgeTimeout }: JudgeOptions,
): AsyncGenerator<TrialRecord> {
  if (judge) {
    const review = async (saved: TrialRecord): Promise<TrialRecord> => {
      const { record, trial } = regradeTrial(forJudge(saved, identifyModel(judge)), run);
      return trial ? withoutSecrets(await reviewRecord(record, trial, { judge, timeout: judgeTimeout })) : record;
    };
    yield* Readable.from(readRecords(run.paths), { highWaterMark: 1 }).map(review, { concurrency: REVIEWS_AT_ONCE });
    return;
  }
  for await (const saved of readRecords(run.paths)) {
    const { record } = regradeTrial(saved, run);
    // The rules alone must not turn an error of the judge into a pass.
    const isStillUndecided = isUndecided(saved) && record.outcome === "pass" && record.grade?.unjudged.length;
    yield isStillUndecided ? { ...record, outcome: saved.outcome, error: saved.error } : record;
  }
}

/** Reads what `runTrials` saved. Several files are the shards of one run, and are merged. */
export async function readRun(
  files: string | URL | readonly (string | URL)[],
  options: ReadRunOptions = {},
): Promise<Run> {
  const { regrade, judge, judgeTimeout, ...own } = checkedOptions("readRun", readRunSchema, options);
  if (judge && !regrade) throw new OrgworldError("invalid-option", 'readRun: option "judge" needs "regrade".');
  const paths = [files].flat().map(pathOf);
  const run = { paths, own, companies: await readCompanies(regrade ? paths : []) };
  const results = [];
  for await (const record of regrade ? regradeRecords(run, { judge, judgeTimeout }) : readRecords(paths))
    results.push(withoutEvidence(record));
  return summarizeRun(results);
}

/** One trial of a saved run, as it ended. Its `grade()` uses the saved reply, and the judge's saved findings. */
export async function openTrial<Systems extends System = never>(
  file: string | URL,
  id: string,
  options: OwnDefinitions<Systems> = {},
): Promise<Trial<unknown, Systems>> {
  const own = checkedOptions("openTrial", keyed(definitionsShape), options);
  const path = pathOf(file);
  let latest: TrialRecord | undefined;
  for await (const record of readTrials(path)) if (record.id === id) latest = record;
  if (!latest) throw new OrgworldError("not-found", `${path}: no trial has the id ${show(id)}.`);
  const run = { paths: [path], own, companies: await readCompanies([path]) };
  return reopenTrial(latest, run, restoreWorld) as unknown as Trial<unknown, Systems>;
}
