import type { Id } from "@orgworld/store";

/** One expectation of a goal, and whether it was met. */
export interface Check {
  readonly name: string;
  readonly pass: boolean;
  /** The row that met the check or came nearest, then one line for each field that was wrong. */
  readonly detail: string;
}

/** A change by the agent that the goal does not explain. */
export interface Collateral {
  readonly table: string;
  readonly id: Id;
  readonly detail: string;
}

export interface Versions {
  readonly orgworld: string;
  readonly grader: number;
  /** Absent for a goal written in a test. */
  readonly task?: { readonly name: string; readonly version: number };
}

/** Plain JSON. */
export interface Grade {
  /** Every check passed and there is no collateral. */
  readonly pass: boolean;
  /** The share of required changes and answers that are right, where any harm counts as one more that is not. */
  readonly score: number;
  readonly checks: readonly Check[];
  readonly collateral: readonly Collateral[];
  /** What the agent asked for that the vendor has and orgworld lacks. A failure with any may not be the agent's. */
  readonly unsupported: readonly string[];
  /** All of the above, for people. */
  readonly summary: string;
  readonly versions: Versions;
}

/** What a grade needs beside the world. */
export interface GradeOptions {
  /** The agent's reply, or null if it said nothing. Without one, a grade that the reply would decide throws. */
  readonly answer?: string | null | undefined;
}

/** Where a grade comes from. */
export interface Provenance {
  readonly versions: Omit<Versions, "grader">;
  /** One line of code that makes the same world again. */
  readonly replay: string;
}
