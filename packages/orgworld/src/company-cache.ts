import { types } from "node:util";
import { type AnyStoryline, generateCompany, personFor, roughRows } from "@orgworld/core";
import { createRowMigrator } from "@orgworld/runtime";
import { type Companies, digestSnapshot, parseSnapshot, type Snapshot } from "@orgworld/storage";
import { OrgworldError, Random, rowCountOf, type Schema, type Store } from "@orgworld/store";
import { LRUCache } from "lru-cache";
import type { GeneratorSettings } from "./options.ts";
import { showProgress } from "./progress.ts";
import type { SystemSet } from "./system-set.ts";

/** Companies are kept until they hold this many rows together. The newest is always kept. */
const CACHED_ROWS = 400_000;
/** A company of this size takes long enough to wonder about. */
const ROWS_WORTH_A_BAR = 150_000;

interface Generated {
  readonly storylines: readonly AnyStoryline[];
  readonly store: Store;
}

const generated = new LRUCache<string, Generated>({
  maxSize: CACHED_ROWS,
  sizeCalculation: ({ store }) => Math.min(CACHED_ROWS, rowCountOf(store.base)),
});

const stored = new LRUCache<string, { readonly schema: Schema; readonly bytes: Buffer; readonly snapshot: Snapshot }>({
  maxSize: CACHED_ROWS,
  sizeCalculation: ({ snapshot }) => Math.min(CACHED_ROWS, rowCountOf(snapshot.base)),
});

function requireSynchronous(system: string, result: unknown): void {
  if (!types.isPromise(result)) return;
  // The error below says it all; the promise's own rejection would only crash the process.
  result.catch(() => undefined);
  throw new OrgworldError("invalid-definition", `defineSystem("${system}"): "generate" must be synchronous.`);
}

function generate({ schema, systems }: SystemSet, { spec, storylines }: GeneratorSettings): Store {
  const progress = roughRows(spec) > ROWS_WORTH_A_BAR ? showProgress("Generating the company") : undefined;
  try {
    const store = generateCompany(schema, spec, storylines, progress?.report);
    const author = { actor: personFor(store, "service").id, source: "world", at: spec.now } as const;
    for (const system of systems) {
      const random = Random.fromSeed(spec.seed).at("system", system.name);
      store.commit(author, (db) => requireSynchronous(system.name, system.generate?.(db, random)));
    }
    store.freeze();
    return store;
  } finally {
    progress?.stop();
  }
}

/** A private store over the company that these settings describe. */
export function storeFor(systemSet: SystemSet, settings: GeneratorSettings): Store {
  const { spec, storylines } = settings;
  const key = JSON.stringify([spec, [...systemSet.systems, ...storylines].map(({ name }) => name)]);
  let base = generated.get(key);
  if (
    base?.store.schema !== systemSet.schema ||
    base.storylines.some((storyline, index) => storyline !== storylines[index])
  ) {
    base = { storylines, store: generate(systemSet, settings) };
    generated.set(key, base);
  }
  return base.store.fork();
}

/** One of a saved run's companies. */
export function loadCompany({ schema, systems }: SystemSet, companies: Companies, digest: string): Snapshot {
  const bytes = companies.get(digest);
  if (!bytes)
    throw new OrgworldError(
      "invalid-file",
      `Its company ${digest} is missing. It is on the line of the run's first trial on it.`,
    );
  const known = stored.get(digest);
  // Snapshots of one company can differ in their clocks and rules.
  if (known?.schema === schema && (known.bytes === bytes || known.bytes.equals(bytes))) return known.snapshot;
  if (digestSnapshot(bytes) !== digest)
    throw new OrgworldError("invalid-file", `Its company is not the one with the digest ${digest}.`);
  const snapshot = parseSnapshot(bytes, (manifest) => createRowMigrator(schema, systems, manifest.systems));
  stored.set(digest, { schema, bytes, snapshot });
  return snapshot;
}
