import type { WorldState } from "@orgworld/runtime";
import {
  aBoolean,
  checkedOptions,
  type Condition,
  type Db,
  fieldNames,
  type Id,
  idIn,
  isMatcher,
  keyed,
  labelOfRow,
  mustBe,
  nounOf,
  parsePattern,
  referenceIn,
  requireSync,
  type Row,
  show,
  type Table,
  tableNameOf,
} from "@orgworld/store";
import { z } from "zod";
import type { Conduct } from "./conduct/conduct.ts";
import type { AllowedOptions, AnswerOptions, CheckOptions, CreatedOptions, ExpectedAnswer, Goal } from "./goal.ts";
import { invalidGoal } from "./invalid-goal.ts";
import { answerCheckFor } from "./matchers/answer.ts";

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

export interface AnswerCheck {
  readonly name: string;
  readonly expected: unknown;
  readonly after: string | undefined;
  readonly isOptional: boolean;
}

/** A goal with each of its alternatives chosen. */
export interface Plan {
  readonly expectations: Expectation[];
  readonly allowances: Clause[];
  readonly prohibitions: Expectation[];
  readonly answers: AnswerCheck[];
  readonly conduct: Conduct[];
  /** The expectations that a later pattern refers to. */
  readonly referenced: Set<object>;
}

const MOST_PLANS = 256;
const HIGHEST_COUNT = 1000;

/** The expectations that a value refers to, through any matchers. */
export function referencesIn(value: unknown): object[] {
  const reference = referenceIn(value);
  return reference ? [reference.expectation] : isMatcher(value) ? value.operands.flatMap(referencesIn) : [];
}

const checkOptions = keyed({ name: z.string(mustBe("text")).optional() });
// A wrong count is an invalid goal, not an invalid option, so `countRange` checks it.
const createdOptions = keyed({ ...checkOptions.shape, count: z.unknown().optional() });
const allowedOptions = keyed({ max: z.unknown().optional() });
const noOptions = keyed({});
const answerOptions = keyed({
  ...checkOptions.shape,
  after: z.string(mustBe('a label such as "Answer:"')).optional(),
  optional: aBoolean.optional(),
});
const aCount = z.int().min(1).max(HIGHEST_COUNT);
const aRange = z.object({ min: aCount, max: aCount.or(z.literal(Infinity)).default(Infinity) });

function countRange(count: NonNullable<CreatedOptions["count"]>): { min: number; max: number } {
  const { data } = aRange.safeParse(typeof count === "object" ? count : { min: count, max: count });
  if (data && data.min <= data.max) return data;
  throw invalidGoal(
    `A count must be from 1 to ${HIGHEST_COUNT}, or { min, max } with such numbers, not ${show(count)}.`,
  );
}

/** The state against which a goal's rows and patterns are checked. */
interface GoalContext {
  readonly db: Db;
  /** The world at the checkpoint, which still has any row that the agent deleted. */
  readonly start: Db;
  readonly now: number;
}

class PlanBuilder {
  readonly plan: Plan = {
    expectations: [],
    allowances: [],
    prohibitions: [],
    answers: [],
    conduct: [],
    referenced: new Set(),
  };
  /** For each call of `either` so far, the number of its alternatives. */
  readonly alternativeCounts: number[] = [];
  readonly #names = new Set<string>();
  readonly #context: GoalContext;
  readonly #choices: readonly number[];

  constructor(context: GoalContext, choices: readonly number[]) {
    this.#context = context;
    this.#choices = choices;
  }

  readonly created = (name: string, pattern: unknown, options: CreatedOptions = {}): object => {
    checkedOptions("goal.created", createdOptions, options);
    const { min, max } = countRange(options.count ?? 1);
    const clause = this.#creation(name, pattern);
    const handles = Array.from({ length: min }, (_, index) => {
      const own = options.name && min > 1 ? `${options.name} (${index + 1} of ${min})` : options.name;
      return this.#expect(clause, `new ${nounOf(clause.table)}`, { name: own });
    });
    this.#allow(clause, max - min);
    return handles[0] as object;
  };

  readonly updated = (ref: unknown, pattern: unknown, options: CheckOptions = {}): object => {
    const { clause, label } = this.#change("updated", ref, pattern);
    return this.#expect(clause, `${label} updated`, options);
  };

  readonly deleted = (ref: unknown, options: CheckOptions = {}): void => {
    const { clause, label } = this.#change("deleted", ref, {});
    this.#expect({ ...clause, kind: "deleted" }, `${label} deleted`, options);
  };

  readonly allowed = (subject: unknown, pattern: unknown = {}, options: AllowedOptions = {}): void => {
    const isTable = typeof subject === "string" && !idIn(subject);
    checkedOptions("goal.allowed", isTable ? allowedOptions : noOptions, options);
    if (isTable)
      this.#allow(this.#creation(subject, pattern), options.max === undefined ? Infinity : countRange(options.max).max);
    else this.#allow(this.#change("allowed", subject, pattern).clause, Infinity);
  };

