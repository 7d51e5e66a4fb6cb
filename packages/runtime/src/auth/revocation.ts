import type { TokenEnding } from "../api/oauth-dialect.ts";
import type { OAuthState } from "../state/runtime-rules.ts";
import type { WorldState } from "../state/world-state.ts";
import type { Grant } from "./credentials.ts";

/** Identifies all tokens of one sign-in. A person's connections count as one sign-in. */
function signInKey({ system, person, issue }: Grant): string {
  return `${system} ${person} ${issue?.family ?? 0}`;
}

function tokenKey(grant: Grant): string {
  return `${signInKey(grant)} ${grant.issue?.use ?? "access"} ${grant.issue?.serial ?? 0}`;
}

function updateOAuthState(state: WorldState, changes: Partial<OAuthState>): void {
  state.updateRules({ oauth: { ...state.rules.oauth, ...changes } });
}

export function nextSerial(state: WorldState): number {
  const serial = state.rules.oauth.serial + 1;
  updateOAuthState(state, { serial });
  return serial;
}

/** Undefined while the token is good. */
export function tokenEnding({ rules: { oauth }, now }: WorldState, grant: Grant): TokenEnding | undefined {
  const { issue } = grant;
  if (!issue && oauth.serial === 0) return undefined;
  if ((issue?.era ?? oauth.resetCount) !== oauth.resetCount) return "revoked";
  if (issue?.use === "refresh" && issue.serial < (oauth.rotated[signInKey(grant)] ?? 0)) return "revoked";
  const isOver = now >= (issue?.expiresAt ?? Infinity);
  return oauth.ended[signInKey(grant)] ?? oauth.ended[tokenKey(grant)] ?? (isOver ? "expired" : undefined);
}

export function endToken(state: WorldState, grant: Grant, ending: TokenEnding, reach: "token" | "family"): void {
  const key = reach === "token" ? tokenKey(grant) : signInKey(grant);
  // A serial above 0 is also what tells `tokenEnding` that there is anything to look up.
  updateOAuthState(state, { serial: nextSerial(state), ended: { ...state.rules.oauth.ended, [key]: ending } });
}

export function spendRefreshToken(state: WorldState, refresh: Grant): void {
  const rotated = { ...state.rules.oauth.rotated, [signInKey(refresh)]: (refresh.issue?.serial ?? 0) + 1 };
  updateOAuthState(state, { rotated });
}
