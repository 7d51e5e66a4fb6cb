import { types } from "node:util";
import { type AnyStoryline, generateCompany, personFor, roughRows } from "@orgworld/core";
import { OrgworldError, Random, rowCountOf, type Store } from "@orgworld/store";
import { LRUCache } from "lru-cache";
import type { Settings } from "./options.ts";
import { showProgress } from "./progress.ts";
import type { SystemSet } from "./system-set.ts";

/** Generated companies are kept until they hold this many rows together. The newest is always kept. */
const CACHED_ROWS = 400_000;
/** A company of this size takes long enough to wonder about. */
const ROWS_WORTH_A_BAR = 150_000;

interface Generated {
  readonly storylines: readonly AnyStoryline[];
  readonly store: Store;
}

const bases = new LRUCache<string, Generated>({
  maxSize: CACHED_ROWS,
  sizeCalculation: ({ store }) => Math.min(CACHED_ROWS, rowCountOf(store.base)),
});

function requireSynchronous(system: string, result: unknown): void {
  if (!types.isPromise(result)) return;
  // The error below says it all; the promise's own rejection would only crash the process.
  result.catch(() => undefined);
  throw new OrgworldError("invalid-definition", `defineSystem("${system}"): "generate" must be synchronous.`);
}

function generate({ schema, systems }: SystemSet, { blueprint, storylines }: Settings): Store {
  const progress = roughRows(blueprint) > ROWS_WORTH_A_BAR ? showProgress("Generating the company") : undefined;
  try {
    const store = generateCompany(schema, blueprint, storylines, progress?.report);
    const author = { actor: personFor(store, "service").id, source: "world", at: blueprint.now } as const;
    for (const system of systems) {
      const random = Random.fromSeed(blueprint.seed).at("system", system.name);
      store.commit(author, (db) => requireSynchronous(system.name, system.generate?.(db, random)));
    }
    store.freeze();
    return store;
  } finally {
    progress?.stop();
  }
}

/** A private store over the company that these settings describe. */
export function storeFor(systemSet: SystemSet, settings: Settings): Store {
  const { blueprint, storylines } = settings;
  const key = JSON.stringify([blueprint, [...systemSet.systems, ...storylines].map(({ name }) => name)]);
  let base = bases.get(key);
  if (
    base?.store.schema !== systemSet.schema ||
    base.storylines.some((storyline, index) => storyline !== storylines[index])
  ) {
    bases.set(key, (base = { storylines, store: generate(systemSet, settings) }));
  }
  return base.store.fork();
}