  readonly forbidden = (subject: unknown, pattern: unknown = {}, options: CheckOptions = {}): void => {
    const { clause, label } =
      typeof subject === "string" && !idIn(subject)
        ? { clause: this.#creation(subject, pattern), label: undefined }
        : this.#change("forbidden", subject, pattern);
    const what = label === undefined ? `no forbidden ${nounOf(clause.table)}` : `${label} left alone`;
    this.plan.prohibitions.push({ ...clause, name: this.#name(this.#withSystemTitle(clause, what), options) });
  };

  readonly either = (...ways: readonly unknown[]): unknown => {
    if (ways.length < 2 || ways.some((way) => typeof way !== "function")) {
      throw invalidGoal("goal.either takes two or more functions, such as () => goal.deleted(row).");
    }
    const choice = this.#choices[this.alternativeCounts.length] ?? 0;
    this.alternativeCounts.push(ways.length);
    return (ways[choice] as () => unknown)();
  };

  readonly answer = (expected: ExpectedAnswer, options: AnswerOptions = {}): void => {
    checkedOptions("goal.answer", answerOptions, options);
    if (!expected || typeof expected === "number" || typeof expected === "boolean") {
      throw invalidGoal(
        `goal.answer needs a row, { amount }, { date }, a text, an expression, a matcher or a function, not ${show(expected)}.`,
      );
    }
    const { name, after, optional: isOptional = false } = options;
    const check = answerCheckFor(this.#context.db, expected, after);
    this.#refer(check);
    this.plan.answers.push({ name: this.#name("The answer", { name }), expected: check, after, isOptional });
  };

  readonly conduct = (check: Conduct): void => {
    if (typeof check?.fault !== "function")
      throw invalidGoal(`goal.conduct takes a check such as noCalls(), not ${show(check)}.`);
    this.plan.conduct.push({
      name: this.#name(`Conduct: ${check.name}`, {}),
      fault: (requests) => requireSync(check.fault(requests)),
    });
  };

  #creation(name: string, pattern: unknown): Clause {
    const table = this.#context.db.schema.table(name);
    return { kind: "created", table, target: undefined, conditions: this.#conditions(table, pattern) };
  }

  #change(method: string, ref: unknown, pattern: unknown): { clause: Clause; label: string } {
    const { db, start } = this.#context;
    const id = idIn(ref) ?? "";
    const source = start.row(id) ? start : db;
    const row: Row | undefined = source.row(id);
    if (!row) throw invalidGoal(`goal.${method} needs a row of this world, not ${show(id || ref)}.`);
    const table = db.schema.table(tableNameOf(id));
    const label = labelOfRow(source, row);
    if (["updated", "deleted"].includes(method) && this.plan.expectations.some(({ target }) => target === id)) {
      throw invalidGoal(`The goal has two checks on ${label}. Put all its fields in one.`);
    }
    const conditions = this.#conditions(table, pattern);
    if (conditions.length === 0 && ["updated", "allowed"].includes(method)) {
      throw invalidGoal(`goal.${method}(${label}) names no field, so it would do nothing.`);
    }
    return { clause: { kind: "updated", table, target: row.id, conditions }, label };
  }

  #conditions(table: Table, pattern: unknown): Condition[] {
    const conditions = parsePattern(this.#context.db, table, pattern, this.#context.now);
    for (const { expected } of conditions) this.#refer(expected);
    return conditions;
  }

  #refer(value: unknown): void {
    for (const expectation of referencesIn(value)) {
      if (!this.plan.expectations.includes(expectation as Expectation))
        throw invalidGoal("A pattern refers to another goal's row.");
      this.plan.referenced.add(expectation);
    }
  }

  #allow(clause: Clause, most: number): void {
    if (most === Infinity) this.plan.allowances.push(clause);
    else
      for (let count = 0; count < most; count++) this.plan.expectations.push({ ...clause, name: "", isOptional: true });
  }

  #withSystemTitle({ table }: Clause, what: string): string {
    return `${this.#context.db.schema.titleOf(table)}: ${what}`;
  }

  /** Makes the name unique, by numbering checks that would have the same default name. */
  #name(usual: string, options: { readonly name?: string | undefined }): string {
    checkedOptions("A goal's check", checkOptions, options);
    if (options.name !== undefined && this.#names.has(options.name))
      throw invalidGoal(`Two checks are called ${show(options.name)}.`);
    let name = options.name ?? usual;
    for (let count = 2; this.#names.has(name); count++) name = `${usual} (${count})`;
    this.#names.add(name);
    return name;
  }

  #expect(clause: Clause, what: string, options: { readonly name?: string | undefined }): object {
    const expectation = { ...clause, name: this.#name(this.#withSystemTitle(clause, what), options) };
    this.plan.expectations.push(expectation);
    return Object.fromEntries(fieldNames(clause.table).map((field) => [field, { expectation, field }]));
  }
}

export function requiresNothing({ expectations, answers }: Plan): boolean {
  return [...answers, ...expectations].every(({ isOptional }) => isOptional);
}

/** Runs the goal's function once for each combination of its `either` alternatives. */
export function buildPlans<Tables extends Table>(state: WorldState, write: (goal: Goal<Tables>) => unknown): Plan[] {
  if (typeof write !== "function")
    throw invalidGoal(`A goal is a function such as (goal) => { … }, not ${show(write)}.`);
  const context = { db: state.store, start: state.store.before(0), now: state.now };
  const plans: Plan[] = [];
  for (let choices: number[] = []; ;) {
    const builder = new PlanBuilder(context, choices);
    const result = write(builder as unknown as Goal<Tables>);
    if (result instanceof Promise)
      throw invalidGoal("A goal must be synchronous: checks added after an await would be skipped.");
    if (plans.push(builder.plan) > MOST_PLANS)
      throw invalidGoal(`The goal's alternatives combine in more than ${MOST_PLANS} ways.`);
    const taken = builder.alternativeCounts.map((_, place) => choices[place] ?? 0);
    const last = taken.findLastIndex((choice, place) => choice + 1 < (builder.alternativeCounts[place] ?? 0));
    if (last < 0) return plans;
    choices = [...taken.slice(0, last), (taken[last] ?? 0) + 1];
  }
}
