import { createHash } from "node:crypto";
import { setMaxListeners } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Grade, WorldHandle } from "@orgworld/grading";
import { type BaseConnection, recordWorld } from "@orgworld/runtime";
import { appendTrial, claimRunFile, resumeRunFile, RUN_FORMAT } from "@orgworld/storage";
import { counted, OrgworldError } from "@orgworld/store";
import { stringify } from "safe-stable-stringify";
import { type Agent, type AgentRun, type McpConfig, runAgent } from "./agent.ts";
import {
  decideOutcome,
  faultUseIn,
  hasErred,
  messageOf,
  type RunIdentity,
  type TrialCase,
  type TrialRecord,
  type TrialResult,
  withoutEvidence,
} from "./result.ts";
import { changedSettings, latestResults, type Run, summarizeRun } from "./run.ts";
import { findSecrets, isPlainWord, redact } from "./secrets.ts";

/** A port that serves one trial at a time. */
export interface TrialServer {
  /** Serves this trial, until it is called again. */
  admit(trial: WorldHandle): Pick<AgentRun, "connection" | "tools">;
  vacate(): void;
  close(): Promise<void>;
}

export interface PlannedCase extends TrialCase {
  /** Binds the task. It may have to generate a company first. */
  prepare(): WorldHandle;
}

/** What the command needs to follow a run. */
export interface RunObserver {
  /** Gets each result that the run's file held already. */
  onSaved?(record: TrialRecord): void;
  /** Gives the agent to run in the place of the one that was loaded. */
  wrapAgent?(agent: Agent): Agent;
  onResume?(reused: number, total: number): void;
  /** With this, a run whose file can no longer be written goes on without it. */
  onSaveError?(error: unknown): void;
}

export interface RunPlan extends RunObserver {
  readonly agent: Agent;
  readonly cases: number;
  /** Cases of one company are neighbours, so that it is generated once and each shard generates few. */
  caseAt(index: number): PlannedCase;
  readonly k: number;
  /** Counted from 1. */
  readonly shard: { readonly index: number; readonly count: number };
  readonly concurrency: number;
  readonly timeout: number;
  readonly label: string | null;
  /** Each setting that decides what the trials are. */
  readonly settings: Readonly<Record<string, unknown>>;
  readonly out: string | undefined;
  readonly rerunErrors: boolean;
  readonly signal: AbortSignal | undefined;
  mcpConfigFor(connection: BaseConnection): McpConfig;
  openServer(): Promise<TrialServer>;
  onResult(record: TrialRecord): unknown;
  onProgress(done: number, total: number): void;
}

interface PlannedTrial {
  readonly id: string;
  readonly place: number;
  readonly attempt: number;
  readonly reruns: number;
}

export function digestOf(value: unknown): string {
  return createHash("sha256")
    .update(stringify(value) ?? "")
    .digest("hex")
    .slice(0, 12);
}

function planTrials(plan: RunPlan): PlannedTrial[] {
  const { cases, k, shard } = plan;
  const boundary = (index: number): number => Math.ceil((cases * k * index) / shard.count);
  const first = boundary(shard.index - 1);
  return Array.from({ length: boundary(shard.index) - first }, (_unused, offset) => {
    const [place, attempt] = [Math.floor((first + offset) / k), ((first + offset) % k) + 1];
    return { id: digestOf([plan.caseAt(place).case, attempt]), place, attempt, reruns: 0 };
  });
}

async function earlierResults(plan: RunPlan, out: string, identity: RunIdentity): Promise<TrialResult[]> {
  const results: TrialResult[] = [];
  for await (const record of resumeRunFile(out)) {
    const changed = changedSettings(record.run, identity);
    if (changed.length > 0)
      throw new OrgworldError(
        "invalid-option",
        `${out} holds a run with another setting for ${changed.join(", ")}, so it cannot be resumed. Use another file.`,
      );
    plan.onSaved?.(record);
    results.push(withoutEvidence(record));
  }
  return latestResults(results);
}

/** The trials that have no result yet, or one that is to be replaced. */
function remainingTrials(
  plan: RunPlan,
  trials: readonly PlannedTrial[],
  results: readonly TrialResult[],
): PlannedTrial[] {
  const finished = new Map(results.map((result) => [result.id, result]));
  const remaining = trials.flatMap((planned) => {
    const result = finished.get(planned.id);
    if (!result) return [planned];
    return plan.rerunErrors && hasErred(result) ? [{ ...planned, reruns: result.reruns + 1 }] : [];
  });
  if (remaining.length > 0 || trials.length === 0) return remaining;
  const erred = results.filter(hasErred).length;
  const rerun = erred > 0 ? ` To run its ${counted(erred, "trial")} with an error again, add --rerun-errors.` : "";
  throw new OrgworldError(
    "invalid-option",
    `${plan.out} holds this run, finished, so no trial would run. Use another file, or read it with --from.${rerun}`,
  );
}

/** An agent can print, post or throw any secret of its environment. */
function withoutSecrets(record: TrialRecord): TrialRecord {
  const secrets = findSecrets(process.env);
  const { grade, answer, metadata, error, journal, calls } = record;
  const distinctive = secrets.filter((secret) => !isPlainWord(secret));
  const words = { answer, metadata, error, summary: grade?.summary };
  const { summary = "", ...own } = redact(words, secrets);
  const findings = grade && { ...redact(grade, distinctive), summary };
  return { ...record, ...own, grade: findings, ...redact({ journal, calls }, distinctive) };
}

