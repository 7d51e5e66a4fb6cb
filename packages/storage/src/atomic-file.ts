import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { Readable, type Transform } from "node:stream";
import { pipeline } from "node:stream/promises";
import { fileError } from "@orgworld/store";

/** Joins short texts, because a stream has a cost for each piece. */
export function* chunked(texts: Iterable<string>, size = 64 * 1024): Generator<string> {
  let chunk = "";
  for (const text of texts) {
    chunk += text;
    if (chunk.length < size) continue;
    yield chunk;
    chunk = "";
  }
  if (chunk !== "") yield chunk;
}

/** The path holds the old file or the whole new one, whenever the process or the machine stops. */
export async function writeAtomically(
  path: string,
  pieces: Iterable<unknown>,
  ...transforms: Transform[]
): Promise<void> {
  const draft = `${path}.${randomUUID().slice(0, 8)}.tmp`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await pipeline([Readable.from(pieces), ...transforms, createWriteStream(draft, { flush: true })]);
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw fileError(path, error);
  }
}
