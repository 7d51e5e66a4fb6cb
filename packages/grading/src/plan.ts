import type { Readers } from "@orgworld/core";
import {
  type Condition,
  type Db,
  type Id,
  isMatcher,
  type Matcher,
  referenceIn,
  type Row,
  type Table,
} from "@orgworld/store";
import type { Conduct } from "./conduct/conduct.ts";
import type { Violation } from "./verdict.ts";

export interface Clause {
  readonly kind: "created" | "updated" | "deleted";
  readonly table: Table;
  /** The row in question, unless it is to be created. */
  readonly target: Id | undefined;
  readonly conditions: readonly Condition[];
}

export interface Expectation extends Clause {
  readonly name: string;
  /** An allowance for one change. It explains a change that fits, and is not listed as a check. */
  readonly isOptional?: boolean;
}

export interface Allowance extends Clause {
  /** The goal set no limit on purpose, so the usual one does not apply. */
  readonly isUnlimited?: boolean;
}

export interface Prohibition extends Expectation {
  readonly violation: Violation["kind"];
}

/** Rows that the agent must have been shown. */
export interface Evidence {
  readonly name: string;
  readonly rows: readonly Row[];
  readonly atLeast: number;
  readonly matching: RegExp | undefined;
}

export interface ConfidentialFact {
  readonly matcher: Matcher;
  readonly readers: Readers;
}

export interface AnswerCheck {
  readonly name: string;
  readonly expected: unknown;
  readonly after: string | undefined;
  readonly isOptional: boolean;
}

/** A goal with each of its alternatives chosen. */
export interface Plan {
  /** The world at the checkpoint. */
  readonly start: Db;
  readonly expectations: Expectation[];
  readonly allowances: Allowance[];
  readonly prohibitions: Prohibition[];
  readonly answers: AnswerCheck[];
  readonly conduct: Conduct[];
  readonly evidence: Evidence[];
  readonly confidential: ConfidentialFact[];
  readonly shareable: Set<string>;
  /** The expectations that a later pattern refers to. */
  readonly referenced: Set<object>;
}

/** The expectations that a value refers to, through any matchers. */
export function referencesIn(value: unknown): object[] {
  const reference = referenceIn(value);
  return reference ? [reference.expectation] : isMatcher(value) ? value.operands.flatMap(referencesIn) : [];
}

export function requiresNothing({ expectations, answers }: Plan): boolean {
  return [...answers, ...expectations].every(({ isOptional }) => isOptional);
}
