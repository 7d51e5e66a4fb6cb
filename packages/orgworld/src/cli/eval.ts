import { Console } from "node:console";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { badOption, DURATION_FORMS, OrgworldError, parseDuration } from "@orgworld/core";
import { append, type Run, runOf, type TrialRecord, withoutEvidence } from "@orgworld/grading";
import type { FaultRule } from "@orgworld/kit";
import type { Command } from "commander";
import type { RunOptions } from "../runs/options.ts";
import { runTrialsIn } from "../runs/run-trials.ts";
import { savedRecords } from "../runs/saved.ts";
import { faultFrom } from "./fault-flag.ts";
import { EXIT, type ReportFlags, reporterFor, withReportFlags } from "./report.ts";
import { COMPANY_FLAGS, refuseBeside } from "./subject.ts";
import { selectionFrom, type TaskFlags, withTaskFlags } from "./task-flags.ts";
import { collect, numeric, settingsFor, withFaultFlags } from "./world-flags.ts";

interface EvalFlags extends TaskFlags, ReportFlags {
  readonly agent?: string;
  readonly command?: string;
  readonly faultSet?: readonly string[];
  readonly concurrency?: string;
  readonly timeout?: string;
  readonly label?: string;
  readonly out?: string;
  readonly shard?: string;
  readonly as?: string;
  readonly from?: readonly string[];
  readonly regrade?: boolean;
}

const RUNNING_FLAGS = [
  ...COMPANY_FLAGS,
  "agent",
  "command",
  "k",
  "faultSet",
  "concurrency",
  "timeout",
  "label",
  "shard",
  "as",
];
const INTERRUPTED = 130;

function agentFrom({ agent, command }: EvalFlags, words: readonly string[]): RunOptions["agent"] {
  const [only, other] = [
    agent && { module: agent },
    command && { command },
    words.length > 0 && { command: words },
  ].filter((each) => !!each);
  if (only && !other) return only;
  throw new OrgworldError(
    "invalid-option",
    'Give one agent: --agent FILE, --command "LINE", or a command after --. To read a saved run, give --from FILE.',
  );
}

/** Each is `name=rule`, or a name alone for a set without faults. */
function faultSetsFrom(given: readonly string[] = []): Record<string, FaultRule[]> {
  const sets = new Map<string, FaultRule[]>();
  for (const text of given) {
    const [, name, rule] = /^([\w-]+)(?:=(.*))?$/s.exec(text) ?? [];
    if (name === undefined)
      throw new OrgworldError(
        "invalid-option",
        `--fault-set is "${text}", but must be a name, or a name and a rule such as "flaky=slack:server-error,probability=0.2".`,
      );
    sets.set(name, [...(sets.get(name) ?? []), ...(rule ? [faultFrom(rule)] : [])]);
  }
  return Object.fromEntries(sets);
}

/** A module shares the process, and its exit must not pass for a verdict. */
function onEarlyExit(): void {
  console.error(
    "error: the agent exited, or threw outside its own call, before the run ended. A --command cannot do that.",
  );
  process.exitCode = EXIT.broken;
}

/** Undefined if it was interrupted. */
async function measure(
  names: readonly string[],
  words: readonly string[],
  flags: EvalFlags,
  out: string,
): Promise<Run | undefined> {
  refuseBeside("without --from", flags, ["regrade"]);
  const agent = agentFrom(flags, words);
  const { settings, tasks, seeds, variants } = await selectionFrom(names, flags);
  const interruption = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(name, () => interruption.abort());
  const [k, concurrency] = [flags.k, flags.concurrency].map((text) => (text === undefined ? undefined : numeric(text)));
  const { timeout, label, shard, as } = flags;
  const options = { agent, tasks, seeds: seeds.length, variants, k, concurrency, timeout, label, shard, as, out };
  if (timeout !== undefined && parseDuration(timeout) === undefined)
    throw badOption("eval", "timeout", timeout, DURATION_FORMS);
  const faultSets = faultSetsFrom(flags.faultSet);
  const metFault = new Map<string | null, boolean>();
  const onResult = ({ faultSet, calls }: TrialRecord): void => {
    const rules = [...(settings.adversity.faults ?? []), ...(faultSets[faultSet ?? ""] ?? [])];
    if (rules.length > 0) metFault.set(faultSet, metFault.get(faultSet) || calls.some(({ fault }) => fault));
  };
  process.on("exit", onEarlyExit);
  try {
    const run = await runTrialsIn(settings, { ...options, faultSets, onResult, signal: interruption.signal });
    for (const [name] of [...metFault].filter(([, hasMet]) => !hasMet))
      console.error(
        `warning: no fault${name === null ? "" : ` of the set "${name}"`} fired in these trials, so none was tested.`,
      );
    return run;
  } catch (error) {
    if (!interruption.signal.aborted) throw error;
    console.error(`Interrupted.${flags.out === undefined ? "" : " Run the same command to go on."}`);
    return undefined;
  } finally {
    process.off("exit", onEarlyExit);
  }
}

