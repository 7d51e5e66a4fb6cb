import type { Id, Ref, Row } from "../schema/row.ts";
import type { ChangesOf, Db, InsertOf, RowOf, Table } from "../schema/schema.ts";

/** `"agent"` writes through an API, `"setup"` through a test's own calls, and `"world"` by itself. */
export type Source = "agent" | "setup" | "world";

export interface Author {
  readonly actor: Id<"people"> | null;
  readonly source: Source;
  /** Milliseconds since 1970. */
  readonly at: number;
}

/** Reads and writes inside one commit, which is atomic. */
export interface Tx extends Db, Author {
  /** The number of the commit, or of its current step. The clock is frozen, so this orders writes. */
  readonly sequence: number;
  insert<Of extends Table>(table: Of, values: InsertOf<Of>): RowOf<Of>;
  /** A value that is `undefined` is left as it is. Changing nothing writes nothing. */
  update<Of extends Table>(table: Of, ref: Ref<Of["name"]>, changes: ChangesOf<Of>): RowOf<Of>;
  delete<Of extends Table>(table: Of, ref: Ref<Of["name"]>): RowOf<Of>;
  /** The next value of a named counter, from 1. Deleting a row never gives its number back. */
  next(counter: string): number;
  /**
   * Marks writes as side effects of another write, such as a changelog row. A goal need not name them.
   * @example db.incidentally(() => db.insert(auditLog, { invoice, action: "paid" }));
   */
  incidentally<Result>(write: () => Result): Result;
  /** One part of a batch. If it throws, its writes alone are undone; what follows it gets the next sequence number. */
  step<Result>(work: () => Result): Result;
}

/** A row that was created (no `before`), updated or deleted (no `after`). */
export interface Change {
  readonly table: string;
  readonly id: Id;
  readonly before: Row | null;
  readonly after: Row | null;
}

/** One write, with who made it and through what. */
export interface JournalEntry extends Change, Author {
  /** Writes of one call, or of one part of a batch, share it. */
  readonly sequence: number;
  readonly incidental: boolean;
}
