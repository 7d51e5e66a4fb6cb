import { OrgworldError } from "@orgworld/store";
import { munkres } from "munkres";
import type { AgentChange } from "./changes.ts";
import type { Assignment, ClauseMatcher } from "./clause-matcher.ts";
import type { Expectation } from "./plan.ts";

/** How many pairs of an expectation and a change may be tried in looking for a perfect assignment. */
const SEARCH_BUDGET = 500_000;
/** The verdict is known by the time the nearest miss is looked for, so that search may stop early. */
const NEAREST_MISS_BUDGET = 20_000;

// Costs rank imperfect assignments: a near miss explains more than no match, and an unmet check more than collateral.
const COLLATERAL = 1;
const WRONG_FIELD = 10;
const NEAR_MISS = 1000;
const NO_MATCH = 10_000;
const IMPOSSIBLE = 1e12;

function costOfNoMatch({ isOptional }: Expectation): number {
  return isOptional ? 0 : NO_MATCH;
}

/**
 * Finds the cheapest one-to-one assignment of changes to expectations; one that costs nothing is a pass.
 * Expectations that others depend on are tried every way. Given those, the rest is a plain assignment problem.
 */
class Search {
  best: Assignment | undefined;
  isExhausted = false;
  #bound: number;
  #budget: number;
  readonly #matcher: ClauseMatcher;
  readonly #referenced: readonly Expectation[];
  readonly #rest: readonly Expectation[];
  readonly #candidates: ReadonlyMap<Expectation, readonly AgentChange[]>;

  constructor(matcher: ClauseMatcher, bound: number, budget: number) {
    const { plan, changes } = matcher;
    this.#matcher = matcher;
    this.#bound = bound;
    this.#budget = budget;
    this.#candidates = new Map(
      plan.expectations.map((each) => [each, changes.filter((change) => matcher.isCandidate(each, change))]),
    );
    // Taking a link row changes what is left to explain of its owner, so that choice comes first too.
    const isReferenced = (each: Expectation): boolean =>
      plan.referenced.has(each) || (this.#candidates.get(each) ?? []).some(({ isPart }) => isPart);
    this.#referenced = plan.expectations.filter(isReferenced);
    this.#rest = plan.expectations.filter((each) => !isReferenced(each));
    this.#branch(0, new Map(), 0);
  }

  #cost(expectation: Expectation, change: AgentChange, assignment: Assignment): number {
    this.#budget--;
    const failureCount = this.#matcher.failureCount(expectation, change, assignment);
    return failureCount === 0 ? 0 : expectation.isOptional ? IMPOSSIBLE : NEAR_MISS + failureCount * WRONG_FIELD;
  }

  #branch(depth: number, assignment: Map<Expectation, AgentChange>, cost: number): void {
    const expectation = this.#referenced[depth];
    if (!expectation) return this.#complete(assignment, cost);
    const taken = new Set(assignment.values());
    const options = (this.#candidates.get(expectation) ?? [])
      .filter((change) => !taken.has(change))
      .map((change): [AgentChange | undefined, number] => [change, this.#cost(expectation, change, assignment)]);
    options.push([undefined, costOfNoMatch(expectation)]);
    for (const [change, extra] of options.sort((left, right) => left[1] - right[1])) {
      if (cost + extra >= this.#bound) break;
      // With no bound yet, the first descent must finish, so that there is always something to report.
      this.isExhausted ||= this.#budget < 0 && this.#bound < Infinity;
      if (this.isExhausted) break;
      if (change) assignment.set(expectation, change);
      this.#branch(depth + 1, assignment, cost + extra);
      assignment.delete(expectation);
    }
  }

  #complete(partial: Assignment, partialCost: number): void {
    const taken = new Set(partial.values());
    const open = [...new Set(this.#rest.flatMap((each) => this.#candidates.get(each) ?? []))].filter(
      (change) => !taken.has(change),
    );
    const left = (change: AgentChange, expectation?: Expectation): number =>
      this.#matcher.unexplained(change, expectation, partial).length * COLLATERAL;
    const leftAlone = open.map((change) => left(change));
    // The columns after the changes each mean "no match".
    const costs = this.#rest.map((expectation) => [
      ...open.map((change, column) =>
        this.#matcher.isCandidate(expectation, change)
          ? this.#cost(expectation, change, partial) + left(change, expectation) - (leftAlone[column] ?? 0)
          : IMPOSSIBLE,
      ),
      ...this.#rest.map(() => costOfNoMatch(expectation)),
    ]);

    const assignment = new Map(partial);
    let cost = partialCost;
    for (const [row, column] of munkres(costs)) {
      const expectation = this.#rest[row] as Expectation;
      const change = open[column];
      if (change) assignment.set(expectation, change);
      cost += change ? this.#cost(expectation, change, partial) : costOfNoMatch(expectation);
    }
    cost += this.#matcher.collateral(assignment).length * COLLATERAL;
    cost += this.#matcher.wrongAnswers(assignment).length * NEAR_MISS;
    const { plan, changes } = this.#matcher;
    cost += plan.prohibitions.filter((each) => this.#matcher.forbiddenChanges(each, assignment).length > 0).length;
    this.#budget -= changes.length;
    if (cost >= this.#bound) return;
    this.#bound = cost;
    this.best = assignment;
  }
}

/** An assignment that satisfies the goal if there is one, and otherwise the nearest that was found. */
export function bestAssignment(matcher: ClauseMatcher): Assignment {
  const perfect = new Search(matcher, 1, SEARCH_BUDGET);
  if (perfect.best) return perfect.best;
  if (perfect.isExhausted) {
    throw new OrgworldError(
      "grader-budget",
      `The grader gave up after ${SEARCH_BUDGET} comparisons, so there is no verdict. Too many rows that other patterns refer to look alike: give each a field that tells it apart.`,
    );
  }
  return new Search(matcher, Infinity, NEAREST_MISS_BUDGET).best ?? new Map();
}
