import { checkedOptions, keyed, type Matcher, mustBe, show } from "@orgworld/store";
import { z } from "zod";
import { invalidGoal } from "../invalid-goal.ts";
import { denialFinder } from "../text/denials.ts";
import { statedTextOf } from "../text/plain.ts";

export interface SaysOptions {
  /** The words that state the fact, in any tense. Defaults to the statement's last participle, or else its last word. */
  readonly words?: readonly string[];
}

const aWord = z.string(mustBe("a word")).regex(/\p{L}/u, mustBe("a word"));
const saysOptions = keyed({ words: z.array(aWord, mustBe("a list of words")).optional() });

/**
 * Text that states this. By rule it fails only if it is empty or plainly denies the fact; a judge checks the rest.
 * @example goal.created("caseComments", { body: says("that the bug is fixed", { words: ["fixed", "resolved"] }) });
 */
export function says(statement: string, options: SaysOptions = {}): Matcher<"text"> {
  checkedOptions("says()", saysOptions, options);
  if (typeof statement !== "string" || !/\p{L}/u.test(statement))
    throw invalidGoal(`says() needs a statement such as "that the bug is fixed", not ${show(statement)}.`);
  const findDenial = denialFinder(statement, options.words);
  const fault = (actual: unknown): string | undefined => {
    const text = statedTextOf(actual);
    if (text.folded.trim() === "") return "says nothing";
    const denial = findDenial(text);
    return denial && `denies it: ${show(denial)}`;
  };
  return {
    matches: "text",
    operands: [],
    statement,
    test: (actual) => fault(actual) === undefined,
    describe: () => `to say ${statement}`,
    explain: fault,
  };
}
