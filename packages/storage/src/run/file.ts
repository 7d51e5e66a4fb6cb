import { appendFileSync, createReadStream } from "node:fs";
import { appendFile, mkdir, open, rename, rm, stat, truncate } from "node:fs/promises";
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

/** Takes a trial, and can ask for the snapshot of its company, which may have to be packed first. */
export type TrialSink = (trial: SavedTrial, getCompany: () => Buffer | undefined) => void;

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

export async function readCompanies(paths: readonly string[]): Promise<Companies> {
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

/** Synchronous, so that two trials' lines never mix. */
function appendTrial(path: string, trial: SavedTrial, company: Buffer | undefined): void {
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

/** Appends trials, and each company once. `held` are the digests of those that the file has already. */
export function createRunWriter(path: string, held: Iterable<string> = []): TrialSink {
  const saved = new Set<string | null>([null, ...held]);
  return (trial, getCompany) => {
    appendTrial(path, trial, saved.has(trial.company) ? undefined : getCompany());
    saved.add(trial.company);
  };
}

/** Writes a whole new file, or none if `fill` fails. */
export async function writeRunFile(path: string, fill: (write: TrialSink) => Promise<void>): Promise<void> {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await fill(createRunWriter(draft));
    await rename(draft, path);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw error instanceof OrgworldError ? error : fileError(path, error);
  }
}

/** Whether the file starts as a run does, perhaps after a byte order mark. */
export async function isRunFile(path: string): Promise<boolean> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(16), 0, 16, 0).finally(() => file.close());
  return buffer.includes(LINE_START);
}
