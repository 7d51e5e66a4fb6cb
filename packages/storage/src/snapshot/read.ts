import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import type { Manifest, WorldRecord } from "@orgworld/runtime";
import { type Base, BaseBuilder, fileError, OrgworldError, type Row, type RowMigrator } from "@orgworld/store";
import { type Header, type ListName, LONGEST_LINE, SIGNATURE, SNAPSHOT_FORMAT } from "./format.ts";

export interface Snapshot {
  readonly manifest: Manifest;
  readonly base: Base;
  readonly record: WorldRecord;
}

const NEWLINE = 10;

function refusal(problem: string): OrgworldError {
  return new OrgworldError("invalid-file", `${problem}.`);
}

const foreign = (): OrgworldError => refusal("it is not an orgworld snapshot, which world.save writes");
const damaged = (): OrgworldError => refusal("the snapshot is damaged. Copy it again, as a binary file");
const truncated = (): OrgworldError => refusal("the snapshot is cut short. Copy it again");

function unpacked(path: string): AsyncIterable<Buffer> {
  // An error reaches the reader through the last stream.
  return pipeline(createReadStream(path), createGunzip({ chunkSize: 256 * 1024 }), () => undefined);
}

export async function isSnapshot(path: string): Promise<boolean> {
  try {
    for await (const chunk of unpacked(path)) return chunk.toString("latin1", 0, SIGNATURE.length) === SIGNATURE;
    return false;
  } catch {
    return false;
  }
}

/** Whole lines, some at a time. Unlike readline, it can give up on one that never ends. */
async function* linesIn(path: string): AsyncGenerator<string[]> {
  let [pending, size] = [[] as Buffer[], 0];
  for await (const chunk of unpacked(path)) {
    if (size === 0 && pending.length === 0 && !SIGNATURE.startsWith(chunk.toString("latin1", 0, SIGNATURE.length)))
      throw foreign();
    const end = chunk.lastIndexOf(NEWLINE);
    if (end >= 0)
      yield Buffer.concat([...pending, chunk.subarray(0, end)])
        .toString()
        .split("\n");
    [pending, size] =
      end < 0 ? [[...pending, chunk], size + chunk.length] : [[chunk.subarray(end + 1)], chunk.length - end - 1];
    if (size > LONGEST_LINE) throw damaged();
  }
}

function headerIn(line: string): Header {
  const header = JSON.parse(line) as Header;
  if (header.format === SNAPSHOT_FORMAT) return header;
  if (!(header.format > SNAPSHOT_FORMAT)) throw damaged();
  throw refusal(
    `orgworld ${header.version} wrote it in format ${header.format}, and this one reads up to ${SNAPSHOT_FORMAT}. Upgrade orgworld`,
  );
}

function explained(error: unknown): unknown {
  const { code = "", message } = error as NodeJS.ErrnoException;
  if (code === "Z_BUF_ERROR") return truncated();
  if (code.startsWith("Z_")) return message === "incorrect header check" ? foreign() : damaged();
  return error instanceof SyntaxError || error instanceof TypeError ? damaged() : error;
}

async function read(path: string, migratorFor: (manifest: Manifest) => RowMigrator): Promise<Snapshot> {
  const hash = createHash("sha256");
  const base = new BaseBuilder();
  const lists: Record<ListName, unknown[]> = { setup: [], journal: [], calls: [] };
  let opening: { header: Header; migrator: RowMigrator } | undefined;
  let isWhole = false;
  for await (const lines of linesIn(path)) {
    for (const line of lines) {
      if (isWhole) throw damaged();
      if (opening) {
        const [kind, item] = JSON.parse(line) as [ListName | "base" | "sha256", unknown];
        if (kind === "base") base.add(opening.migrator.row(item as Row));
        else if (kind !== "sha256") lists[kind].push(item);
        else if (item === hash.copy().digest("hex")) isWhole = true;
        else throw damaged();
      } else {
        const header = headerIn(line);
        opening = { header, migrator: migratorFor(header) };
      }
      hash.update(`${line}\n`);
    }
  }
  if (!opening || !isWhole) throw truncated();
  const { world, systems, storylines, task, baseCounters, record } = opening.header;
  const whole = {
    ...record,
    setup: { ...record.setup, rows: lists.setup },
    journal: lists.journal,
    calls: lists.calls,
  };
  return {
    manifest: { world, systems, storylines, task },
    base: base.finish(baseCounters),
    record: whole as WorldRecord,
  };
}

/** `reviverFor` sees the first line, and so can refuse a file before the rest is read. */
export function readSnapshot(path: string, migratorFor: (manifest: Manifest) => RowMigrator): Promise<Snapshot> {
  return read(path, migratorFor).catch((error: unknown) => Promise.reject(fileError(path, explained(error))));
}
