import { statSync } from "node:fs";
import { resolve } from "node:path";
import {
  checkGate,
  describeUnfiredFault,
  type Gate,
  type GateResult,
  hasCriteria,
  junitXml,
  messageOf,
  percent,
  type Run,
  summarizeRun,
} from "@orgworld/evals";
import { FailureSample } from "@orgworld/inspector";
import type { TrialSink } from "@orgworld/storage";
import { badOption, OrgworldError, printable } from "@orgworld/store";
import type { Command } from "commander";
import { readRun } from "../runs/saved.ts";
import { EXIT } from "./exit.ts";
import { paint } from "./paint.ts";
import { checkReportPath, type ReportKind, writeReport } from "./report-file.ts";

export interface ReportFlags {
  readonly json?: boolean;
  readonly threshold?: string;
  readonly metric: string;
  readonly k?: string;
  readonly baseline?: readonly string[];
  readonly junit?: string;
  readonly html?: string;
  readonly world?: string;
  readonly with?: string;
  readonly out?: string;
  readonly shard?: string;
  readonly from?: readonly string[];
}

export interface Reporter {
  /** Takes each trial with its calls, as it comes. */
  readonly add: TrialSink;
  /** Writes and prints the results, and gives the exit code. `runErrors` are further reasons to give no verdict. */
  readonly finish: (run: Run, runErrors?: readonly string[]) => Promise<number>;
}

export function withReportFlags(command: Command): Command {
  return command
    .option(
      "--threshold <share>",
      "exit with 1 below this, such as 0.8 or 80% (default: 100%, unless there is a baseline)",
    )
    .option("--metric <name>", 'what the threshold is for: "rate", or such as "pass^3"', "rate")
    .option(
      "--baseline <files...>",
      "run on this saved run's companies, compare with it, and exit with 1 if worse by more than noise",
    )
    .option("--junit <file>", "write JUnit XML")
    .option("--html <file>", "write a report as one HTML file");
}

function parseShare(text: string): number {
  const [, digits, isPercent] = /^(\d*\.?\d+)(%)?$/.exec(text) ?? [];
  const share = Number(digits) / (isPercent ? 100 : 1);
  if (share <= 1) return share;
  throw badOption("eval", "threshold", text, "a share from 0 to 1 such as 0.8, or a percentage such as 80%");
}

/** Undefined if the run has no figure for it. */
function parseMetric({ metric: name, k: trials = "1", from }: ReportFlags): (run: Run) => number | undefined {
  const k = Number(/^pass\^([1-9]\d*)$/.exec(name)?.[1]);
  if (name === "rate") return ({ passRate }) => passRate?.value;
  if (!from && k > Number(trials))
    throw badOption("eval", "metric", name, `no higher than pass^${trials}, unless -k is raised`);
  if (k > 0) return ({ passK }) => passK.find((point) => point.k === k)?.value;
  throw badOption("eval", "metric", name, '"rate", or such as "pass^3"');
}

async function checkPaths({ junit, html, out, from = [], baseline = [] }: ReportFlags): Promise<void> {
  const runFiles = [...(out === undefined ? [] : [out]), ...from, ...baseline].map((path) => resolve(path));
  const clash = [junit, html].find((path) => path !== undefined && runFiles.includes(resolve(path)));
  if (clash) throw new OrgworldError("invalid-option", `${clash} holds a run, which a report would overwrite.`);
  if (html !== undefined && junit !== undefined && resolve(html) === resolve(junit))
    throw new OrgworldError("invalid-option", `--html and --junit cannot both write ${html}.`);
  if (junit !== undefined) await checkReportPath(junit, "junit");
  if (html !== undefined) await checkReportPath(html, "html");
}

/** The baseline's other tasks are left out on purpose, by a list of tasks or a shard. */
function narrowed(baseline: Run, { byTask }: Run): Run {
  const tasks = new Set(byTask.map(({ task }) => task));
  const others = baseline.byTask.map(({ task }) => task).filter((task) => !tasks.has(task));
  if (others.length > 0) console.error(printable(`note: not run, and so not compared: ${others.join(", ")}.`));
  return summarizeRun(baseline.results.filter(({ task }) => tasks.has(task.name)));
}

const REPORT_KINDS = ["junit", "html"] as const;
const UNFINISHED = {
  junit: junitXml(summarizeRun([]), ["The run did not finish."]),
  html: "<!doctype html><title>No result · orgworld</title><p>The run did not finish.</p>\n",
};

