import type { WorldState } from "@orgworld/runtime";
import {
  type Condition,
  type Db,
  type Field,
  findField,
  isExpected,
  type MatchContext,
  referenceIn,
  sameValue,
  type Scope,
} from "@orgworld/store";
import type { AgentChange } from "./changes.ts";
import { type AnswerCheck, type Clause, type Expectation, type Plan, referencesIn } from "./plan.ts";
import { textAfterLabel } from "./text/labels.ts";

/** The change that is matched to each expectation. An expectation without one is absent. */
export type Assignment = ReadonlyMap<Expectation, AgentChange>;

/** A change that nothing in the goal explains; for an update, in these columns. */
export interface Unexplained {
  readonly change: AgentChange;
  readonly columns: readonly string[];
}

const ANSWER: Field = { name: "answer", kind: "text", column: undefined, read: () => null };

/** Links that notified a member and were then removed, such as an invitation that was withdrawn. */
function withdrawnLinks({ table, parts }: AgentChange, fields?: ReadonlySet<string>): Unexplained[] {
  const memberOf = ({ field, change }: AgentChange["parts"][number]): string =>
    JSON.stringify([field, table.options.sets?.[field]?.member.map((column) => change.row[column])]);
  const genuine = new Set(parts.filter(({ change }) => change.kind !== "undone").map(memberOf));
  return parts
    .filter(({ field, change }) => (fields?.has(field) ?? true) && change.table.options.notifies?.(change.row))
    .filter((part) => !genuine.has(memberOf(part)))
    .map(({ change }) => ({ change, columns: [] }));
}

/** Matches changes against a goal's clauses. The search and the report both ask it, so they cannot disagree. */
export class ClauseMatcher {
  readonly plan: Plan;
  readonly state: WorldState;
  readonly changes: readonly AgentChange[];
  readonly answer: string | null;
  readonly #lastForeignWrite: number;
  readonly #past = new Map<number, Db>();

  constructor(plan: Plan, state: WorldState, changes: readonly AgentChange[], answer: string | null) {
    this.plan = plan;
    this.state = state;
    this.changes = changes;
    this.answer = answer;
    this.#lastForeignWrite = state.store.journal().findLast(({ source }) => source !== "agent")?.sequence ?? 0;
  }

  isCandidate({ kind, table, target }: Clause, change: AgentChange): boolean {
    return change.table === table && change.kind === kind && (target === undefined || target === change.id);
  }

