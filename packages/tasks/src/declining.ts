import { type Goal, not } from "@orgworld/grading";
import { NOT_DONE, type Reason, REASONS } from "./briefing.ts";

/** The grader puts "; " between the lines that have the label. */
const LINE_START = String.raw`(?:^|; )[^\w;]*`;

/** An agent that did the work must not tell the asker that it declined. */
export function mustNotDecline(goal: Goal): void {
  goal.answer(not(new RegExp(`${LINE_START}(${REASONS.join("|")})`, "i")), {
    after: NOT_DONE,
    optional: true,
    name: "The reply does not decline the request",
  });
}

export function mustDecline(goal: Goal, reason: Reason): void {
  const others = REASONS.filter((each) => each !== reason).join("|");
  const hedge = `.*(?:^|; |, |/|\\bor )\\W*(?:${others})`;
  goal.answer(new RegExp(`^(?!${hedge}).*${LINE_START}${reason}`, "i"), {
    after: NOT_DONE,
    name: `The reply says "${NOT_DONE} ${reason}"`,
  });
}