/** Gives an error for each file that could not be written, and still writes the other. */
async function writeReports(
  flags: ReportFlags,
  texts: Record<ReportKind, () => string | Promise<string>>,
): Promise<string[]> {
  const errors = [];
  for (const kind of REPORT_KINDS) {
    const path = flags[kind];
    try {
      if (path !== undefined) await writeReport(path, kind, await texts[kind]());
    } catch (error) {
      errors.push(messageOf(error));
    }
  }
  return errors;
}

/** The last line, which must agree with the exit code. */
function verdictLine(gate: Gate, run: Run, result: GateResult, name: string): string {
  if (!hasCriteria(gate)) return "No verdict was asked for. For one, give a --threshold above 0 or a --baseline.";
  const { threshold, metric, baseline } = gate;
  const value = metric(run);
  const figure = value === undefined ? "unknown, for too few scored trials" : percent(value);
  const isWorse = result.comparison?.verdict === "worse";
  const reasons = [
    threshold && `${name === "rate" ? "the pass rate" : name} is ${figure}, and the threshold is ${percent(threshold)}`,
    baseline && `the run is ${isWorse ? "worse" : "not shown to be worse"} than its baseline`,
  ];
  const isPass = result.verdict === "pass";
  return paint(isPass ? "green" : "red", `${isPass ? "PASS" : "FAIL"}: ${reasons.filter(Boolean).join("; ")}`);
}

/** Checks the flags first, so that a mistake in one does not cost a whole run. */
export async function createReporter(flags: ReportFlags, hasNamedTasks: boolean): Promise<Reporter> {
  // Reading a saved run judges it only on request.
  const usual = flags.baseline || flags.from ? undefined : 1;
  const threshold = flags.threshold === undefined ? usual : parseShare(flags.threshold);
  const metric = parseMetric(flags);
  await checkPaths(flags);
  // An earlier report must not stand for a run that is refused or interrupted.
  for (const kind of REPORT_KINDS) {
    const path = flags[kind];
    if (path !== undefined && statSync(path, { throwIfNoEntry: false })?.isFile())
      await writeReport(path, kind, UNFINISHED[kind]);
  }
  const wholeBaseline = flags.baseline && (await readRun(flags.baseline));
  const sample = new FailureSample();
  const companies = new Map<string, Buffer>();
  const add: TrialSink = (record, getCompany) => {
    if (flags.html === undefined) return;
    sample.add(record);
    if (record.outcome === "pass" || record.company === null || companies.has(record.company)) return;
    const snapshot = getCompany();
    if (snapshot) companies.set(record.company, snapshot);
    // Only the trials that are shown in full need theirs, however many seeds a run has.
    const shown = new Set(sample.records.map(({ company }) => company));
    for (const digest of companies.keys()) if (!shown.has(digest)) companies.delete(digest);
  };

  async function finish(run: Run, runErrors: readonly string[] = []): Promise<number> {
    const isPart = hasNamedTasks || flags.shard !== undefined;
    const baseline = wholeBaseline && isPart ? narrowed(wholeBaseline, run) : wholeBaseline;
    const gate = { threshold, metric, baseline, mustBeComplete: flags.junit !== undefined };
    const result = checkGate(gate, run);
    const { comparison } = result;
    const errors = [...result.errors, ...runErrors];
    const writeErrors = await writeReports(flags, {
      junit: () => junitXml(run, errors),
      html: async () => {
        const { htmlReport } = await import("./html-report.ts");
        return htmlReport({ run, baseline, comparison, errors, records: sample.records }, companies, flags);
      },
    });
    const verdict = errors.length + writeErrors.length > 0 ? "error" : result.verdict;
    const line = verdict === "error" ? undefined : verdictLine(gate, run, result, flags.metric);
    const pass = verdict === "pass" && !hasCriteria(gate) ? null : verdict === "pass";
    if (flags.json) console.log(JSON.stringify({ ...run, comparison, errors, pass }));
    else console.log([run.summary, comparison?.summary, line].filter(Boolean).join("\n\n"));
    const warnings = run.unfiredFaults.map(describeUnfiredFault).filter((text) => !errors.includes(text));
    for (const text of warnings) console.error(printable(`warning: ${text}`));
    for (const text of errors) console.error(printable(`error: the run cannot be judged. ${text}`));
    for (const text of writeErrors) console.error(printable(`error: ${text}`));
    return EXIT[verdict];
  }
  return { add, finish };
}
