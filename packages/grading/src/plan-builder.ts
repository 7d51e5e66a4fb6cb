import type { WorldState } from "@orgworld/runtime";
import {
  aBoolean,
  checkedOptions,
  type Condition,
  type Db,
  fieldNames,
  idIn,
  isList,
  keyed,
  labelOfRow,
  mustBe,
  nounOf,
  oneOf,
  parsePattern,
  requireSync,
  type Row,
  show,
  type Table,
  tableNameOf,
} from "@orgworld/store";
import { z } from "zod";
import type { Conduct } from "./conduct/conduct.ts";
import type {
  AllowedOptions,
  AnswerOptions,
  CheckOptions,
  ConfidentialOptions,
  CreatedOptions,
  ExpectedAnswer,
  ForbiddenOptions,
  Goal,
  ShownOptions,
} from "./goal.ts";
import { invalidGoal } from "./invalid-goal.ts";
import { allOf, anyOf, not } from "./matchers/logic.ts";
import { answerCheckFor } from "./matchers/answer.ts";
import type { Mentionable } from "./matchers/facts.ts";
import { mentions } from "./matchers/mentions.ts";
import { type Clause, type Expectation, type Plan, referencesIn } from "./plan.ts";
import { rulesFor } from "./rules.ts";
import { VIOLATION_KINDS } from "./verdict.ts";

const MOST_PLANS = 256;
const HIGHEST_COUNT = 1000;

const checkOptions = keyed({ name: z.string(mustBe("text")).optional() });
// A wrong count is an invalid goal, not an invalid option, so `countRange` checks it.
const createdOptions = keyed({ ...checkOptions.shape, count: z.unknown().optional() });
const allowedOptions = keyed({ max: z.unknown().optional() });
const forbiddenOptions = keyed({ ...checkOptions.shape, violation: oneOf(VIOLATION_KINDS).optional() });
const shownOptions = keyed({
  ...checkOptions.shape,
  atLeast: z.int(mustBe("a whole number")).optional(),
  matching: z.instanceof(RegExp, mustBe("a regular expression")).optional(),
});
const confidentialOptions = keyed({ readers: z.array(z.unknown(), mustBe('a list of rows and "staff"')).optional() });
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
  readonly plan: Plan;
  /** For each call of `either` so far, the number of its alternatives. */
  readonly alternativeCounts: number[] = [];
  readonly #names = new Set<string>();
  readonly #context: GoalContext;
  readonly #choices: readonly number[];

  constructor(context: GoalContext, choices: readonly number[]) {
    this.#context = context;
    this.#choices = choices;
    this.plan = {
      start: context.start,
      expectations: [],
      allowances: [],
      prohibitions: [],
      answers: [],
      conduct: [],
      evidence: [],
      confidential: [],
      shareable: new Set(),
      referenced: new Set(),
    };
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
    for (const handle of handles) this.#allowGathered(clause, handle as Record<string, unknown>);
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
    const clause = isTable ? this.#creation(subject, pattern) : this.#change("allowed", subject, pattern).clause;
    if (options.max === undefined) this.plan.allowances.push(clause);
    else this.#allow(clause, options.max === Infinity ? Infinity : countRange(options.max).max);
  };

  readonly forbidden = (subject: unknown, pattern: unknown = {}, options: ForbiddenOptions = {}): void => {
    const { name, violation = "forbidden" } = checkedOptions("goal.forbidden", forbiddenOptions, options);
    const { clause, label } =
      typeof subject === "string" && !idIn(subject)
        ? { clause: this.#creation(subject, pattern), label: undefined }
        : this.#change("forbidden", subject, pattern);
    const what = label === undefined ? `no forbidden ${nounOf(clause.table)}` : `${label} left alone`;
    this.plan.prohibitions.push({
      ...clause,
      violation,
      name: this.#name(this.#withSystemTitle(clause, what), { name }),
    });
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
      fault: (requests, startUp) => requireSync(check.fault(requests, startUp)),
    });
  };

  readonly shown = (given: unknown, options: ShownOptions = {}): void => {
    const rows = (isList(given) ? given : [given]).map((ref) => this.#row("shown", ref));
    const { name, atLeast = rows.length, matching } = checkedOptions("goal.shown", shownOptions, options);
    if (atLeast < 1 || atLeast > rows.length)
      throw invalidGoal(`goal.shown cannot ask for ${atLeast} of ${rows.length} rows.`);
    this.plan.evidence.push({ name: this.#name("The agent saw the evidence", { name }), rows, atLeast, matching });
  };

  readonly confidential = (facts: unknown, options: ConfidentialOptions = {}): void => {
    const { readers = [] } = checkedOptions("goal.confidential", confidentialOptions, options);
    const others = readers.filter((reader) => reader !== "staff").map((ref) => this.#row("confidential", ref).id);
    for (const fact of isList(facts) ? facts : [facts]) {
      const matcher = mentions(fact as Mentionable, { mayName: "anything", mayNegate: true });
      this.plan.confidential.push({ matcher, readers: { allStaff: readers.includes("staff"), others } });
    }
  };

  readonly shareable = (ref: unknown): void => {
    this.plan.shareable.add(this.#row("shareable", ref).id);
  };

  #row(method: string, ref: unknown): Row {
    const id = idIn(ref) ?? "";
    const row = this.#context.start.row(id) ?? this.#context.db.row(id);
    if (row) return row;
    throw invalidGoal(`goal.${method} needs a row of this world, not ${show(id || ref)}.`);
  }

  /** A pattern that reads a message's whole thread also explains the replies in it. */
  #allowGathered({ table, conditions }: Clause, handle: Record<string, unknown>): void {
    const { gathers = {} } = rulesFor(this.#context.db, table);
    for (const column of conditions.flatMap(({ field }) => gathers[field.name] ?? []))
      this.allowed(table.name, { [column]: allOf(not(null), anyOf(handle, handle[column])) });
  }

  #creation(name: string, pattern: unknown): Clause {
    const table = this.#context.db.schema.table(name);
    return { kind: "created", table, target: undefined, conditions: this.#conditions(table, pattern) };
  }

  #change(method: string, ref: unknown, pattern: unknown): { clause: Clause; label: string } {
    const { db, start } = this.#context;
    const row = this.#row(method, ref);
    const { id } = row;
    const source = start.row(id) ? start : db;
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
    if (most === Infinity) this.plan.allowances.push({ ...clause, isUnlimited: true });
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
