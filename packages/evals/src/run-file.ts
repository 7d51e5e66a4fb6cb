import { appendFileSync, createReadStream } from "node:fs";
import { appendFile, mkdir, stat, truncate } from "node:fs/promises";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { fileError, isRecord, type JournalEntry, OrgworldError } from "@orgworld/store";
import { z } from "zod";
import { lockFile } from "./lock.ts";
import { FAILED_OUTCOMES, faultUseIn, OUTCOMES, RUN_FORMAT, type TrialRecord } from "./result.ts";

const LINE_START = '{"format":';
const NEWLINE = 10;
/** A string holds at most 512 MB, and uploads can make a journal longer, so one this long goes on lines of its own. */
const LONGEST_JOURNAL = 32 * 1024 * 1024;

const essentials = z.object({
  id: z.string(),
  case: z.string(),
  attempt: z.int(),
  outcome: z.enum(OUTCOMES),
  world: z.object({}),
  task: z.object({ name: z.string(), version: z.int(), variant: z.int() }),
  run: z.object({ trials: z.int(), settings: z.object({}) }),
  journal: z.custom(Array.isArray),
  calls: z.custom(Array.isArray),
});

/** A part of the journal of the trial whose line follows. */
const journalPart = z.object({ part: z.int(), journal: z.custom<JournalEntry[]>(Array.isArray) });
type JournalPart = z.output<typeof journalPart>;

/** Format 1 called a crash or a time-out `unsupported` if it followed a gap. */
function fromFormat1(record: TrialRecord): TrialRecord {
  const { outcome, ending, calls, state } = record;
  const hasStopped = outcome === "unsupported" && ending !== null && ending !== "returned";
  const faults = faultUseIn(state?.conditions.faults ?? []);
  const added = { format: RUN_FORMAT, reruns: 0, callCount: calls.length, faults } as const;
  return { ...record, ...added, outcome: hasStopped ? FAILED_OUTCOMES[ending] : outcome };
}

/** Undefined if the line is not JSON. */
function parseLine(line: string, place: string): TrialRecord | JournalPart | undefined {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    return undefined;
  }
  const format = isRecord(value) ? value.format : undefined;
  if (format === 1 && essentials.safeParse(value).success) return fromFormat1(value as TrialRecord);
  if (format === RUN_FORMAT && essentials.or(journalPart).safeParse(value).success) return value as TrialRecord;
  const isNewer = typeof format === "number" && format > RUN_FORMAT;
  const problem = isNewer
    ? `it has format ${format}, and this orgworld reads up to ${RUN_FORMAT}. Upgrade orgworld`
    : "it is not a result of orgworld eval";
  throw new OrgworldError("invalid-file", `${place}: ${problem}.`);
}

interface Ending {
  /** Where the last line starts. */
  offset: number;
  state: "whole" | "unended" | "torn";
}

async function* read(path: string, ending: Ending): AsyncGenerator<TrialRecord> {
  const input = createReadStream(path);
  const lines = createInterface({ input, crlfDelay: Infinity });
  let size = 0;
  input.on("data", (chunk) => {
    const at = (chunk as Buffer).lastIndexOf(NEWLINE);
    if (at >= 0) ending.offset = size + at + 1;
    size += chunk.length;
    ending.state = ending.offset === size ? "whole" : "unended";
  });
  let number = 0;
  let cut: OrgworldError | undefined;
  let parts: JournalEntry[][] = [];
  try {
    for await (const raw of lines) {
      if (cut) throw cut;
      const line = raw.trim();
      const place = `${path}:${++number}`;
      if (line === "") continue;
      const parsed = parseLine(line, place);
      if (!parsed) {
        cut = new OrgworldError(
          "invalid-file",
          `${place}: it is not a line of JSON in UTF-8, as orgworld eval writes them.`,
        );
        if (!line.startsWith(LINE_START) && !LINE_START.startsWith(line)) throw cut;
      } else if ("part" in parsed) {
        parts[parsed.part] = parsed.journal;
      } else {
        // The count leaves out the parts of a trial that a killed run did not finish writing.
        const { journalParts = 0, ...record } = parsed as TrialRecord & { journalParts?: number };
        yield { ...record, journal: [...parts.slice(0, journalParts).flat(), ...record.journal] };
        parts = [];
      }
    }
    // Only the very last line can be one that a killed run was still writing.
    if (cut && ending.state === "whole") throw cut;
    if (cut) ending.state = "torn";
  } catch (error) {
    throw fileError(path, error);
  } finally {
    input.destroy();
  }
}

/** One at a time, since each holds a trial's calls. A last line that was cut short is passed over. */
export async function* recordsIn(paths: readonly string[]): AsyncGenerator<TrialRecord> {
  for (const path of paths) yield* read(path, { offset: 0, state: "whole" });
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

/** Gives what the file holds, and then leaves it ready for more lines. */
export async function* resume(path: string): AsyncGenerator<TrialRecord> {
  const ending: Ending = { offset: 0, state: "whole" };
  try {
    yield* read(path, ending);
    if (ending.state === "torn") await truncate(path, ending.offset);
    if (ending.state === "unended") await appendFile(path, "\n");
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Synchronous, so that two trials' lines never mix. */
export function append(path: string, { format, journal, ...rest }: TrialRecord): void {
  const writeLine = (keys: object, entries: readonly string[]): void =>
    appendFileSync(path, `${JSON.stringify({ format, ...keys }).slice(0, -1)},"journal":[${entries.join(",")}]}\n`);
  try {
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
    writeLine(part > 0 ? { ...rest, journalParts: part } : rest, entries);
  } catch (error) {
    throw fileError(path, error);
  }
}
