import { addAbortListener } from "node:events";
import { types } from "node:util";
import { type AnyStoryline, type CompanySpec, hasModel, loadGenerator, personFor, roughRows } from "@orgworld/core";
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
  /** Ends the generation, once all who asked for it have given up. */
  readonly cancel: AbortController;
  callers: number;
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

async function readOrGenerate(recipe: Recipe, signal: AbortSignal): Promise<PackedCompany> {
  const folder = await cacheFolder();
  const cached = folder === undefined ? undefined : await readEntry(folder, cacheKey(recipe));
  if (cached) return cached;
  const { generateInThread } = await import("./generator-pool.ts");
  return withProgress(TITLE, (report) => generateInThread(recipe, folder, report, signal));
}

let lastOnThisThread: Promise<unknown> = Promise.resolve();

/** One at a time. Side by side, all would end late and be in memory together. */
function generateOnThisThread(
  schema: Schema,
  { spec, storylines }: GeneratorSettings,
  signal: AbortSignal,
): Promise<Store> {
  const store = lastOnThisThread.then(async () => {
    const { generateCompany } = await loadGenerator();
    return withProgress(TITLE, (onPause) =>
      runInSlices(generateCompany(schema, spec, storylines), { onPause, signal }),
    );
  });
  // It must not keep the store alive.
  lastOnThisThread = Promise.allSettled([store]).then(() => undefined);
  return store;
}

async function historyOf(systemSet: SystemSet, settings: GeneratorSettings, signal: AbortSignal): Promise<Store> {
  const { schema, builtIn } = systemSet;
  const { spec } = settings;
  if (runsOwnCode(systemSet, settings)) return generateOnThisThread(schema, settings, signal);
  const company = await readOrGenerate({ spec, systems: builtIn.filter(hasModel) }, signal);
  return unpackCompany(company, schema, spec.timeZone);
}

function requireSynchronous(system: string, result: unknown): void {
  if (!types.isPromise(result)) return;
  // The error below says it all; the promise's own rejection would only crash the process.
  result.catch(() => undefined);
  throw new OrgworldError("invalid-definition", `defineSystem("${system}"): "generate" must be synchronous.`);
}

function* addSystemsRows(store: Store, { systems }: SystemSet, { seed, now }: CompanySpec): Generator<void, Store> {
  const author = { actor: personFor(store, "service").id, source: "world", at: now } as const;
  for (const system of systems) {
    const random = Random.fromSeed(seed).at("system", system.name);
    yield store.commit(author, (db) => requireSynchronous(system.name, system.generate?.(db, random)));
  }
  store.freeze();
  return store;
}

function findOrStart(systemSet: SystemSet, settings: GeneratorSettings): Generated {
  const { schema, systems } = systemSet;
  const { spec, storylines } = settings;
  const key = JSON.stringify([spec, [...systems, ...storylines].map(({ name }) => name)]);
  const known = inMemory.get(key);
  const isSame = known?.schema === schema && known.storylines.every((each, index) => each === storylines[index]);
  if (isSame && !known.cancel.signal.aborted) return known;
  const cancel = new AbortController();
  const store = historyOf(systemSet, settings, cancel.signal).then((history) =>
    runInSlices(addSystemsRows(history, systemSet, spec)),
  );
  // One that failed is tried again.
  store.catch(() => cancel.abort());
  const started = { schema, storylines, store, cancel, callers: 0 };
  inMemory.set(key, started, { size: Math.min(ROWS_IN_MEMORY, roughRows(spec)) });
  return started;
}

/** A private store over the company that these settings describe. Calls at the same time share one generation. */
export async function storeFor(
  systemSet: SystemSet,
  settings: GeneratorSettings,
  signal?: AbortSignal,
): Promise<Store> {
  const company = findOrStart(systemSet, settings);
  const giveUp = (): void => {
    if (--company.callers === 0) company.cancel.abort();
  };
  company.callers++;
  const listener = signal && addAbortListener(signal, giveUp);
  return (await company.store.finally(() => listener?.[Symbol.dispose]())).fork();
}
