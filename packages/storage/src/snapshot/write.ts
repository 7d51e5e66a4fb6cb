import { createHash } from "node:crypto";
import { stat } from "node:fs/promises";
import { type Duplex, Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { createGzip } from "node:zlib";
import { recordWorld, type StoredWorld } from "@orgworld/runtime";
import { type Base, memoizeWeak, OrgworldError, runInSlices, VERSION } from "@orgworld/store";
import { chunked, writeAtomically } from "../atomic-file.ts";
import { encodeManifest, encodeRecord } from "../stored-world.ts";
import { digestCompany, type ListName, SNAPSHOT_FORMAT, type SnapshotHeader } from "./format.ts";
import { companyText } from "./packed.ts";
import { isSnapshot } from "./read.ts";

const GZIP = { level: 4 };

type Text = Iterable<string | Uint8Array>;

function* checksummed(chunks: Text): Text {
  const hash = createHash("sha256");
  for (const chunk of chunks) {
    hash.update(chunk);
    yield chunk;
  }
  yield `${JSON.stringify(["sha256", hash.digest("hex")])}\n`;
}

/** The world as it is at the call, whatever happens to it while the text is read. */
function snapshotText({ state, manifest }: StoredWorld, answer: string | null): Text {
  const { base } = state.store;
  const record = encodeRecord({ ...recordWorld(state), answer });
  const header: SnapshotHeader = {
    orgworld: "snapshot",
    format: SNAPSHOT_FORMAT,
    version: VERSION,
    ...encodeManifest(manifest),
    baseCounters: Object.fromEntries(base.counters),
    record: { ...record, setup: { ...record.setup, rows: [] }, journal: [], calls: [] },
  };
  const lists: Record<ListName, readonly unknown[]> = {
    setup: record.setup.rows,
    journal: record.journal,
    calls: record.calls,
  };
  function* listLines(): Generator<string> {
    for (const [name, items] of Object.entries(lists))
      for (const item of items) yield `${JSON.stringify([name, item])}\n`;
  }
  function* text(): Text {
    yield `${JSON.stringify(header)}\n`;
    yield* companyText(base);
    yield* chunked(listLines());
  }
  return checksummed(text());
}

function* hashCompany(base: Base): Generator<unknown, string> {
  const hash = createHash("sha256");
  for (const piece of companyText(base)) yield hash.update(piece);
  return digestCompany(hash, Object.fromEntries(base.counters));
}

/** The digest that a snapshot of these rows has. */
export const digestBase = memoizeWeak((base: Base) => runInSlices(hashCompany(base)));

export function streamSnapshot(world: StoredWorld, answer: string | null): ReadableStream<Uint8Array> {
  return ReadableStream.from(Readable.from(snapshotText(world, answer)).compose<Duplex>(createGzip(GZIP)));
}

/** A snapshot in memory. */
export function snapshotBytes(world: StoredWorld): Promise<Buffer> {
  return buffer(streamSnapshot(world, null));
}

export async function writeSnapshot(path: string, world: StoredWorld, answer: string | null): Promise<void> {
  const text = snapshotText(world, answer);
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isFile() && existing.size > 0 && !(await isSnapshot(path)))
    throw new OrgworldError("invalid-file", `${path} exists and is not a snapshot, so it is left as it is.`);
  await writeAtomically(path, text, createGzip(GZIP));
}
