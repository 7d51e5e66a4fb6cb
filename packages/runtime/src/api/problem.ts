import { shorten } from "@orgworld/store";
import type { z } from "zod";

/** A feature's name may quote the request. */
const LONGEST_FEATURE = 1000;

/** A reason to refuse that every system shares. Each one's protocol puts it in that vendor's words. */
export type Problem =
  /** `ending` is there if the token was good once. */
  | { readonly kind: "no-credential" | "bad-credential"; readonly ending?: "expired" | "revoked" }
  | { readonly kind: "missing-scope"; readonly needed: readonly string[]; readonly provided: readonly string[] }
  /** `allowed` lists the methods that the path does take. */
  | { readonly kind: "unknown-route"; readonly allowed: readonly string[] }
  | { readonly kind: "malformed-body" | "too-large"; readonly message: string }
  | { readonly kind: "invalid-input"; readonly part: "query" | "body"; readonly issues: readonly z.core.$ZodIssue[] }
  /** The store refused a write that the endpoint let through. */
  | { readonly kind: "rejected"; readonly message: string }
  /** A gap or a fault of orgworld's own. Clients must not retry it. */
  | { readonly kind: "unsupported"; readonly message: string };

export class ProblemError extends Error {
  override readonly name: string = "ProblemError";
  readonly problem: Problem;

  constructor(problem: Problem) {
    super("message" in problem ? problem.message : problem.kind);
    this.problem = problem;
  }
}

/**
 * Throw this for what the vendor supports and orgworld does not. The call fails in the vendor's shape and the
 * grade lists it, so that the gap is not taken for the agent's mistake.
 */
export function unsupported(feature: string): ProblemError {
  return new ProblemError({
    kind: "unsupported",
    message: `${shorten(feature, LONGEST_FEATURE)} is not implemented by orgworld.`,
  });
}

export function requireScope(provided: readonly string[], needed: readonly string[]): void {
  if (needed.length > 0 && !needed.some((scope) => provided.includes(scope))) {
    throw new ProblemError({ kind: "missing-scope", needed, provided });
  }
}
