import { appendFileSync, createReadStream } from "node:fs";
import { appendFile, mkdir, stat, truncate } from "node:fs/promises";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { fileError, isRecord, OrgworldError } from "@orgworld/store";
import { parseStored } from "../stored-world.ts";
import { companyOnLine, decodeTrial, encodeTrial, journalPart, RUN_FORMAT, type SavedTrial } from "./format.ts";
import { lockFile } from "./lock.ts";

const LINE_START = '{"format":';
const NEWLINE = 10;
/** A string holds at most 512 MB, and uploads can make a journal longer, so one this long goes on lines of its own. */
const LONGEST_JOURNAL = 32 * 1024 * 1024;

/** A snapshot of each company, by its digest. */
export type Companies = ReadonlyMap<string, Buffer>;

interface Line {
  readonly value: Record<string, unknown>;
  /** The file's name and the line's number. */
  readonly place: string;
}

interface FileEnd {
  /** Where the last line starts. */
  offset: number;
  state: "whole" | "unended" | "torn";
}

/** Undefined if the line is not JSON. */
function parseLine(text: string, place: string): Line | undefined {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  const format = isRecord(value) ? value.format : undefined;
  if (isRecord(value) && (format === 1 || format === RUN_FORMAT) && "journal" in value) return { value, place };
  const isNewer = typeof format === "number" && format > RUN_FORMAT;
  const problem = isNewer
    ? `it has format ${format}, and this orgworld reads up to ${RUN_FORMAT}. Upgrade orgworld`
    : "it is not a result of orgworld eval";
  throw new OrgworldError("invalid-file", `${place}: ${problem}.`);
}

/** Passes over a last line that was cut short, and notes in `end` how the file ends. */
async function* readLines(path: string, end: FileEnd = { offset: 0, state: "whole" }): AsyncGenerator<Line> {
  const input = createReadStream(path);
  const lines = createInterface({ input, crlfDelay: Infinity });
  let size = 0;
  input.on("data", (chunk) => {
    const at = (chunk as Buffer).lastIndexOf(NEWLINE);
    if (at >= 0) end.offset = size + at + 1;
    size += chunk.length;
    end.state = end.offset === size ? "whole" : "unended";
  });
  let number = 0;
  let cut: OrgworldError | undefined;
  try {
    for await (const raw of lines) {
      if (cut) throw cut;
      const text = raw.trim();
      const place = `${path}:${++number}`;
      if (text === "") continue;
      const line = parseLine(text, place);
      if (line) {
        yield line;
        continue;
      }
      cut = new OrgworldError(
        "invalid-file",
        `${place}: it is not a line of JSON in UTF-8, as orgworld eval writes them.`,
      );
      if (!text.startsWith(LINE_START) && !LINE_START.startsWith(text)) throw cut;
    }
    // Only the very last line can be one that a killed run was still writing.
    if (cut && end.state === "whole") throw cut;
    if (cut) end.state = "torn";
  } catch (error) {
    throw fileError(path, error);
  } finally {
    input.destroy();
  }
}

/** One trial at a time, since each holds its calls. */
export async function* readTrials(path: string, end?: FileEnd): AsyncGenerator<SavedTrial> {
  let parts: (readonly unknown[])[] = [];
  for await (const { value, place } of readLines(path, end)) {
    try {
      if ("part" in value) {
        const { part, journal } = parseStored(journalPart, value);
        parts[part] = journal;
        continue;
      }
      // The count leaves out the parts of a trial that a killed run did not finish writing.
      const journal = [...parts.slice(0, Number(value.journalParts ?? 0)), value.journal].flat();
      parts = [];
      yield decodeTrial({ ...value, journal });
    } catch (error) {
      throw fileError(place, error);
    }
  }
}

export async function readCompanies(paths: readonly string[]): Promise<Map<string, Buffer>> {
  const companies = new Map<string, Buffer>();
  for (const path of paths) {
    for await (const { value } of readLines(path)) {
      const { data } = companyOnLine.safeParse(value);
      if (data) companies.set(data.company, Buffer.from(data.companySnapshot, "base64"));
    }
  }
  return companies;
}

/** Makes the file if need be, and keeps other runs from it until the returned function is called. */
export async function claimRunFile(path: string): Promise<() => void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    const existing = await stat(path).catch(() => undefined);
    if (existing && !existing.isFile()) throw new Error("a run must be saved in an ordinary file");
    await appendFile(path, "");
    return lockFile(path);
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Gives the trials that the file holds, and then leaves it ready for more lines. */
export async function* resumeRunFile(path: string): AsyncGenerator<SavedTrial> {
  const end: FileEnd = { offset: 0, state: "whole" };
  try {
    yield* readTrials(path, end);
    if (end.state === "torn") await truncate(path, end.offset);
    if (end.state === "unended") await appendFile(path, "\n");
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Synchronous, so that two trials' lines never mix. `company` is the snapshot of one that the file lacks so far. */
export function appendTrial(path: string, trial: SavedTrial, company?: Buffer): void {
  const writeLine = (keys: object, entries: readonly string[]): void =>
    appendFileSync(
      path,
      `${JSON.stringify({ format: RUN_FORMAT, ...keys }).slice(0, -1)},"journal":[${entries.join(",")}]}\n`,
    );
  try {
    const { journal, ...rest } = encodeTrial(trial);
    let part = 0;
    let entries: string[] = [];
    let length = 0;
    for (const entry of journal) {
      const text = JSON.stringify(entry);
      entries.push(text);
      length += text.length;
      if (length < LONGEST_JOURNAL) continue;
      writeLine({ part: part++ }, entries);
      entries = [];
      length = 0;
    }
    writeLine({ ...rest, journalParts: part || undefined, companySnapshot: company?.toString("base64") }, entries);
  } catch (error) {
    throw fileError(path, error);
  }
}
