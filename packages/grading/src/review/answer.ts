import { shorten, show } from "@orgworld/store";
import { z } from "zod";
import type { Finding } from "../verdict.ts";
import type { Prompt } from "./prompt.ts";

const LONGEST_ANSWER = 1_000_000;
const LONGEST_REASON = 1000;
const THINKING_STARTS = /^\s*<think(?:ing)?>/i;
const THINKING_ENDS = /<\/think(?:ing)?>/i;

const answerSchema = z.strictObject({
  begin: z.string(),
  verdicts: z.array(z.object({ number: z.int(), reason: z.string(), pass: z.boolean() })),
  end: z.string(),
});

export type Verdict = Pick<Finding, "pass" | "reason">;

/** Its message completes "its answer …". */
export class MalformedAnswer extends Error {}

/**
 * The objects that the code marks, apart from drafts in a think block. Whatever else the answer holds is passed over,
 * since it may be the agent's text, repeated.
 */
function markedObjects(answer: string, code: string): string[] {
  const start = new RegExp(`(?=\\{\\s*"begin"\\s*:\\s*"${code}")`);
  const end = new RegExp(`"end"\\s*:\\s*"${code}"\\s*\\}`);
  // The space makes the first part the preface, even if there is none.
  const [preface = "", ...parts] = ` ${answer}`.split(start);
  let isThinking = THINKING_STARTS.test(preface) && !THINKING_ENDS.test(preface);
  let objects: string[] = [];
  for (const part of parts) {
    const found = end.exec(part);
    const length = found ? found.index + found[0].length : 0;
    objects.push(part.slice(0, length));
    if (!THINKING_ENDS.test(part.slice(length))) continue;
    isThinking = false;
    objects = [];
  }
  return isThinking ? [] : objects;
}

function verdictsIn(object: string): z.output<typeof answerSchema>["verdicts"] | undefined {
  try {
    return answerSchema.parse(JSON.parse(object)).verdicts;
  } catch {
    return undefined;
  }
}

/** One verdict for each text of the prompt, in order. */
export function parseAnswer(answer: unknown, { code, textCount }: Prompt): Verdict[] {
  if (typeof answer !== "string") throw new MalformedAnswer(`is ${show(answer)}, but must be a string`);
  if (answer.length > LONGEST_ANSWER) throw new MalformedAnswer(`is over ${LONGEST_ANSWER} characters`);
  const lists = markedObjects(answer, code).map(verdictsIn);
  // An earlier object may only repeat the form, but the last is the answer.
  if (!lists.at(-1)) throw new MalformedAnswer(`is not the JSON that was asked for: ${show(answer)}`);
  const verdicts = new Map<number, Verdict>();
  for (const { number, pass, reason } of lists.flatMap((list) => list ?? [])) {
    if (number < 1 || number > textCount)
      throw new MalformedAnswer(`has a verdict on text ${number}, which it was not given`);
    if (verdicts.get(number)?.pass === !pass) throw new MalformedAnswer(`both passes and fails text ${number}`);
    verdicts.set(number, { pass, reason: shorten(reason.trim(), LONGEST_REASON) });
  }
  return Array.from({ length: textCount }, (_unused, index) => {
    const verdict = verdicts.get(index + 1);
    if (verdict) return verdict;
    throw new MalformedAnswer(`has no verdict on text ${index + 1}`);
  });
}
