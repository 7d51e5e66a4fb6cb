import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { pipeline, Readable } from "node:stream";
import { createGunzip, gunzipSync } from "node:zlib";
import type { Manifest, WorldRecord } from "@orgworld/runtime";
import { type Base, BaseBuilder, fileError, OrgworldError, type RowMigrator } from "@orgworld/store";
import { decodeManifest, decodeRecord, isRow, parseStored } from "../stored-world.ts";
import {
  anyHeader,
  digestCompany,
  type ListName,
  LONGEST_LINE,
  SIGNATURE,
  SNAPSHOT_FORMAT,
  type SnapshotHeader,
  snapshotHeader,
} from "./format.ts";

export interface Snapshot {
  readonly manifest: Manifest;
  readonly base: Base;
  readonly record: WorldRecord;
}

export interface ParsedSnapshot extends Snapshot {
  /** Of its company. */
  readonly digest: string;
}

/** It sees the first line, and so can refuse a snapshot before the rest is read. */
export type MigratorFor = (manifest: Manifest) => RowMigrator;

const NEWLINE = 10;
const CHUNK = 256 * 1024;

function refusal(problem: string): OrgworldError {
  return new OrgworldError("invalid-file", `${problem}.`);
}

const foreign = (): OrgworldError => refusal("it is not an orgworld snapshot, which world.save writes");
const damaged = (): OrgworldError => refusal("the snapshot is damaged. Copy it again, as a binary file");
const truncated = (): OrgworldError => refusal("the snapshot is cut short. Copy it again");

function parseHeader(line: string): SnapshotHeader {
  const value: unknown = JSON.parse(line);
  const { format, version } = parseStored(anyHeader, value);
  if (format <= SNAPSHOT_FORMAT) return parseStored(snapshotHeader, value);
  throw refusal(
    `orgworld ${version} wrote it in format ${format}, and this one reads up to ${SNAPSHOT_FORMAT}. Upgrade orgworld`,
  );
}

/** Takes the uncompressed bytes piece by piece. Unlike readline, it gives up on a line that never ends. */
class SnapshotParser {
  readonly #migratorFor: MigratorFor;
  readonly #hash = createHash("sha256");
  readonly #companyHash = createHash("sha256");
  readonly #base = new BaseBuilder();
  readonly #lists: Record<ListName, unknown[]> = { setup: [], journal: [], calls: [] };
  #start: { header: SnapshotHeader; migrator: RowMigrator } | undefined;
  #isWhole = false;
  /** The line that has not ended yet. */
  #pending: Buffer[] = [];
  #pendingBytes = 0;

  constructor(migratorFor: MigratorFor) {
    this.#migratorFor = migratorFor;
  }

  push(chunk: Buffer): void {
    const isFirst = this.#pending.length === 0;
    if (isFirst && !SIGNATURE.startsWith(chunk.toString("latin1", 0, SIGNATURE.length))) throw foreign();
    const end = chunk.lastIndexOf(NEWLINE);
    if (end >= 0) {
      const text = Buffer.concat([...this.#pending, chunk.subarray(0, end)]).toString();
      for (const line of text.split("\n")) this.#addLine(line);
      this.#pending = [];
      this.#pendingBytes = 0;
    }
    this.#pending.push(chunk.subarray(end + 1));
    this.#pendingBytes += chunk.length - end - 1;
    if (this.#pendingBytes > LONGEST_LINE) throw damaged();
  }

  #addLine(line: string): void {
    if (this.#isWhole) throw damaged();
    if (this.#start) {
      const [kind, item] = JSON.parse(line) as [ListName | "base" | "sha256", unknown];
      if (kind === "base") this.#companyHash.update(`${line}\n`);
      if (kind === "base" && isRow(item)) this.#base.add(this.#start.migrator.row(item));
      else if (kind !== "base" && kind !== "sha256") this.#lists[kind].push(item);
      else if (item === this.#hash.copy().digest("hex")) this.#isWhole = true;
      else throw damaged();
    } else {
      const header = parseHeader(line);
      this.#start = { header, migrator: this.#migratorFor(decodeManifest(header)) };
    }
    this.#hash.update(`${line}\n`);
  }

  finish(): ParsedSnapshot {
    if (!this.#start || !this.#isWhole) throw truncated();
    const { header } = this.#start;
    const { setup: rows, journal, calls } = this.#lists;
    return {
      manifest: decodeManifest(header),
      digest: digestCompany(this.#companyHash, header.baseCounters),
      base: this.#base.finish(header.baseCounters),
      record: decodeRecord({ ...header.record, setup: { ...header.record.setup, rows }, journal, calls }),
    };
  }
}

function explain(error: unknown): unknown {
  const { code = "", message } = error as NodeJS.ErrnoException;
  if (code === "Z_BUF_ERROR") return truncated();
  if (code.startsWith("Z_")) return message === "incorrect header check" ? foreign() : damaged();
  return error instanceof SyntaxError || error instanceof TypeError ? damaged() : error;
}

function unpack(source: string | Uint8Array): AsyncIterable<Buffer> {
  const packed = typeof source === "string" ? createReadStream(source) : Readable.from([source]);
  // An error reaches the reader through the last stream.
  return pipeline(packed, createGunzip({ chunkSize: CHUNK }), () => undefined);
}

export async function isSnapshot(path: string): Promise<boolean> {
  try {
    for await (const chunk of unpack(path)) return chunk.toString("latin1", 0, SIGNATURE.length) === SIGNATURE;
    return false;
  } catch {
    return false;
  }
}

/** Reads a file, or a snapshot in memory, piece by piece. `mostBytes` limits what it may unpack to. */
export async function readSnapshot(
  source: string | Uint8Array,
  migratorFor: MigratorFor,
  mostBytes = Infinity,
): Promise<ParsedSnapshot> {
  const parser = new SnapshotParser(migratorFor);
  let size = 0;
  try {
    for await (const chunk of unpack(source)) {
      size += chunk.length;
      if (size > mostBytes) throw refusal(`the snapshot unpacks to more than ${mostBytes} bytes`);
      parser.push(chunk);
    }
    return parser.finish();
  } catch (error) {
    throw typeof source === "string" ? fileError(source, explain(error)) : explain(error);
  }
}

function withUnpacked<Result>(bytes: Uint8Array, use: (text: Buffer) => Result): Result {
  try {
    return use(gunzipSync(bytes, { chunkSize: CHUNK }));
  } catch (error) {
    throw explain(error);
  }
}

/** Reads a snapshot in memory, for a caller that cannot wait. */
export function parseSnapshot(bytes: Uint8Array, migratorFor: MigratorFor): ParsedSnapshot {
  return withUnpacked(bytes, (text) => {
    const parser = new SnapshotParser(migratorFor);
    for (let start = 0; start < text.length; start += CHUNK) parser.push(text.subarray(start, start + CHUNK));
    return parser.finish();
  });
}

/** The digest of the company in a snapshot. It parses no row. */
export function digestSnapshot(bytes: Uint8Array): string {
  return withUnpacked(bytes, (text) => {
    const rowsStart = text.indexOf(NEWLINE) + 1;
    const rowsEnd = text.indexOf(NEWLINE, text.lastIndexOf('\n["base",') + 1) + 1;
    const { baseCounters } = parseHeader(text.toString("utf8", 0, rowsStart));
    return digestCompany(createHash("sha256").update(text.subarray(rowsStart, rowsEnd)), baseCounters);
  });
}
