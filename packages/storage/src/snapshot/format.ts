import { open } from "node:fs/promises";
import type { Manifest, WorldRecord } from "@orgworld/runtime";
import type { Counters } from "@orgworld/store";

export const SNAPSHOT_FORMAT = 1;
export const SIGNATURE = '{"orgworld":"snapshot",';
/** No line of a snapshot is longer, so that a damaged file cannot fill the memory. */
export const LONGEST_LINE = 256 * 1024 * 1024;

/** The record's long lists, whose items each have a line of their own after the base's rows. */
export type ListName = "setup" | "journal" | "calls";

/** The first line. The others are `[kind, item]`, and the last is `["sha256", the digest of all before it]`. */
export interface Header extends Manifest {
  readonly orgworld: "snapshot";
  readonly format: number;
  /** Of the orgworld that wrote it. */
  readonly version: string;
  readonly baseCounters: Counters;
  /** With its long lists empty. */
  readonly record: WorldRecord;
}

/** False for a file that cannot be read, too. A world file is text, so this tells the two apart. */
export async function isCompressed(path: string): Promise<boolean> {
  const file = await open(path).catch(() => undefined);
  const start = await file?.read(Buffer.alloc(2), 0, 2, 0).catch(() => undefined);
  await file?.close();
  return start?.buffer.readUInt16BE() === 0x1f8b;
}
