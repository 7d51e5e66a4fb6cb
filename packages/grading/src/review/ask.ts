import { duration, millisecondsOf, type WorldState } from "@orgworld/runtime";
import { keyed, mustBe, OrgworldError, shorten } from "@orgworld/store";
import { z } from "zod";
import type { Finding, Grade, GradeOptions } from "../verdict.ts";
import { MalformedAnswer, parseAnswer, type Verdict } from "./answer.ts";
import { startDeadline, type Stopwatch } from "./deadline.ts";
import { gatherEvidence } from "./evidence.ts";
import type { Model } from "./model.ts";
import { buildPrompts, findExcess, type Prompt } from "./prompt.ts";

/** What a review needs beside the trial. */
export interface ReviewOptions extends GradeOptions {
  /** The model that reads the texts. */
  readonly judge: Model;
  /** For each answer of the judge, as a duration or milliseconds. Defaults to `"2m"`. */
  readonly timeout?: string | number | undefined;
  /** Stops the review, which then rejects with the reason. */
  readonly signal?: AbortSignal | undefined;
}

export interface JudgeSettings extends Omit<ReviewOptions, "answer"> {
  readonly watch?: Stopwatch;
}

/** Gives a copy of some JSON without secrets. */
type Mask = <Value>(value: Value) => Value;

const DEFAULT_TIMEOUT = "2m";
const MOST_TRIES = 3;
const LONGEST_ERROR = 1000;

export const modelOption = z.custom<Model>(
  (given) => typeof given === "function",
  mustBe("a model: async (messages, { signal }) => text"),
);
export const timeoutOption = duration.refine(
  (given) => millisecondsOf(given) !== 0,
  mustBe('a duration such as "90s", above 0 and up to 24d'),
);
export const reviewOptions = keyed({
  // Grading checks the answer.
  answer: z.custom<GradeOptions["answer"]>().optional(),
  judge: modelOption,
  timeout: timeoutOption.optional(),
  signal: z.instanceof(AbortSignal, mustBe("an AbortSignal")).optional(),
});

async function complete({ messages }: Prompt, settings: JudgeSettings): Promise<unknown> {
  const { judge, timeout = DEFAULT_TIMEOUT, watch = () => performance.now() } = settings;
  const { signal, expired, clear } = startDeadline("It", millisecondsOf(timeout), watch, settings.signal);
  try {
    return await Promise.race([expired, (async () => judge(structuredClone(messages), { signal }))()]);
  } finally {
    clear();
  }
}

async function ask(prompt: Prompt, settings: JudgeSettings, mask: Mask): Promise<Verdict[]> {
  for (let tries = 1; ; tries++) {
    try {
      settings.signal?.throwIfAborted();
      return mask(parseAnswer(await complete(prompt, settings), prompt));
    } catch (error) {
      settings.signal?.throwIfAborted();
      const isMalformed = error instanceof MalformedAnswer;
      if (isMalformed && tries < MOST_TRIES) continue;
      const message = error instanceof Error ? error.message : String(error);
      const cause = isMalformed ? `After ${tries} tries, its answer ${message}.` : message;
      throw new OrgworldError("judge-error", `The judge gave no verdict. ${shorten(mask(cause), LONGEST_ERROR)}`);
    }
  }
}

/** The judge's finding on each unread text. It is not asked if no finding could change the verdict or the score. */
export async function askJudge(
  trial: { readonly state: WorldState; readonly instruction: string; readonly grade: Grade },
  settings: JudgeSettings,
  mask: Mask,
): Promise<Finding[]> {
  const { state, instruction, grade } = trial;
  settings.signal?.throwIfAborted();
  if (grade.score === 0 || grade.unjudged.length === 0) return [];
  // An error here would let an agent leave the rates by writing too much.
  const excess = findExcess(grade.unjudged);
  if (excess) return [{ ...excess.text, pass: false, reason: excess.reason }];
  const verdicts: Verdict[] = [];
  for (const prompt of buildPrompts(mask(gatherEvidence(state, instruction, grade))))
    verdicts.push(...(await ask(prompt, settings, mask)));
  return grade.unjudged.map((text, index) => ({ ...text, ...(verdicts[index] as Verdict) }));
}
