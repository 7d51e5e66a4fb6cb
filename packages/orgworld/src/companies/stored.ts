import { createRowMigrator } from "@orgworld/runtime";
import {
  type Companies,
  type ParsedSnapshot,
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

function bytesOf(companies: Companies, digest: string): Buffer {
  const bytes = companies.get(digest);
  if (bytes) return bytes;
  const problem = `Its company ${digest} is missing. It is on the line of the run's first trial on it.`;
  throw new OrgworldError("invalid-file", problem);
}

function requireDigest(snapshot: ParsedSnapshot, digest: string): Snapshot {
  if (snapshot.digest === digest) return snapshot;
  throw new OrgworldError("invalid-file", `Its company is not the one with the digest ${digest}.`);
}

function migratorOf({ schema, systems }: SystemSet): MigratorFor {
  return (manifest) => createRowMigrator(schema, systems, manifest.systems);
}

/** One of a saved run's companies, for its trials to be opened one after another. */
export function loadCompany(systemSet: SystemSet, companies: Companies, digest: string): Snapshot {
  const known = inMemory.get(digest);
  const bytes = bytesOf(companies, digest);
  // Snapshots of one company can differ in their clocks and rules.
  if (known?.schema === systemSet.schema && (known.bytes === bytes || known.bytes.equals(bytes))) return known.snapshot;
  const snapshot = requireDigest(parseSnapshot(bytes, migratorOf(systemSet)), digest);
  inMemory.set(digest, { schema: systemSet.schema, bytes, snapshot });
  return snapshot;
}

/** The same, read bit by bit while agents run. */
export async function readCompany(systemSet: SystemSet, companies: Companies, digest: string): Promise<Snapshot> {
  return requireDigest(await readSnapshot(bytesOf(companies, digest), migratorOf(systemSet)), digest);
}
