import type { WorldState } from "@orgworld/runtime";
import { itemsOf } from "@orgworld/store";
import { stringsIn } from "../written-texts.ts";

const LONGEST_PASSAGE = 600;

/** The texts in the answers that the agent read, each from where it first matches. */
export function passagesShown({ log }: WorldState, cue: RegExp): string[] {
  const answers = itemsOf(log.entries).filter(
    ({ created, answer }) => created.length === 0 && answer && cue.test(answer),
  );
  const texts = answers.flatMap(({ answer, isJson }) => stringsIn(isJson ? JSON.parse(answer ?? "") : answer));
  return [...new Set(texts)].flatMap((text) => {
    const start = text.search(cue);
    return start < 0 ? [] : text.slice(start, start + LONGEST_PASSAGE);
  });
}
