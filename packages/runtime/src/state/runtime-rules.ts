import type { OAuthState } from "../auth/revocation.ts";
import type { RateLimits, Window } from "../faults/limits.ts";
import type { RetryWindow } from "../faults/waits.ts";
import type { FaultRule } from "../rules/fault-rule.ts";
import type { PendingReaction, ReactionRule } from "../rules/reaction-rule.ts";
import type { RuleState } from "../rules/trigger.ts";

/** All that can change about a world besides its rows, clock and log. Plain JSON that is replaced, never edited. */
export interface RuntimeRules {
  /** The id of the rule that was added last, whether a fault or a happening. */
  readonly lastId: number;
  readonly faults: readonly RuleState<FaultRule>[];
  readonly happenings: readonly RuleState<ReactionRule>[];
  /** Happenings that wait for the clock, soonest first. */
  readonly due: readonly PendingReaction[];
  readonly rateLimits: RateLimits;
  readonly windows: Readonly<Record<string, Window>>;
  readonly holds: readonly RetryWindow[];
  readonly ledger: OAuthState;
}

export const NO_RULES: RuntimeRules = {
  lastId: 0,
  faults: [],
  happenings: [],
  due: [],
  rateLimits: false,
  windows: {},
  holds: [],
  ledger: { era: 0, serial: 0, ended: {}, rotated: {} },
};

function rewound<Rule>(rules: readonly RuleState<Rule>[], sealed: readonly RuleState<Rule>[]): RuleState<Rule>[] {
  return rules.map(
    ({ id, rule }) => sealed.find((each) => each.id === id) ?? { id, rule, calls: 0, fired: 0, lastAt: null },
  );
}

/** Rules and settings stay as they are now. What they have counted goes back to the checkpoint. */
export function afterReset(current: RuntimeRules, sealed: RuntimeRules): RuntimeRules {
  return {
    ...current,
    faults: rewound(current.faults, sealed.faults),
    happenings: rewound(current.happenings, sealed.happenings),
    due: sealed.due.filter(({ rule }) => current.happenings.some(({ id }) => id === rule)),
    windows: sealed.windows,
    holds: [],
    ledger: { ...sealed.ledger, era: current.ledger.era + 1 },
  };
}
