import type { Person } from "@orgworld/core";
import type { Db, JournalEntry, Tx } from "@orgworld/store";
import type { LivingRule } from "../rules/reaction-rule.ts";
import type { Trigger } from "../rules/trigger.ts";
import type { LoggedRequest } from "./logged-request.ts";

/** A call that took effect, and what it wrote. */
export interface Cause {
  readonly call: LoggedRequest;
  readonly changes: readonly JournalEntry[];
}

/** How one system acts out a kind of `LivingRule`. */
export interface Reaction<Cue> {
  /** For a rule that has none of its own. Defaults to every call that it notices. */
  readonly trigger?: Trigger;
  /** What to remember until it acts, as plain JSON, or undefined if there is nothing to react to. */
  notice(cause: Cause, db: Db, rule: LivingRule, who: Person | undefined): Cue | undefined;
  /** The world may have changed since. `as` makes one commit in a person's name. */
  act(cue: Cue, rule: LivingRule, db: Db, as: (person: Person["id"], work: (tx: Tx) => unknown) => void): void;
}
