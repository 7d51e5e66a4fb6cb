import { people, type Person } from "@orgworld/core";
import type { TokenEnding, TokenKind } from "../api/oauth-dialect.ts";
import type { System } from "../api/system.ts";
import { WorldState } from "../state/world-state.ts";
import type { Grant } from "./credentials.ts";
import { tokenEnding } from "./revocation.ts";

/** Whom a token of this world stands for. `ending` is set if it has expired or been revoked. */
export interface Caller {
  readonly state: WorldState;
  readonly grant: Grant;
  readonly person: Person;
  readonly scopes: readonly string[];
  readonly ending: TokenEnding | undefined;
}

/** Undefined for a grant of another world, system or kind. */
export function findCaller(
  system: System,
  state: WorldState | undefined,
  grant: Grant | undefined,
  kind: TokenKind | "any",
): Caller | undefined {
  if (!state || grant?.world !== state.id || grant.system !== system.name) return undefined;
  if (kind !== "any" && (grant.issue?.use ?? "access") !== kind) return undefined;
  // A reset can remove the person, if a test added them after the checkpoint.
  if (!state.store.row(grant.person)) return undefined;
  const person = state.store.get(people, grant.person);
  return { state, grant, person, scopes: grant.scopes ?? system.scopes, ending: tokenEnding(state, grant) };
}
