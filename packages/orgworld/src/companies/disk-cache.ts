import { mkdir, readdir, readFile, rm, stat, utimes } from "node:fs/promises";
import { join, resolve } from "node:path";
import { deserialize, serialize } from "node:v8";
import { type PackedCompany, writeAtomically } from "@orgworld/storage";
import { sha256 } from "@orgworld/store";

const MOST_BYTES = 500 * 1024 * 1024;
/** Entries, and the drafts of processes that were killed. The folder may hold other files, which are not ours. */
const OWN_FILE = /^[\da-f]{64}\.company(?:\.[\da-f]+\.tmp)?$/;
const CHECKSUM_LENGTH = 64;

/** Undefined if the cache is off, or the user has no home. */
export async function cacheFolder(): Promise<string | undefined> {
  const chosen = process.env.ORGWORLD_CACHE;
  if (chosen) return chosen === "off" ? undefined : resolve(chosen);
  return import("env-paths").then(
    ({ default: envPaths }) => envPaths("orgworld", { suffix: "" }).cache,
    () => undefined,
  );
}

/** It covers the key, so that an entry under another's name counts as damaged. */
function checksum(key: string, content: Uint8Array): string {
  return sha256(key + sha256(content));
}

/** Undefined if the entry is missing or damaged. */
export async function readEntry(folder: string, key: string): Promise<PackedCompany | undefined> {
  const path = join(folder, `${key}.company`);
  const bytes = await readFile(path).catch(() => Buffer.alloc(0));
  const content = bytes.subarray(CHECKSUM_LENGTH);
  if (bytes.toString("latin1", 0, CHECKSUM_LENGTH) !== checksum(key, content)) return undefined;
  // The time of its last use decides when it is deleted.
  await utimes(path, new Date(), new Date()).catch(() => undefined);
  return deserialize(content) as PackedCompany;
}

async function deleteLeastRecentlyUsed(folder: string): Promise<void> {
  const paths = (await readdir(folder)).filter((name) => OWN_FILE.test(name)).map((name) => join(folder, name));
  // Another process may delete a file meanwhile.
  const found = await Promise.allSettled(paths.map(async (path) => ({ path, stats: await stat(path) })));
  const files = found.flatMap((file) => (file.status === "fulfilled" ? [file.value] : []));
  let bytes = 0;
  for (const { path, stats } of files.sort((left, right) => right.stats.mtimeMs - left.stats.mtimeMs)) {
    bytes += stats.size;
    if (bytes > MOST_BYTES) await rm(path, { force: true });
  }
}

export async function writeEntry(folder: string, key: string, company: PackedCompany): Promise<void> {
  const content = serialize(company);
  try {
    // A world file may describe a real team.
    await mkdir(folder, { recursive: true, mode: 0o700 });
    await writeAtomically(join(folder, `${key}.company`), [checksum(key, content), content]);
    await deleteLeastRecentlyUsed(folder);
  } catch {
    // A folder that cannot be written only costs time.
  }
}