class Runner {
  readonly #plan: RunPlan;
  readonly #identity: RunIdentity;
  readonly #stop: AbortSignal;
  #prepared: { place: number; trial: WorldHandle | Error } | undefined;
  /** Generating a company blocks every agent in the process, which is not their time to lose. */
  #stalled = 0;

  constructor(plan: RunPlan, identity: RunIdentity, stop: AbortSignal) {
    this.#plan = plan;
    this.#identity = identity;
    this.#stop = stop;
  }

  readonly #watch = (): number => performance.now() - this.#stalled;

  #forkAt(place: number, planned: PlannedCase): WorldHandle | Error {
    if (this.#prepared?.place !== place) {
      const start = performance.now();
      try {
        this.#prepared = { place, trial: planned.prepare() };
      } catch (error) {
        this.#prepared = { place, trial: new Error(messageOf(error)) };
      }
      this.#stalled += performance.now() - start;
    }
    const { trial } = this.#prepared;
    return trial instanceof Error ? trial : trial.fork();
  }

  async take({ id, place, attempt, reruns }: PlannedTrial, server: TrialServer): Promise<TrialRecord> {
    const { agent, label, timeout } = this.#plan;
    const planned = this.#plan.caseAt(place);
    const { world, task, faultSet } = planned;
    const heading = {
      format: RUN_FORMAT,
      id,
      label,
      company: null,
      case: planned.case,
      attempt,
      reruns,
      world,
      task,
      faultSet,
      run: this.#identity,
    } as const;
    const trial = this.#forkAt(place, planned);
    if (trial instanceof Error) {
      const nothing = {
        ending: null,
        grade: null,
        answer: null,
        metadata: null,
        milliseconds: 0,
        callCount: 0,
        faults: [],
        journal: [],
        calls: [],
        state: null,
      };
      return { ...heading, outcome: "harness-error", error: trial.message, ...nothing };
    }

    const { systems, storylines, task: bound } = trial.manifest;
    const start = this.#watch();
    const { connection, tools } = server.admit(trial);
    const mcpConfig = this.#plan.mcpConfigFor(connection);
    const given = { id, instruction: bound?.instruction ?? "", connection, tools, mcpConfig };
    const { ending, answer, metadata, error, absence } = await runAgent(agent, given, timeout, this.#watch, this.#stop);
    server.vacate();
    // An agent that made a call did start, whatever its exit code.
    if (absence && !trial.state.log.entries) throw absence;
    const milliseconds = Math.round(this.#watch() - start);
    const verdict = decideOutcome(() => trial.grade?.({ answer }) as Grade, ending, error);
    const { journal, calls, answer: _none, ...state } = recordWorld(trial.state);
    return withoutSecrets({
      ...heading,
      task: bound ?? task,
      ...verdict,
      ending,
      answer,
      metadata,
      milliseconds,
      callCount: calls.length,
      faults: faultUseIn(trial.state.rules.faults),
      journal,
      calls,
      state: { ...state, systems, storylines },
    });
  }
}

async function runRemaining(plan: RunPlan): Promise<Run> {
  const digests = Object.entries(plan.settings).map(([name, value]): [string, string] => [name, digestOf(value)]);
  const identity = { trials: plan.cases * plan.k, settings: Object.fromEntries(digests) };
  const results = plan.out === undefined ? [] : await earlierResults(plan, plan.out, identity);
  const trials = planTrials(plan);
  const waiting = remainingTrials(plan, trials, results).reverse();
  let done = trials.length - waiting.length;
  if (results.length > 0) plan.onResume?.(done, trials.length);
  plan.onProgress(done, trials.length);

  let { out } = plan;
  const save = (record: TrialRecord): void => {
    try {
      if (out !== undefined) appendTrial(out, record);
    } catch (error) {
      if (!plan.onSaveError) throw error;
      out = undefined;
      plan.onSaveError(error);
    }
  };

  const failure = new AbortController();
  const stop = AbortSignal.any([failure.signal, ...(plan.signal ? [plan.signal] : [])]);
  setMaxListeners(0, stop);
  const runner = new Runner(plan, identity, stop);
  const work = async (): Promise<void> => {
    const server = await plan.openServer();
    try {
      for (let planned = waiting.pop(); planned && !stop.aborted; planned = waiting.pop()) {
        const record = await runner.take(planned, server);
        // A trial that was cut short says nothing about the agent.
        if (stop.aborted && record.ending !== "returned") return;
        save(record);
        results.push(withoutEvidence(record));
        await plan.onResult(record);
        plan.onProgress(++done, trials.length);
        // Agents that never leave the process would otherwise keep timers and signals waiting.
        await nextTurn();
      }
    } finally {
      await server.close();
    }
  };
  const servers = Math.min(plan.concurrency, waiting.length);
  await Promise.all(Array.from({ length: servers }, () => work().catch((error: unknown) => failure.abort(error))));
  stop.throwIfAborted();
  return summarizeRun(results, trials.length);
}

/** Runs the trials that the plan's file does not hold yet. */
export async function runPlan(plan: RunPlan): Promise<Run> {
  const release = plan.out === undefined ? undefined : await claimRunFile(plan.out);
  try {
    return await runRemaining(plan);
  } finally {
    release?.();
  }
}
