import { describeUnfired, faultControls, type WorldState } from "@orgworld/runtime";
import { groupedBy } from "@orgworld/store";
import { formatSummary } from "../summary.ts";
import type { Check, Finding, Grade, UnjudgedText } from "../verdict.ts";

export function isReply({ where }: UnjudgedText): boolean {
  return where === "The reply";
}

/** Without the place, whose wording may change from one release to the next. */
function keyOf({ text, mustSay }: UnjudgedText): string {
  return JSON.stringify([text, mustSay.toSorted()]);
}

/** The name is the same in every trial, so that a run can count it. */
function toFailedCheck(finding: Finding): Check {
  const { where, reason } = finding;
  return isReply(finding)
    ? { name: "The judge accepts the reply", pass: false, detail: reason }
    : { name: "The judge accepts what the agent wrote", pass: false, detail: `${where}\n${reason}` };
}

/** The grade with those findings that are about its unread texts. They can only fail it. */
export function withFindings(grade: Grade, findings: readonly Finding[], state: WorldState, replay: string): Grade {
  // Of several findings on the same words, a failure counts first.
  const failuresFirst = findings.toSorted((left, right) => Number(left.pass) - Number(right.pass));
  const byText = groupedBy(failuresFirst, keyOf);
  const read = grade.unjudged.flatMap((text): Finding[] => {
    const candidates = byText.get(keyOf(text)) ?? [];
    const finding = candidates.find(({ where }) => where === text.where) ?? candidates[0];
    return finding ? [{ ...text, pass: finding.pass, reason: finding.reason }] : [];
  });
  if (read.length === 0) return grade;
  const failed = read.filter(({ pass }) => !pass);
  const reviewed = {
    ...grade,
    ...(failed.length > 0 && { pass: false, score: 0 }),
    checks: [...grade.checks, ...failed.map(toFailedCheck)],
    unjudged: grade.unjudged.filter((text) => !byText.has(keyOf(text))),
    review: [...(grade.review ?? []), ...read],
  };
  const warnings = faultControls(state).unfired().map(describeUnfired);
  return { ...reviewed, summary: formatSummary(reviewed, replay, warnings) };
}
