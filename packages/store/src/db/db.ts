import type { Id, Ref, Row } from "../schema/row.ts";
import type { Schema } from "../schema/schema.ts";
import type { ChangesOf, InsertOf, RowOf, Table } from "../schema/table.ts";

/** Bounds on an index's second column. Both are included. */
export interface Range {
  readonly from?: string | number | undefined;
  readonly to?: string | number | undefined;
  readonly reverse?: boolean;
}

/** Reads a world's rows. Rows are frozen, so they are safe to keep. */
export interface Db {
  /** @internal */
  readonly schema: Schema;
  /** Head office's zone, in which times without an offset are read. */
  readonly timeZone: string;
  /** The row with this id, in whichever table. */
  row(id: string): Row | undefined;
  /** The row's current version. Throws if there is none. */
  get<Of extends Table>(table: Of, ref: Ref<Of["name"]>): RowOf<Of>;
  /** Every row, in order of creation. */
  all<Of extends Table>(table: Of): RowOf<Of>[];
  /** The rows with exactly these stored values, in order of creation. Uses an index if there is one. */
  where<Of extends Table>(table: Of, values: Partial<RowOf<Of>>): RowOf<Of>[];
  /** The first of `where`. */
  find<Of extends Table>(table: Of, values: Partial<RowOf<Of>>): RowOf<Of> | undefined;
  /** Walks the rows whose first index column is `key`, in the order of the second. Do not write while walking. */
  scan<Of extends Table>(
    table: Of,
    index: readonly [keyof RowOf<Of>, keyof RowOf<Of>],
    key: unknown,
    range?: Range,
  ): Iterable<RowOf<Of>>;
}

/** `"agent"` writes through an API, `"setup"` through a test's own calls, and `"world"` by itself. */
export type Source = "agent" | "setup" | "world";

export interface Author {
  readonly actor: Id<"people"> | null;
  readonly source: Source;
  /** Milliseconds since 1970. */
  readonly at: number;
}

/** Reads and writes inside one commit, which lands whole or not at all. */
export interface Tx extends Db, Author {
  /** The number of the commit, or of its current step. The clock is frozen, so this orders writes. */
  readonly sequence: number;
  insert<Of extends Table>(table: Of, values: InsertOf<Of>): RowOf<Of>;
  /** A value that is `undefined` is left as it is. Changing nothing writes nothing. */
  update<Of extends Table>(table: Of, ref: Ref<Of["name"]>, changes: ChangesOf<Of>): RowOf<Of>;
  delete<Of extends Table>(table: Of, ref: Ref<Of["name"]>): RowOf<Of>;
  /** The next value of a named counter, from 1. Deleting a row never gives its number back. */
  next(counter: string): number;
  /** Marks writes that merely follow from another, such as a changelog row. They are never collateral. */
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
