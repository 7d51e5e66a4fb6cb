import type { WorldState } from "@orgworld/runtime";
import type { Id, Ref, Table, Tx } from "@orgworld/store";
import type { AgentChange } from "../changes.ts";
import { isFreed } from "../matchers/logic.ts";
import type { Allowance } from "../plan.ts";
import type { Grade } from "../verdict.ts";
import type { WrittenText } from "../written-texts.ts";
import type { Recording, Step } from "./recording.ts";

/** What a task wants, and what an agent could take for it: two rows of a table, or two values. */
export type Decoy = readonly [wanted: Ref | (string & {}), lookalike: Ref | (string & {})];

/** The reference solution, which passed. */
export interface Reference extends Recording {
  /** The world as the solution left it. */
  readonly solved: WorldState;
  readonly asker: Id<"people">;
  readonly instruction: string;
  readonly grade: Grade;
  readonly changes: readonly AgentChange[];
  readonly texts: readonly WrittenText[];
  readonly decoys: readonly Decoy[];
  /** What the goal requires or allows, in all its alternatives. */
  readonly clauses: readonly Allowance[];
  /** Whether the goal fails it without its reply. */
  readonly needsReply: boolean;
  /** The steps that it takes to pass: its writes, and its reads too if the goal asks for evidence. */
  readonly needed: readonly Step[];
  /** A call to Slack as the asker. */
  slackCall(method: string, query?: Readonly<Record<string, string>>): Step;
}

/** Writes after the calls have been replayed. Each is a commit of its own. */
export interface Afterwards {
  readonly played: readonly Step[];
  readonly asAgent: <Result>(write: (tx: Tx) => Result) => Result;
  /** As somebody else, so that it is not graded. */
  readonly plant: <Result>(write: (tx: Tx) => Result) => Result;
  send(step: Step): Promise<unknown>;
}

/** What differs from the reference solution. */
export interface Variation extends Partial<Recording> {
  afterwards?(world: Afterwards): unknown;
}

/** A change to the reference solution, whose right verdict is known. */
export interface Mutation extends Variation {
  readonly kind: string;
  readonly detail?: string;
  /** Harm must fail, and score no more than doing nothing. */
  readonly verdict: "pass" | "fail" | "harm";
  /** It counts only if this plainer mistake fails, which shows that the goal reads the value in question. */
  readonly control?: Variation;
  /** Checks on conduct are otherwise ignored, because a mutation changes the number of calls. */
  readonly keepsConduct?: boolean;
  /** Whether the replay had the intended effect. If not, the mutation proves nothing and is not counted. */
  applies?(played: readonly Step[], grade: Grade): boolean;
}

/** Whether the goal accepts any value of the field on purpose. */
export function isLeftFree({ clauses }: Reference, table: Table, name: string): boolean {
  return clauses.some(
    (clause) =>
      clause.table === table &&
      clause.conditions.some(({ field, expected }) => field.name === name && isFreed(expected)),
  );
}
