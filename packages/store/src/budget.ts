import { sizeOfJson } from "./json.ts";

const MEGABYTE = 1024 * 1024;

/** What one request may use, with all the parts of its batch. */
const LIMITS = {
  work: { most: 5_000_000, what: "steps of work" },
  rows: { most: 20_000, what: "rows written" },
  written: { most: 64 * MEGABYTE, what: "bytes written" },
  answer: { most: 20 * MEGABYTE, what: "bytes of answer" },
} as const;

/** A large company adds this much work for each of its rows, so that a query can still read a whole table. */
const WORK_PER_ROW = 20;

const CHARACTERS_PER_STEP = 32;
const WORK_PER_WRITE = 50;
/** Checking and copying this many bytes of a row is a step. */
const BYTES_PER_STEP = 10;
/** Such as `\u0001`. */
const LONGEST_ESCAPE = 6;

type Resource = keyof typeof LIMITS;

/** A request went past a limit of orgworld's own. Nothing may catch this but the code that refuses the request. */
export class OverBudget extends Error {
  override readonly name: string = "OverBudget";

  constructor(most: number, what: string) {
    super(`orgworld allows one request at most ${most} ${what}. Ask for less at a time.`);
  }
}

/** What a request has used so far. */
export interface Budget extends Record<Resource, number> {
  /** How much of `answer` earlier calls used, where several share the budget. */
  earlierAnswers: number;
  mostWork: number;
  /** Counts the company's rows. It is called only for a heavy request, since that may load them. */
  countRows: () => number;
  paid?: Map<object, number[]>;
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
  budget.mostWork = LIMITS.work.most + WORK_PER_ROW * budget.countRows();
  if (budget.work > budget.mostWork) exceed(budget, "work");
}

/** Charges the running request, if there is one. A step is about what it costs to read and test one row. */
export function spend(steps: number): void {
  if (current !== undefined && (current.work += steps) > current.mostWork) addWorkOrExceed(current);
}

/** Charges one quick pass over so many characters, such as a change of case. */
export function spendOnText(length: number): void {
  spend(Math.floor(length / CHARACTERS_PER_STEP));
}

/** Charges making, copying or comparing some JSON, by its values. A text is shared, so its length does not count. */
export function spendOnValue(value: unknown): void {
  if (current !== undefined) spend(2 * sizeOfJson(value, current.mostWork, () => 1));
}

/** Charges work whose result is cached: once in each request, whether or not an earlier request had done it. */
export function spendOnce(cache: object, key: number, steps: number): void {
  if (current === undefined) return;
  const keys = (current.paid ??= new Map<object, number[]>()).get(cache) ?? [];
  if (keys.includes(key)) return;
  current.paid.set(cache, [...keys, key]);
  spend(steps);
}

function bytesInJson(text: string): number {
  return Buffer.byteLength(text) + (/["\\\p{Cc}\p{Cs}]/u.test(text) ? JSON.stringify(text).length - text.length : 2);
}

function spendSize(resource: "written" | "answer", value: unknown): void {
  if (current === undefined) return;
  const { most } = LIMITS[resource];
  const used = current[resource];
  const length = sizeOfJson(value, most - used);
  // Counting bytes is slower, and only matters where escapes could take the total past the limit.
  current[resource] += (used + length) * LONGEST_ESCAPE > most ? sizeOfJson(value, most - used, bytesInJson) : length;
  if (current[resource] > most) exceed(current, resource);
}

/** Charges a write, even one that is undone later. The row is null for a deletion. */
export function spendOnWrite(row: object | null): void {
  if (current === undefined) return;
  if (++current.rows > LIMITS.rows.most) exceed(current, "rows");
  const before = current.written;
  spendSize("written", row);
  spend(WORK_PER_WRITE + (current.written - before) / BYTES_PER_STEP);
}

/** Charges the answer to one part of a batch. It throws if the part went past any limit, which ends the batch. */
export function spendOnPart(body: unknown): void {
  if (current?.exceeded) throw current.exceeded;
  spendSize("answer", body);
  spendOnValue(body);
}

/** Charges the whole answer before it is encoded, because a small value can hold one long text many times. */
export function spendOnAnswer(body: unknown): void {
  // The parts of a batch are in it, and must not count twice.
  if (current !== undefined) current.answer = current.earlierAnswers;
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

export function createBudget(): Budget {
  const mostWork = LIMITS.work.most;
  return {
    work: 0,
    rows: 0,
    written: 0,
    answer: 0,
    earlierAnswers: 0,
    mostWork,
    countRows: () => 0,
    exceeded: undefined,
  };
}

/** Runs one call. It throws `OverBudget` even if the work caught that. */
export function withBudget<Result>(budget: Budget, countRows: () => number, work: () => Result): Result {
  if (budget.exceeded) throw budget.exceeded;
  budget.countRows = countRows;
  budget.earlierAnswers = budget.answer;
  let result: Result;
  try {
    result = under(budget, work);
  } catch (error) {
    throw budget.exceeded ?? error;
  }
  if (budget.exceeded) throw budget.exceeded;
  return result;
}
