import type { Hash } from "node:crypto";
import { open } from "node:fs/promises";
import type { Counters } from "@orgworld/store";
import { z } from "zod";
import { storedCounters, storedManifest, storedRecord } from "../stored-world.ts";

/** Format 2 is format 1 with scripts and extensions, which release 0.1.0 would pass over. One reader takes both. */
export const SNAPSHOT_FORMAT = 2;
export const SIGNATURE = '{"orgworld":"snapshot",';
/** No line of a snapshot is longer, so that a damaged file cannot fill the memory. */
export const LONGEST_LINE = 256 * 1024 * 1024;

/** The record's long lists, whose items each have a line of their own after the company's rows. */
export type ListName = "setup" | "journal" | "calls";

/** What the first line of every format has. `version` is that of the orgworld that wrote it. */
export const anyHeader = z.object({ orgworld: z.literal("snapshot"), format: z.int().min(1), version: z.string() });

/** The first line. The others are `[kind, item]`, and the last is `["sha256", the digest of all before it]`. */
export const snapshotHeader = anyHeader.extend({
  ...storedManifest.shape,
  baseCounters: storedCounters,
  /** With its long lists empty. */
  record: storedRecord,
});
export type SnapshotHeader = z.output<typeof snapshotHeader>;

/**
 * A company's name in a run. It is taken from the lines of its rows as they are stored, so it stays the same when a
 * later release reads them into more columns.
 */
export function digestCompany(hashOfLines: Hash, baseCounters: Counters): string {
  return hashOfLines.update(JSON.stringify(baseCounters)).digest("hex").slice(0, 16);
}

/** False for a file that cannot be read, too. A world file is text, so this tells the two apart. */
export async function isCompressed(path: string): Promise<boolean> {
  const file = await open(path).catch(() => undefined);
  const start = await file?.read(Buffer.alloc(2), 0, 2, 0).catch(() => undefined);
  await file?.close();
  return start?.buffer.readUInt16BE() === 0x1f8b;
}
