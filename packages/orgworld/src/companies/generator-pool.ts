import { availableParallelism } from "node:os";
import { MessageChannel } from "node:worker_threads";
import { roughRows } from "@orgworld/core";
import type { PackedCompany } from "@orgworld/storage";
import { OrgworldError } from "@orgworld/store";
import { Piscina } from "piscina";
import type { GeneratorJob, GeneratorResult } from "./generator-thread.ts";
import { GENERATOR_FILE, type Recipe } from "./recipe.ts";

const pool = new Piscina<GeneratorJob, GeneratorResult>({
  filename: GENERATOR_FILE,
  minThreads: 0,
  maxThreads: availableParallelism(),
  // A thread's second company takes a third less time than its first. An idle thread does not keep the process open.
  idleTimeout: 10_000,
  // On Linux, calls and agents then get the cores first.
  niceIncrement: 5,
  recordTiming: false,
  // The process's own flags and preloads are not meant for the generator.
  execArgv: [],
  env: {},
});

/** Generates a company on another thread, which also puts it in the cache. */
export async function generateInThread(
  recipe: Recipe,
  cacheFolder: string | undefined,
  report: (share: number) => void,
  signal: AbortSignal,
): Promise<PackedCompany> {
  const { port1: receiver, port2: progress } = new MessageChannel();
  receiver.on("message", report);
  try {
    const result = await pool.run({ recipe, cacheFolder, progress }, { transferList: [progress], signal });
    if ("company" in result) return result.company;
    throw new OrgworldError(result.code, result.message);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    const remedy = "Lower its scale, or raise Node's --max-old-space-size.";
    throw new OrgworldError(
      "limit",
      `A company of about ${roughRows(recipe.spec)} rows does not fit in memory. ${remedy}`,
    );
  } finally {
    receiver.close();
  }
}
