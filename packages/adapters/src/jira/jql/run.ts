import { type Ticket, tickets } from "@orgworld/core";
import { firstInOrder } from "@orgworld/runtime";
import { compareValues, ordinalOf, spend } from "@orgworld/store";
import { jiraError } from "../errors.ts";
import type { Site } from "../site.ts";
import { compileJql, type Plan } from "./compile.ts";
import { parseJql } from "./parse.ts";
import type { SortKey } from "./searchable.ts";
import { JqlSyntaxError, MOST_SORT_FIELDS, type Query } from "./syntax.ts";

/** A ticket's sort keys. They end with the ticket's number, so no two are equal. */
export type SortKeys = readonly SortKey[];

export interface Hit {
  readonly ticket: Ticket;
  readonly place: SortKeys;
}

/** Refuses a query that cannot be read. */
export function readJql(jql: string): Query {
  try {
    const query = parseJql(jql);
    if (query.orderBy.length <= MOST_SORT_FIELDS) return query;
    throw jiraError(400, `The ORDER BY clause can contain a maximum of ${MOST_SORT_FIELDS} fields.`);
  } catch (error) {
    throw error instanceof JqlSyntaxError ? jiraError(400, error.message) : error;
  }
}

/** For the endpoints that also refuse a query with an unknown field or value. */
export function strictPlan(site: Site, jql: string): Plan {
  const plan = compileJql(site, readJql(jql));
  if (plan.errors.length > 0) throw jiraError(400, ...plan.errors);
  return plan;
}

export function findMatches(site: Site, { condition, guesses }: Plan, among?: readonly Ticket[]): Ticket[] {
  for (const guess of guesses) site.markUnsupported(guess);
  const candidates = among ?? condition.source?.read() ?? site.db.all(tickets);
  return candidates.filter((ticket) => site.projects.has(ticket.project) && condition.isMet(ticket));
}

/** An empty field counts as the highest value, and the newest issue wins a tie. */
function compareKeys({ orderings }: Plan, left: SortKeys, right: SortKeys): number {
  for (let index = 0; index < left.length; index++) {
    const own = left[index] ?? null;
    const other = right[index] ?? null;
    const order = own === null || other === null ? compareValues(other, own) : compareValues(own, other);
    if (order !== 0) return (orderings[index]?.isDescending ?? true) ? -order : order;
  }
  return 0;
}

function hitOf({ orderings }: Plan, ticket: Ticket): Hit {
  const place = orderings.map(({ keyOf }) => keyOf(ticket));
  place.push(ordinalOf(ticket.id));
  return { ticket, place };
}

/** The first `count` in the query's order, of those that come after the given keys. */
export function sortHits(plan: Plan, found: readonly Ticket[], count = Infinity, after?: SortKeys): Hit[] {
  spend(found.length * (1 + 3 * plan.orderings.length));
  const hits = found.map((ticket) => hitOf(plan, ticket));
  const left = after ? hits.filter(({ place }) => compareKeys(plan, place, after) > 0) : hits;
  return firstInOrder(left, count, (one, other) => compareKeys(plan, one.place, other.place));
}
