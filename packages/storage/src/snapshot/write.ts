import { createHash } from "node:crypto";
import { stat } from "node:fs/promises";
import { type Duplex, Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { recordWorld, type StoredWorld } from "@orgworld/runtime";
import { OrgworldError, rowsIn, VERSION } from "@orgworld/store";
import { chunked, writeAtomically } from "../atomic-file.ts";
import { type Header, type ListName, SNAPSHOT_FORMAT } from "./format.ts";
import { isSnapshot } from "./read.ts";

const GZIP = { level: 4 };

function* checksummed(chunks: Iterable<string>): Generator<string> {
  const hash = createHash("sha256");
  for (const chunk of chunks) {
    hash.update(chunk);
    yield chunk;
  }
  yield `${JSON.stringify(["sha256", hash.digest("hex")])}\n`;
}

/** The world as it is at the call, whatever happens to it while the text is read. */
function textOf({ state, manifest }: StoredWorld, answer: string | null): Iterable<string> {
  const { base } = state.store;
  const record = recordWorld(state);
  const header: Header = {
    orgworld: "snapshot",
    format: SNAPSHOT_FORMAT,
    version: VERSION,
    ...manifest,
    baseCounters: Object.fromEntries(base.counters),
    record: { ...record, answer, setup: { ...record.setup, rows: [] }, journal: [], calls: [] },
  };
  const lists: Record<ListName, readonly unknown[]> = {
    setup: record.setup.rows,
    journal: record.journal,
    calls: record.calls,
  };
  function* lines(): Generator<string> {
    yield `${JSON.stringify(header)}\n`;
    for (const table of base.tables.keys())
      for (const row of rowsIn(base, table)) yield `["base",${JSON.stringify(row)}]\n`;
    for (const [name, items] of Object.entries(lists))
      for (const item of items) yield `${JSON.stringify([name, item])}\n`;
  }
  return checksummed(chunked(lines()));
}

export function streamSnapshot(world: StoredWorld, answer: string | null): ReadableStream<Uint8Array> {
  return ReadableStream.from(Readable.from(textOf(world, answer)).compose<Duplex>(createGzip(GZIP)));
}

export async function writeSnapshot(path: string, world: StoredWorld, answer: string | null): Promise<void> {
  const text = textOf(world, answer);
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isFile() && existing.size > 0 && !(await isSnapshot(path)))
    throw new OrgworldError("invalid-file", `${path} exists and is not a snapshot, so it is left as it is.`);
  await writeAtomically(path, text, createGzip(GZIP));
}
