import { mkdir, open, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { fileError } from "@orgworld/store";

/** How each kind of report starts. */
const OPENINGS = {
  junit: /^\s*(?:<\?xml[^>]*>\s*)?<testsuites?\b/,
  html: /^<!doctype html>[^]* · orgworld<\/title>/,
};
const OPENING_BYTES = 4096;

export type ReportKind = keyof typeof OPENINGS;

/** Refuses a path that cannot be written, or that holds anything but an earlier report. It changes no file. */
export async function checkReportPath(path: string, kind: ReportKind): Promise<void> {
  try {
    const existing = await stat(path).catch(() => undefined);
    // A device or a pipe, such as /dev/stdout, holds nothing to lose.
    if (existing && !existing.isFile() && !existing.isDirectory()) return;
    await mkdir(dirname(path), { recursive: true });
    const file = await open(path, "a+");
    const { buffer, bytesRead } = await file
      .read(Buffer.alloc(OPENING_BYTES), 0, OPENING_BYTES, 0)
      .finally(() => file.close());
    if (!existing) await rm(path);
    if (bytesRead > 0 && !OPENINGS[kind].test(buffer.toString("utf8", 0, bytesRead)))
      throw new Error(`it is not an earlier report, and --${kind} replaces nothing else`);
  } catch (error) {
    throw fileError(path, error);
  }
}

export async function writeReport(path: string, kind: ReportKind, text: string): Promise<void> {
  await checkReportPath(path, kind);
  await writeFile(path, text).catch((error: unknown) => Promise.reject(fileError(path, error)));
}
