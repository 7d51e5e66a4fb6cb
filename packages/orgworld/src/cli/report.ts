import { mkdir, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { badOption, fileError, OrgworldError } from "@orgworld/core";
import { compareRuns, type Comparison, percent, type Run, toJUnit } from "@orgworld/grading";
import type { Command } from "commander";
import { readRun } from "../runs/saved.ts";
import { paint } from "./paint.ts";

export interface ReportFlags {
  readonly json?: boolean;
  readonly threshold?: string;
  readonly metric: string;
  readonly k?: string;
  readonly baseline?: readonly string[];
  readonly junit?: string;
  readonly html?: string;
  readonly world?: string;
  readonly out?: string;
  readonly from?: readonly string[];
}

/** Prints and writes the results, and gives the exit code. */
export type Reporter = (run: Run, file: string) => Promise<number>;

export const EXIT = { pass: 0, fail: 1, broken: 2 };

export function withReportFlags(command: Command): Command {
  return command
    .option("--threshold <share>", "exit with 1 below this, such as 0.8 or 80%")
    .option("--metric <name>", 'what the threshold is for: "rate", or such as "pass^3"', "rate")
    .option("--baseline <files...>", "compare with this saved run, and exit with 1 if worse by more than noise")
    .option("--junit <file>", "write JUnit XML")
    .option("--html <file>", "write a report as one HTML file");
}

function shareIn(text: string): number {
  const [, digits, isPercent] = /^(\d*\.?\d+)(%)?$/.exec(text) ?? [];
  const share = Number(digits) / (isPercent ? 100 : 1);
  if (share <= 1) return share;
  throw badOption("eval", "threshold", text, "a share from 0 to 1 such as 0.8, or a percentage such as 80%");
}

/** Undefined if the run has no figure for it. */
function metricFor({ metric: name, k: trials = "1", from }: ReportFlags): (run: Run) => number | undefined {
  const k = Number(/^pass\^([1-9]\d*)$/.exec(name)?.[1]);
  if (name === "rate") return ({ passRate }) => passRate?.value;
  if (!from && k > Number(trials))
    throw badOption("eval", "metric", name, `no higher than pass^${trials}, unless -k is raised`);
  if (k > 0) return ({ passK }) => passK.find((point) => point.k === k)?.value;
  throw badOption("eval", "metric", name, '"rate", or such as "pass^3"');
}

/** Why a gate would pass or fail on too little of the run. One shard is judged by itself, unless it is read back. */
function gapIn({ trials, planned, outcomes }: Run, { from, threshold, baseline }: ReportFlags): string | undefined {
  if (threshold === undefined && !baseline) return undefined;
  if (from && trials < planned) return `${planned - trials} of its ${planned} trials are missing`;
  if (outcomes.unsupported * 2 > trials)
    return `${outcomes.unsupported} of its ${trials} trials failed after a call that orgworld lacks`;
  return undefined;
}

async function write(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true })
    .then(() => writeFile(path, text))
    .catch((error: unknown) => Promise.reject(fileError(path, error)));
}

/** Checks the flags first, so that a mistake in one does not cost a whole run. */
export async function reporterFor(flags: ReportFlags): Promise<Reporter> {
  const threshold = flags.threshold === undefined ? undefined : shareIn(flags.threshold);
  const metric = metricFor(flags);
  const runFiles = [flags.out ?? [], flags.from ?? [], flags.baseline ?? []].flat().map((path) => resolve(path));
  const clash = [flags.junit, flags.html].find((path) => path !== undefined && runFiles.includes(resolve(path)));
  if (clash) throw new OrgworldError("invalid-option", `${clash} holds a run, which a report would overwrite.`);
  if (flags.html !== undefined && flags.junit !== undefined && resolve(flags.html) === resolve(flags.junit))
    throw new OrgworldError("invalid-option", `--html and --junit cannot both write ${flags.html}.`);
  const baseline = flags.baseline && (await readRun(flags.baseline));

  return async (run, file) => {
    if (!flags.json) console.log(run.summary);
    if (flags.junit !== undefined) await write(flags.junit, toJUnit(run));
    let comparison: Comparison | undefined;
    try {
      comparison = baseline && compareRuns(baseline, run);
    } finally {
      // A baseline that does not fit must not cost the run its report.
      if (flags.html !== undefined) {
        const { htmlReport } = await import("./html-report.ts");
        await write(flags.html, await htmlReport({ run, baseline, comparison }, file, flags));
      }
    }
    const value = metric(run);
    // A mean of fractions can fall short of the very same threshold in its last digit.
    const isMet = threshold === undefined || (value !== undefined && value >= threshold - 1e-12);
    const gap = gapIn(run, flags);
    const pass = isMet && gap === undefined && comparison?.verdict !== "worse";
    if (flags.json) console.log(JSON.stringify({ ...run, comparison, pass }));
    else {
      if (comparison) console.log(`\n${comparison.summary}`);
      const figure = `${flags.metric === "rate" ? "the pass rate" : flags.metric} is ${value === undefined ? "unknown, for too few scored trials" : percent(value)}`;
      if (threshold !== undefined && gap === undefined)
        console.log(
          paint(
            isMet ? "green" : "red",
            `${isMet ? "PASS" : "FAIL"}: ${figure}, and the threshold is ${percent(threshold)}`,
          ),
        );
    }
    if (gap) console.error(`error: the run cannot be judged: ${gap}.`);
    if (gap || run.outcomes["harness-error"] > 0) return EXIT.broken;
    return pass ? EXIT.pass : EXIT.fail;
  };
}
