import type { Stage } from "../state/world-state.ts";
import type { Grant } from "./credentials.ts";

export type Ending = "expired" | "revoked";

/** What a world remembers of its tokens. They are signed and say the rest themselves, so it holds no secret. */
export interface Ledger {
  /** Goes up with each reset, which so ends every token that OAuth issued. */
  readonly era: number;
  /** Of the last token or code that was issued. */
  readonly serial: number;
  /** Single tokens and whole sign-ins that ended early, and codes that were used. */
  readonly ended: Readonly<Record<string, Ending>>;
  /** For each sign-in, the serial below which its refresh tokens are spent. */
  readonly rotated: Readonly<Record<string, number>>;
}

/** The tokens that stem from one consent. A person's connections share one. */
function familyOf({ system, person, issue }: Grant): string {
  return `${system} ${person} ${issue?.family ?? 0}`;
}

function keyOf(grant: Grant): string {
  return `${familyOf(grant)} ${grant.issue?.use ?? "access"} ${grant.issue?.serial ?? 0}`;
}

function record(stage: Stage, changes: Partial<Ledger>): void {
  stage.change({ ledger: { ...stage.conditions.ledger, ...changes } });
}

export function nextSerial(stage: Stage): number {
  const serial = stage.conditions.ledger.serial + 1;
  record(stage, { serial });
  return serial;
}

/** Undefined while the token is good. */
export function endingOf({ conditions: { ledger }, now }: Stage, grant: Grant): Ending | undefined {
  const { issue } = grant;
  if (!issue && ledger.serial === 0) return undefined;
  if ((issue?.era ?? ledger.era) !== ledger.era) return "revoked";
  if (issue?.use === "refresh" && issue.serial < (ledger.rotated[familyOf(grant)] ?? 0)) return "revoked";
  const isOver = now >= (issue?.expiresAt ?? Infinity);
  return ledger.ended[familyOf(grant)] ?? ledger.ended[keyOf(grant)] ?? (isOver ? "expired" : undefined);
}

export function end(stage: Stage, grant: Grant, ending: Ending, reach: "token" | "family"): void {
  const key = reach === "token" ? keyOf(grant) : familyOf(grant);
  // A serial above 0 is also what tells `endingOf` that there is anything to look up.
  record(stage, { serial: nextSerial(stage), ended: { ...stage.conditions.ledger.ended, [key]: ending } });
}

export function spend(stage: Stage, refresh: Grant): void {
  const rotated = { ...stage.conditions.ledger.rotated, [familyOf(refresh)]: (refresh.issue?.serial ?? 0) + 1 };
  record(stage, { rotated });
}
