import { appendFileSync, createReadStream } from "node:fs";
import { appendFile, mkdir, truncate } from "node:fs/promises";
import { dirname } from "node:path";
import { createInterface } from "node:readline";
import { fileError, isRecord, OrgworldError } from "@orgworld/core";
import { z } from "zod";
import { OUTCOMES, RUN_FORMAT, type TrialRecord } from "./result.ts";

const LINE_START = '{"format":';
const NEWLINE = 10;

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

/** Undefined if the line is not JSON. */
function recordIn(line: string, place: string): TrialRecord | undefined {
  let value: unknown;
  try {
    value = JSON.parse(line);
  } catch {
    return undefined;
  }
  const format = isRecord(value) ? value.format : undefined;
  if (format === RUN_FORMAT && essentials.safeParse(value).success) return value as TrialRecord;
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
  try {
    for await (const raw of lines) {
      if (cut) throw cut;
      const [line, place] = [raw.trim(), `${path}:${++number}`];
      if (line === "") continue;
      const record = recordIn(line, place);
      if (record) yield record;
      else
        cut = new OrgworldError(
          "invalid-file",
          `${place}: it is not a line of JSON in UTF-8, as orgworld eval writes them.`,
        );
      if (cut && !line.startsWith(LINE_START) && !LINE_START.startsWith(line)) throw cut;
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

/** Gives what the file holds, making it if need be, and then leaves it ready for more lines. */
export async function* resume(path: string): AsyncGenerator<TrialRecord> {
  const ending: Ending = { offset: 0, state: "whole" };
  try {
    await mkdir(dirname(path), { recursive: true });
    await appendFile(path, "");
    yield* read(path, ending);
    if (ending.state === "torn") await truncate(path, ending.offset);
    if (ending.state === "unended") await appendFile(path, "\n");
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Synchronous, so that two trials' lines never mix. */
export function append(path: string, { format, ...rest }: TrialRecord): void {
  try {
    appendFileSync(path, `${JSON.stringify({ format, ...rest })}\n`);
  } catch (error) {
    throw fileError(path, error);
  }
}
