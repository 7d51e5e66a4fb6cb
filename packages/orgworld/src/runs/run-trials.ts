import { access } from "node:fs/promises";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import {
  type Agent,
  commandAgent,
  digestOf,
  type McpConfig,
  type PlannedCase,
  type Run,
  type RunObserver,
  runPlan,
} from "@orgworld/evals";
import { type AnyTask, GRADER_VERSION } from "@orgworld/grading";
import { type BaseConnection, millisecondsOf, type System } from "@orgworld/runtime";
import { openTrialServer } from "@orgworld/server";
import { checkedOptions, checkKeys, fileError, isList, OrgworldError, pathOf, refuseLookalike } from "@orgworld/store";
import { BUILT_IN_TASKS } from "@orgworld/tasks";
import { worldFromSettings } from "../create-world.ts";
import { definitionsDigestInput } from "../definitions-digest.ts";
import { checkFaultOptions, type FaultOptions, faultOptionsShape } from "../fault-options.ts";
import { settingsInFile } from "../load-world.ts";
import { seedsFrom, type Settings, settingsFrom, withOverrides } from "../options.ts";
import { showProgress } from "../progress.ts";
import { systemSetFor } from "../system-set.ts";
import { everyTask, taskFor } from "../trial.ts";
import { handleOf } from "../world.ts";
import { identifyAgent } from "./agent-identity.ts";
import { MOST_TRIALS, type RunOptions, runOptionsSchema } from "./options.ts";

async function agentIn(path: string): Promise<Agent> {
  const { createJiti } = await import("jiti");
  const jiti = createJiti(resolve(path), { fsCache: false });
  const loading = access(path).then(() => jiti.import(resolve(path), { default: true }));
  const agent = await loading.catch((error: unknown) => Promise.reject(fileError(path, error)));
  if (typeof agent === "function") return agent as Agent;
  throw new OrgworldError(
    "invalid-option",
    `${path}: it must export the agent as its default: export default async ({ instruction, tools }) => …`,
  );
}

function mcpConfigFor(connection: BaseConnection): McpConfig {
  const args = [fileURLToPath(new URL("../bin/orgworld.js", import.meta.url)), "mcp", "--attach"];
  const env = { ORGWORLD_CONNECTION: JSON.stringify({ mcp: connection.mcp }) };
  return { mcpServers: { orgworld: { command: process.execPath, args, env } } };
}

/** A user edits a task far more often than its version. */
function identityOf(task: AnyTask): unknown[] {
  const code = BUILT_IN_TASKS.includes(task) ? [] : Object.values(task).filter((each) => typeof each === "function");
  return [task.name, task.version, ...code.map(String)];
}

function faultSetsIn(
  given: NonNullable<RunOptions["faultSets"]>,
  systems: readonly System[],
): [string | null, FaultOptions][] {
  const sets = Object.entries(given).map(([name, set]): [string, FaultOptions] => {
    const [where, options] = [`The fault set "${name}"`, (isList(set) ? { faults: set } : set) as FaultOptions];
    checkKeys(where, options, Object.keys(faultOptionsShape));
    return [name, checkFaultOptions(where, options, systems)];
  });
  return sets.length > 0 ? sets : [[null, {}]];
}

/** `runTrials`, for a world whose options have been read already. */
export async function runTrialsIn(
  settings: Settings,
  options: Omit<RunOptions<System>, "world">,
  observer: RunObserver = {},
): Promise<Run> {
  const checked = checkedOptions("runTrials", runOptionsSchema, options);
  const {
    agent,
    variants,
    k,
    concurrency,
    label = null,
    out,
    rerunErrors,
    shard,
    as,
    scopes,
    signal,
    onResult,
  } = checked;
  if (rerunErrors && out === undefined)
    throw new OrgworldError("invalid-option", 'runTrials: option "rerunErrors" needs the file of the run, as "out".');
  const { router, systems } = systemSetFor(settings.systems);
  const tasks = checked.tasks?.map((task) => taskFor(task, settings)) ?? everyTask(settings);
  const seeds = typeof checked.seeds === "number" ? seedsFrom(settings, checked.seeds) : checked.seeds;
  const sets = faultSetsIn(checked.faultSets, systems);
  const perSeed = tasks.length * variants * sets.length;
  if (seeds.length * perSeed * k > MOST_TRIALS)
    throw new OrgworldError(
      "limit",
      `runTrials: that would be ${seeds.length * perSeed * k} trials, and a run may have ${MOST_TRIALS}.`,
    );
  if (typeof checked.seeds !== "number") for (const seed of seeds) withOverrides(settings, { seed });

  const caseAt = (index: number): PlannedCase => {
    const seed = seeds[Math.floor(index / perSeed)];
    const task = tasks[Math.floor((index % perSeed) / (variants * sets.length))] as (typeof tasks)[number];
    const variant = Math.floor(index / sets.length) % variants;
    const [faultSet, faultOptions] = sets[index % sets.length] as (typeof sets)[number];
    const about = {
      world: { ...settings.options, seed },
      task: { name: task.name, version: task.version, variant },
      faultSet,
    };
    const prepare = (): ReturnType<PlannedCase["prepare"]> =>
      handleOf(
        "runTrials",
        worldFromSettings(withOverrides(settings, { seed })).trial(task as never, { variant, ...faultOptions }),
      );
    return { case: digestOf([about, faultOptions]), ...about, prepare };
  };

  const timeout = millisecondsOf(checked.timeout);
  const performer =
    typeof agent === "function"
      ? (agent as Agent)
      : "command" in agent
        ? commandAgent(agent.command)
        : await agentIn(pathOf(agent.module));
  const progress = showProgress("Running trials");
  return runPlan({
    ...observer,
    agent: observer.wrapAgent?.(performer) ?? performer,
    cases: seeds.length * perSeed,
    caseAt,
    k,
    shard: { index: shard[0], count: shard[1] },
    concurrency,
    timeout,
    label,
    settings: {
      agent: out === undefined ? null : identifyAgent(agent as RunOptions["agent"]),
      tasks: tasks.map(identityOf),
      world: [{ ...settings.options, seed: null }, systems.map(({ name, version }) => [name, version])],
      definitions: definitionsDigestInput(settings),
      access: [as, scopes],
      grader: GRADER_VERSION,
      faultSets: sets,
      seeds,
      variants,
      k,
      timeout,
      label,
    },
    out,
    rerunErrors,
    signal,
    mcpConfigFor,
    openServer: () => openTrialServer(router, { as, scopes }),
    onResult: (record) => onResult?.(record),
    onProgress: (done, total) => progress.report(done / total, `${done}/${total}`),
  }).finally(progress.stop);
}

/** Measures an agent: tasks × seeds × k trials, each on a fork of its own. */
export async function runTrials<Systems extends System = never>(options: RunOptions<Systems>): Promise<Run> {
  const { world } = checkedOptions("runTrials", runOptionsSchema, options);
  refuseLookalike('runTrials: "world"', world);
  const settings =
    typeof world === "string" || world instanceof URL ? await settingsInFile(pathOf(world), {}) : settingsFrom(world);
  return runTrialsIn(settings, options as unknown as RunOptions<System>);
}
