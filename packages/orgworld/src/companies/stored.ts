import { createRowMigrator } from "@orgworld/runtime";
import {
  type Companies,
  digestSnapshot,
  type MigratorFor,
  parseSnapshot,
  readSnapshot,
  type Snapshot,
} from "@orgworld/storage";
import { OrgworldError, rowCountOf, type Schema } from "@orgworld/store";
import { LRUCache } from "lru-cache";
import type { SystemSet } from "../system-set.ts";
import { ROWS_IN_MEMORY } from "./generated.ts";

const inMemory = new LRUCache<string, { readonly schema: Schema; readonly bytes: Buffer; readonly snapshot: Snapshot }>(
  {
    maxSize: ROWS_IN_MEMORY,
    sizeCalculation: ({ snapshot }) => Math.min(ROWS_IN_MEMORY, rowCountOf(snapshot.base)),
  },
);

function checkedBytes(companies: Companies, digest: string): Buffer {
  const bytes = companies.get(digest);
  if (bytes && digestSnapshot(bytes) === digest) return bytes;
  const problem = bytes
    ? `Its company is not the one with the digest ${digest}.`
    : `Its company ${digest} is missing. It is on the line of the run's first trial on it.`;
  throw new OrgworldError("invalid-file", problem);
}

function migratorOf({ schema, systems }: SystemSet): MigratorFor {
  return (manifest) => createRowMigrator(schema, systems, manifest.systems);
}

/** One of a saved run's companies, for its trials to be opened one after another. */
export function loadCompany(systemSet: SystemSet, companies: Companies, digest: string): Snapshot {
  const known = inMemory.get(digest);
  const given = companies.get(digest);
  // Snapshots of one company can differ in their clocks and rules.
  if (known?.schema === systemSet.schema && (known.bytes === given || given?.equals(known.bytes)))
    return known.snapshot;
  const bytes = checkedBytes(companies, digest);
  const snapshot = parseSnapshot(bytes, migratorOf(systemSet));
  inMemory.set(digest, { schema: systemSet.schema, bytes, snapshot });
  return snapshot;
}

/** The same, read bit by bit while agents run. */
export function readCompany(systemSet: SystemSet, companies: Companies, digest: string): Promise<Snapshot> {
  return readSnapshot(checkedBytes(companies, digest), migratorOf(systemSet));
}
