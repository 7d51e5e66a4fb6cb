import { types } from "node:util";
import { type AnyStoryline, hasModel, loadGenerator, personFor, roughRows } from "@orgworld/core";
import { type PackedCompany, unpackCompany } from "@orgworld/storage";
import { OrgworldError, Random, runInSlices, type Schema, type Store } from "@orgworld/store";
import { LRUCache } from "lru-cache";
import type { GeneratorSettings } from "../options.ts";
import { withProgress } from "../progress.ts";
import type { SystemSet } from "../system-set.ts";
import { cacheFolder, readEntry } from "./disk-cache.ts";
import { cacheKey, type Recipe } from "./recipe.ts";

/** Companies stay in memory until they hold this many rows together. The newest always stays. */
export const ROWS_IN_MEMORY = 400_000;
const TITLE = "Generating the company";

interface Generated {
  readonly schema: Schema;
  readonly storylines: readonly AnyStoryline[];
  readonly store: Promise<Store>;
}

const inMemory = new LRUCache<string, Generated>({ maxSize: ROWS_IN_MEMORY });

/**
 * Whether the user's code runs while the history is written. No key can cover what such code reads, and no other
 * thread can call it. A system's `generate` does not count, because it runs afterwards.
 */
export function runsOwnCode({ systems, builtIn }: SystemSet, { storylines }: Pick<Generated, "storylines">): boolean {
  const isKnown = (name: string): boolean => builtIn.includes(name) && hasModel(name);
  return storylines.length > 0 || systems.some(({ name, provision }) => provision && !isKnown(name));
}

async function readOrGenerate(recipe: Recipe): Promise<PackedCompany> {
  const folder = await cacheFolder();
  const cached = folder === undefined ? undefined : await readEntry(folder, cacheKey(recipe));
  if (cached) return cached;
  const { generateInThread } = await import("./generator-pool.ts");
  return withProgress(TITLE, (report) => generateInThread(recipe, folder, report));
}

let lastOnThisThread: Promise<unknown> = Promise.resolve();

/** One at a time. Side by side, all would end late and be in memory together. */
function generateOnThisThread(schema: Schema, { spec, storylines }: GeneratorSettings): Promise<Store> {
  const store = lastOnThisThread.then(async () => {
    const { generateCompany } = await loadGenerator();
    return withProgress(TITLE, (report) => runInSlices(generateCompany(schema, spec, storylines), report));
  });
  // It must not keep the store alive.
  lastOnThisThread = Promise.allSettled([store]).then(() => undefined);
  return store;
}

async function historyOf(systemSet: SystemSet, settings: GeneratorSettings): Promise<Store> {
  const { schema, builtIn } = systemSet;
  const { spec } = settings;
  if (runsOwnCode(systemSet, settings)) return generateOnThisThread(schema, settings);
  return unpackCompany(await readOrGenerate({ spec, systems: builtIn.filter(hasModel) }), schema, spec.timeZone);
}

function requireSynchronous(system: string, result: unknown): void {
  if (!types.isPromise(result)) return;
  // The error below says it all; the promise's own rejection would only crash the process.
  result.catch(() => undefined);
  throw new OrgworldError("invalid-definition", `defineSystem("${system}"): "generate" must be synchronous.`);
}

async function generate(systemSet: SystemSet, settings: GeneratorSettings): Promise<Store> {
  const { seed, now } = settings.spec;
  const store = await historyOf(systemSet, settings);
  const author = { actor: personFor(store, "service").id, source: "world", at: now } as const;
  for (const system of systemSet.systems) {
    const random = Random.fromSeed(seed).at("system", system.name);
    store.commit(author, (db) => requireSynchronous(system.name, system.generate?.(db, random)));
  }
  store.freeze();
  return store;
}

/** A private store over the company that these settings describe. Calls at the same time share one generation. */
export async function storeFor(systemSet: SystemSet, settings: GeneratorSettings): Promise<Store> {
  const { schema, systems } = systemSet;
  const { spec, storylines } = settings;
  const key = JSON.stringify([spec, [...systems, ...storylines].map(({ name }) => name)]);
  let company = inMemory.get(key);
  if (company?.schema !== schema || company.storylines.some((storyline, index) => storyline !== storylines[index])) {
    company = { schema, storylines, store: generate(systemSet, settings) };
    inMemory.set(key, company, { size: Math.min(ROWS_IN_MEMORY, roughRows(spec)) });
    company.store.catch(() => inMemory.delete(key));
  }
  return (await company.store).fork();
}
