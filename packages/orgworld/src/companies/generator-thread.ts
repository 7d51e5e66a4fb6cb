import type { MessagePort } from "node:worker_threads";
import { loadGenerator, schemaOf } from "@orgworld/core";
import { packCompany, type PackedCompany } from "@orgworld/storage";
import { OrgworldError, runInSlices } from "@orgworld/store";
import { writeEntry } from "./disk-cache.ts";
import { cacheKey, type Recipe } from "./recipe.ts";

export interface GeneratorJob {
  readonly recipe: Recipe;
  readonly cacheFolder: string | undefined;
  /** Gets the share that is done. */
  readonly progress: MessagePort;
}

/** An error's class and code do not pass between threads, so a refusal is a result. */
export type GeneratorResult = { company: PackedCompany } | Pick<OrgworldError, "code" | "message">;

export default async function generate({ recipe, cacheFolder, progress }: GeneratorJob): Promise<GeneratorResult> {
  // The key is taken here, so that it names the code that ran, even if the package was upgraded under a running server.
  const key = cacheKey(recipe);
  const { generateCompany } = await loadGenerator();
  try {
    const job = generateCompany(schemaOf(recipe.systems), recipe.spec, []);
    const store = await runInSlices(job, { onPause: (share) => progress.postMessage(share) });
    store.freeze();
    const company = packCompany(store);
    if (cacheFolder !== undefined) await writeEntry(cacheFolder, key, company);
    return { company };
  } catch (error) {
    if (error instanceof OrgworldError) return { code: error.code, message: error.message };
    throw error;
  }
}
