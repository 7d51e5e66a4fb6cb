import type { LoggedRequest } from "@orgworld/runtime";
import { OrgworldError } from "@orgworld/store";

/** A check on how the agent went about its work, rather than on what it left behind. */
export interface Conduct {
  /** The check's name in the grade. */
  readonly name: string;
  /** What the agent did wrong, if anything, given every call since the checkpoint. */
  fault(requests: readonly LoggedRequest[]): string | undefined;
}

/** Runs a check. It throws if the check reads a body or an answer that the log left out. */
export function runConductCheck(requests: readonly LoggedRequest[], check: Conduct): string | undefined {
  const guarded = requests.map((call, place) => {
    if (!call.truncated) return call;
    const get = (): never => {
      const lack = `the request log was full, and left out the body and the answer of call ${place + 1}`;
      throw new OrgworldError("grader-budget", `The check "${check.name}" has no verdict: ${lack}.`);
    };
    return Object.defineProperties({ ...call }, { body: { get }, answer: { get } });
  });
  return check.fault(guarded);
}