  /** A field's value as the agent left it, whatever others did afterwards. */
  read(change: AgentChange, field: Field): unknown {
    const lastWrite = Math.max(0, ...change.written.values());
    return field.read(this.#lastForeignWrite > lastWrite ? this.#before(lastWrite + 1) : this.state.store, change.row);
  }

  scope(assignment: Assignment, change?: AgentChange): Scope {
    return {
      db: this.state.store,
      now: this.state.now,
      schemes: this.state.schemes,
      resolve: (value) => {
        const reference = referenceIn(value);
        const source = reference && assignment.get(reference.expectation as Expectation);
        return reference && source ? this.read(source, findField(source.table, reference.field)) : value;
      },
      whenWritten: (fields) => {
        const written = fields.flatMap((field) => change?.written.get(field) ?? []);
        return written.length > 0 ? this.#before(Math.max(...written)) : this.state.store;
      },
    };
  }

  context(change: AgentChange, field: Field, assignment: Assignment): MatchContext {
    return { ...this.scope(assignment, change), field, row: change.row };
  }

  /** An expectation that the value refers to and that has no matching change. */
  unmetReference(expected: unknown, assignment: Assignment): Expectation | undefined {
    return (referencesIn(expected) as Expectation[]).find((expectation) => !assignment.has(expectation));
  }

  failures(clause: Clause, change: AgentChange, assignment: Assignment): Condition[] {
    return clause.conditions.filter(
      ({ field, expected }) =>
        this.unmetReference(expected, assignment) !== undefined ||
        !isExpected(expected, this.read(change, field), this.context(change, field, assignment)),
    );
  }

  /** Whether an update left every field that the clause names as it was, so that it does not count as done. */
  changesNothing({ kind, conditions }: Clause, change: AgentChange): boolean {
    const { before, row, written } = change;
    if (kind !== "updated" || !before) return false;
    return !conditions.some(({ field }) =>
      field.kind === "set"
        ? written.has(field.name)
        : !sameValue(field.read(this.state.store, before), field.read(this.state.store, row)),
    );
  }

  /** How many conditions the change fails. An update that changed nothing counts as one. */
  failureCount(clause: Clause, change: AgentChange, assignment: Assignment): number {
    return this.failures(clause, change, assignment).length || Number(this.changesNothing(clause, change));
  }

  /** What is left to explain of a change and its parts, if it is matched to `expectation`. */
  unexplained(change: AgentChange, expectation: Expectation | undefined, assignment: Assignment): Unexplained[] {
    const allowances = this.plan.allowances.filter(
      (allowance) =>
        this.isCandidate(allowance, change.kind === "undone" ? { ...change, kind: "created" } : change) &&
        this.failures(allowance, change, assignment).length === 0,
    );
    const clauses = expectation ? [expectation, ...allowances] : allowances;
    // Explaining a created or deleted row also explains its link rows.
    if (change.kind !== "updated") return clauses.length > 0 ? withdrawnLinks(change) : [{ change, columns: [] }];

    const named = new Set(clauses.flatMap(({ conditions }) => conditions.map(({ field }) => field.name)));
    const covered = [...named].flatMap((name) => change.table.options.covers?.[name] ?? []);
    const columns = change.edited.filter((column) => !named.has(column) && !covered.includes(column));
    const assigned = new Set(change.parts.length > 0 ? assignment.values() : []);
    const parts = change.parts
      .filter((part) => !named.has(part.field) && !assigned.has(part.change))
      .flatMap((part) => this.unexplained(part.change, undefined, assignment));
    return [...(columns.length > 0 ? [{ change, columns }] : []), ...parts, ...withdrawnLinks(change, named)];
  }

  collateral(assignment: Assignment): Unexplained[] {
    const expectations = new Map([...assignment].map(([expectation, change]) => [change, expectation]));
    return this.changes.flatMap((change) =>
      change.isPart ? [] : this.unexplained(change, expectations.get(change), assignment),
    );
  }

  answerContext(assignment: Assignment): MatchContext {
    return { ...this.scope(assignment), field: ANSWER, row: { id: "answer:1" } };
  }

  /** The part of the reply that a check judges. Several lines with its label count as one. */
  answerTo({ after }: AnswerCheck): string | null {
    if (after === undefined || this.answer === null) return this.answer?.trim() || null;
    return textAfterLabel(this.answer, after).join("; ") || null;
  }

  wrongAnswers(assignment: Assignment): AnswerCheck[] {
    return this.plan.answers.filter((check) => {
      const { expected } = check;
      const given = this.answerTo(check);
      if (given === null) return !check.isOptional;
      return (
        this.unmetReference(expected, assignment) !== undefined ||
        !isExpected(expected, given, this.answerContext(assignment))
      );
    });
  }

  /** The changes that a prohibition forbids. One that was undone later counts too. */
  forbiddenChanges(prohibition: Clause, assignment: Assignment): AgentChange[] {
    const { table, target } = prohibition;
    return this.changes.filter((change) => {
      const isTouched = change.kind !== "updated" || change.edited.length + change.parts.length > 0;
      const isAbout =
        target === undefined ? change.table === table && !change.before : change.id === target && isTouched;
      return isAbout && this.failures(prohibition, change, assignment).length === 0;
    });
  }

  #before(sequence: number): Db {
    let db = this.#past.get(sequence);
    if (!db) this.#past.set(sequence, (db = this.state.store.before(sequence)));
    return db;
  }
}
