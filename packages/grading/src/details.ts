import { noise, type NoiseKind } from "@orgworld/core";
import {
  type Condition,
  type Db,
  describeValue,
  findField,
  idIn,
  isMatcher,
  labelOf,
  labelOfRow,
  type MatchContext,
  nounOf,
  sameValue,
} from "@orgworld/store";
import type { AgentChange } from "./changes.ts";
import type { Assignment, ClauseMatcher, Unexplained } from "./clause-matcher.ts";
import type { AnswerCheck, Expectation } from "./plan.ts";

const LOOKALIKE_LABELS: Partial<Record<NoiseKind, string>> = {
  duplicates: "a near-duplicate",
  namesakes: "a namesake",
};

/** Writes the details of a grade, with names rather than ids, and expected values beside actual ones. */
export class DetailWriter {
  readonly #matcher: ClauseMatcher;
  readonly #db: Db;
  readonly #assignment: Assignment;

  constructor(matcher: ClauseMatcher, assignment: Assignment) {
    this.#matcher = matcher;
    this.#db = matcher.state.store;
    this.#assignment = assignment;
  }

  mismatch(expected: unknown, actual: unknown, context: MatchContext): string {
    const { name } = context.field;
    const unmet = this.#matcher.unmetReference(expected, this.#assignment);
    if (unmet) return `${name}: cannot be right, because it depends on a missing ${nounOf(unmet.table)}`;
    const reason = isMatcher(expected) ? expected.explain?.(actual, context) : this.#lookalikeNote(actual);
    const found = `${name}: expected ${describeValue(expected, context)}; found ${describeValue(actual, context)}`;
    return reason ? `${found} (${reason})` : found;
  }

  wrongAnswer(check: AnswerCheck): string {
    const given = this.#matcher.answerTo(check);
    const context = this.#matcher.answerContext(this.#assignment);
    if (given !== null) return this.mismatch(check.expected, given, context);
    const { answer } = this.#matcher;
    const silence = answer === null ? "The grader was given no reply." : "There was no reply.";
    const lack = answer?.trim() ? `The reply has no line with "${check.after}".` : silence;
    return `${lack}\n${this.#wanted({ field: context.field, expected: check.expected })}`;
  }

  met(change: AgentChange): string {
    const edits = change.edited.map((column) => this.#edit(change, column));
    return [this.#label(change), ...edits].join(change.kind === "updated" ? ", " : "");
  }

  nearMiss(expectation: Expectation, change: AgentChange): string {
    const lines = this.#matcher
      .failures(expectation, change, this.#assignment)
      .map(({ field, expected }) =>
        this.mismatch(
          expected,
          this.#matcher.read(change, field),
          this.#matcher.context(change, field, this.#assignment),
        ),
      );
    if (lines.length === 0) return this.missing(expectation, []);
    return [this.#label(change), ...lines].join("\n");
  }

  missing({ kind, table, target = "company:1", conditions }: Expectation, changes: readonly AgentChange[]): string {
    const isDeleted = changes.some((change) => change.id === target && change.kind === "deleted");
    const what = {
      created: `No ${changes.some((change) => change.table === table && change.kind === "created") ? "further " : ""}${nounOf(table)} was created.`,
      updated: isDeleted
        ? `The ${nounOf(table)} was deleted instead.`
        : `The agent did not make this change to ${labelOf(this.#db, target)}.`,
      deleted: `${labelOf(this.#db, target)} was not deleted.`,
    }[kind];
    return [what, ...conditions.map((condition) => this.#wanted(condition))].join("\n");
  }

  collateral({ change, columns, reason }: Unexplained): string {
    const lookalikeNote = change.before && this.#lookalikeNote(change.id);
    const what = `${nounOf(change.table)} ${this.#label(change)}${lookalikeNote ? ` (${lookalikeNote})` : ""}`;
    if (reason) return `${change.before ? "changed" : "created"} ${what}: ${reason}`;
    switch (change.kind) {
      case "created":
        return this.#isRepeat(change) ? `created a duplicate ${what}` : `created ${what}`;
      case "updated":
        return `changed ${what}: ${columns.map((column) => this.#edit(change, column)).join(", ")}`;
      case "deleted":
        return `deleted ${what}`;
      case "undone":
        return `created and then deleted ${what}`;
    }
  }

  /** The same, after the name of the system. */
  inSystem(unexplained: Unexplained): string {
    return `${this.#db.schema.titleOf(unexplained.change.table)}: ${this.collateral(unexplained)}`;
  }

  /** If the generator made this row as a duplicate or a namesake, says of which row. */
  #lookalikeNote(value: unknown): string | undefined {
    const pieces = this.#db.where(noise, { subject: idIn(value) ?? "" });
    const piece = pieces.find(({ kind, original }) => original && LOOKALIKE_LABELS[kind]);
    return piece && `${LOOKALIKE_LABELS[piece.kind]} of ${labelOf(this.#db, piece.original ?? "")}`;
  }

  #label(change: AgentChange): string {
    return labelOfRow(this.#db, change.row);
  }

  #wanted({ field, expected }: Condition): string {
    const unmet = this.#matcher.unmetReference(expected, this.#assignment);
    const context = { ...this.#matcher.answerContext(this.#assignment), field };
    return `${field.name}: expected ${unmet ? `to agree with the missing ${nounOf(unmet.table)}` : describeValue(expected, context)}`;
  }

  #edit(change: AgentChange, column: string): string {
    const field = findField(change.table, column);
    const context = this.#matcher.context(change, field, this.#assignment);
    const from = change.before && field.read(this.#matcher.plan.start, change.before);
    const to = this.#matcher.read(change, field);
    if (sameValue(from, to)) return `${column} changed and then changed back`;
    return `${column} from ${describeValue(from, context)} to ${describeValue(to, context)}`;
  }

  #isRepeat(change: AgentChange): boolean {
    return this.#matcher.plan.expectations.some(
      (expectation) =>
        this.#assignment.has(expectation) &&
        this.#matcher.isCandidate(expectation, change) &&
        this.#matcher.failureCount(expectation, change, this.#assignment) === 0,
    );
  }
}
