import { isMatcher, labelOfRow, nounOf } from "@orgworld/store";
import type { Assignment, ClauseMatcher } from "./clause-matcher.ts";
import { isBareAnswer } from "./matchers/answer.ts";
import type { UnjudgedText } from "./verdict.ts";
import type { WrittenText } from "./written-texts.ts";

function statementsIn(expected: unknown): string[] {
  if (!isMatcher(expected)) return [];
  return expected.statement === undefined ? expected.operands.flatMap(statementsIn) : [expected.statement];
}

/** A message's notification or a link's target may give a figure that the text does not show. */
function hasHiddenFigure(text: string, exposed: string): boolean {
  const shown = new Set(text.match(/\d{1,20}/g));
  return (exposed.match(/\d{1,20}/g) ?? []).some((digits) => !shown.has(digits));
}

/** The agent's prose and its reply, apart from any text that the goal spells out in full. */
export function listUnjudged(
  matcher: ClauseMatcher,
  assignment: Assignment,
  texts: readonly WrittenText[],
): UnjudgedText[] {
  const { plan, answer } = matcher;
  const { store } = matcher.state;
  const expectations = new Map([...assignment].map(([expectation, change]) => [change.id, expectation]));
  const inRows = texts.flatMap(({ change, field, text, exposed, isFinal, isProse }) => {
    const { expected } = expectations.get(change.id)?.conditions.find((each) => each.field.name === field) ?? {};
    if (!isProse || expected === text) return [];
    const { table, row } = change;
    const place = `the ${field} of the ${nounOf(table)} ${labelOfRow(store, row)}`;
    return {
      where: `${store.schema.titleOf(table)}: ${place}${isFinal ? "" : ", which was later replaced"}`,
      text: hasHiddenFigure(text, exposed) ? exposed : text,
      mustSay: isFinal ? statementsIn(expected) : [],
    };
  });
  const reply = answer?.trim() ?? "";
  const wanted = plan.answers.map(({ expected }) => expected);
  const isTyped = plan.answers.some((check) => isBareAnswer(reply, check, matcher.answerContext(assignment)));
  if (reply === "" || wanted.includes(reply) || isTyped) return inRows;
  return [...inRows, { where: "The reply", text: reply, mustSay: wanted.flatMap(statementsIn) }];
}