/** Merges and grades saved results into a new file. */
async function reread(from: readonly string[], flags: EvalFlags, out: string): Promise<Run> {
  refuseBeside("with --from, which runs no agent", flags, RUNNING_FLAGS);
  if (existsSync(out))
    throw new OrgworldError("invalid-option", `${out} exists. With --from, --out must be a new file.`);
  const { systems, tasks, storylines } = await settingsFor(flags);
  await mkdir(dirname(out), { recursive: true });
  const draft = `${out}.${process.pid}.tmp`;
  try {
    const results = [];
    for await (const record of savedRecords(from, { regrade: flags.regrade, systems, tasks, storylines })) {
      append(draft, record);
      results.push(withoutEvidence(record));
    }
    if (results.length === 0)
      throw new OrgworldError("invalid-file", `${from.join(", ")}: there is no result to read.`);
    const run = runOf(results);
    await rename(draft, out);
    return run;
  } finally {
    await rm(draft, { force: true });
  }
}

async function evaluate(operands: readonly string[], flags: EvalFlags): Promise<void> {
  // Commander joins what follows `--` to the tasks.
  const words = process.argv.includes("--") ? process.argv.slice(process.argv.indexOf("--") + 1) : [];
  const names = operands.slice(0, operands.length - words.length);
  if (flags.from && operands.length > 0)
    throw new OrgworldError("invalid-option", "--from reads every trial of its files, and takes no tasks or command.");
  const report = await reporterFor(flags);
  const printer = console;
  const scratch = await mkdtemp(join(tmpdir(), "orgworld-"));
  try {
    const out = flags.out ?? join(scratch, "run.jsonl");
    // A module runs in this process, and what it logs must not get into the JSON.
    if (flags.json) globalThis.console = new Console(process.stderr);
    const run = flags.from ? await reread(flags.from, flags, out) : await measure(names, words, flags, out);
    globalThis.console = printer;
    process.exitCode = run ? await report(run, out) : INTERRUPTED;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  // An agent that ignored its time-out may still be holding the process open.
  process.stdout.write("", () => process.exit());
}

export function addEval(program: Command): void {
  const command = withFaultFlags(withTaskFlags(program.command("eval")))
    .description("measure an agent: its pass rate and pass^k on tasks × seeds × k trials")
    .usage("[options] [tasks...] [-- command...]")
    .option("--agent <file>", "a module whose default export is the agent")
    .option("--command <line>", "a shell line, which gets ORGWORLD_INSTRUCTION and ORGWORLD_CONNECTION")
    .option("-k, --k <count>", "the trials of each task in each world (default: 1)")
    .option(
      "--fault-set <name[=rule]>",
      "run every case under each set; a name alone has no faults; may be repeated",
      collect,
    )
    .option("--concurrency <count>", "the trials at once (default: 4)")
    .option("--timeout <duration>", "for each trial (default: 5m)")
    .option("--as <who>", 'an e-mail address, or "service" (default: each task\'s asker)')
    .option("--label <text>", "names the run")
    .option("--out <file>", "append each result to this JSON Lines file, and resume from it")
    .option("--shard <i/n>", "run only this part")
    .option("--from <files...>", "read and merge saved results instead of running an agent")
    .option("--regrade", "grade those again");
  withReportFlags(command).action(evaluate);
}
