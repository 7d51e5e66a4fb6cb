import { sizeOfJson } from "./json.ts";

const MEGABYTE = 1024 * 1024;

/** What one request may use, with all the parts of its batch. */
const LIMITS = {
  work: { most: 5_000_000, what: "steps of work" },
  rows: { most: 20_000, what: "rows written" },
  written: { most: 64 * MEGABYTE, what: "characters written" },
  answer: { most: 32 * MEGABYTE, what: "characters of answer" },
} as const;

/** A large company adds this much work for each of its rows, so that a query can still read a whole table. */
const WORK_PER_ROW = 20;

type Resource = keyof typeof LIMITS;

/** A request went past a limit of orgworld's own. Nothing may catch this but the code that refuses the request. */
export class OverBudget extends Error {
  override readonly name: string = "OverBudget";

  constructor(most: number, what: string) {
    super(`orgworld allows one request at most ${most} ${what}. Ask for less at a time.`);
  }
}

interface Budget extends Record<Resource, number> {
  /** Undefined once the company's share of work has been added. */
  countRows: (() => number) | undefined;
  mostWork: number;
  exceeded: OverBudget | undefined;
}

// Handlers are synchronous, so at most one request runs at a time, and code at any depth can charge it.
let current: Budget | undefined;

function exceed(budget: Budget, resource: Resource): never {
  const { most, what } = LIMITS[resource];
  budget.exceeded ??= new OverBudget(resource === "work" ? budget.mostWork : most, what);
  throw budget.exceeded;
}

function addWorkOrExceed(budget: Budget): void {
  budget.mostWork += WORK_PER_ROW * (budget.countRows?.() ?? 0);
  budget.countRows = undefined;
  if (budget.work > budget.mostWork) exceed(budget, "work");
}

/** Charges the running request, if there is one. A step is about what it costs to read and test one row. */
export function spend(steps: number): void {
  if (current !== undefined && (current.work += steps) > current.mostWork) addWorkOrExceed(current);
}

function spendSize(resource: "written" | "answer", value: unknown): void {
  if (current === undefined) return;
  const { most } = LIMITS[resource];
  current[resource] += sizeOfJson(value, most - current[resource]);
  if (current[resource] > most) exceed(current, resource);
}

/** Charges a write, even one that is undone later. The row is null for a deletion. */
export function spendOnWrite(row: object | null): void {
  if (current !== undefined && ++current.rows > LIMITS.rows.most) exceed(current, "rows");
  spendSize("written", row);
}

/** Charges the answer to one part of a batch. It throws if the part went past any limit, which ends the batch. */
export function spendOnPart(body: unknown): void {
  if (current?.exceeded) throw current.exceeded;
  spendSize("answer", body);
}

/** Charges the whole answer before it is encoded, because a small value can hold one long text many times. */
export function spendOnAnswer(body: unknown): void {
  // The parts of a batch are in it, and must not count twice.
  if (current !== undefined) current.answer = 0;
  spendSize("answer", body);
}

function under<Result>(budget: Budget | undefined, work: () => Result): Result {
  const outer = current;
  current = budget;
  try {
    return work();
  } finally {
    current = outer;
  }
}

/** For filling a cache or an index. A request must cost the same whether or not an earlier one has done that. */
export function unmetered<Result>(work: () => Result): Result {
  return under(undefined, work);
}

/** Runs one request. It throws `OverBudget` even if the work caught that. `countRows` is called only for a heavy one. */
export function withBudget<Result>(countRows: () => number, work: () => Result): Result {
  const mostWork = LIMITS.work.most;
  const budget: Budget = { work: 0, rows: 0, written: 0, answer: 0, countRows, mostWork, exceeded: undefined };
  let result: Result;
  try {
    result = under(budget, work);
  } catch (error) {
    throw budget.exceeded ?? error;
  }
  if (budget.exceeded) throw budget.exceeded;
  return result;
}
