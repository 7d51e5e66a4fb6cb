import type { Db } from "../db/db.ts";
import type { Column } from "./column.ts";
import type { Id, Row } from "./row.ts";

export type ColumnKind = "text" | "integer" | "number" | "boolean" | "instant" | "date" | "json" | "document" | "ref";

export interface ColumnInfo {
  readonly name: string;
  readonly kind: ColumnKind;
  readonly notNull: boolean;
  readonly values: readonly string[] | undefined;
  readonly target: string | undefined;
  readonly onDelete: string | undefined;
}

/** Rows are grouped by the first column, and sorted by the others and then by creation. */
export interface IndexInfo {
  readonly columns: readonly [string, ...string[]];
  readonly unique: boolean;
}

/** A field that goals and finders read from a link table, such as an event's attendees. */
export interface SetField<Owner = Row> {
  readonly table: string;
  /** The link table's column that refers to the owner. */
  readonly by: string;
  /** The link table's columns that say who a member is. The first that is filled counts. */
  readonly member: readonly string[];
  /** Someone who belongs without a link, such as an organiser: never missing and never extra. */
  readonly implied?: (owner: Owner, db: Db) => string | null;
}

export type Views<Of> = Record<string, (row: Of, db: Db) => string | number | boolean | null>;

export interface TableOptions<Of = Row, Computed = Views<Of>, Sets = Record<string, SetField<Of>>> {
  /** What a grade calls one row, such as "ticket". Defaults to the table's name. */
  readonly noun?: string;
  /** What a grade calls this row, such as `OPS-12`. Defaults to its first text column. */
  readonly label?: (row: Of, db: Db) => string;
  readonly unique?: readonly (readonly (keyof Of & string)[])[];
  /** Every foreign key is indexed already. */
  readonly indexes?: readonly (readonly (keyof Of & string)[])[];
  /** Columns that follow from other changes, such as `updatedAt`. They are never collateral. */
  readonly bookkeeping?: readonly (keyof Of & string)[];
  /** Columns that depend on the order of writes, such as a ticket's key. The fingerprint leaves them out. */
  readonly minted?: readonly (keyof Of & string)[];
  /** For a system that keeps what was deleted: whether this row counts as deleted. */
  readonly gone?: (row: Of) => boolean;
  /** Nobody sees such a row until later, so making one and then deleting it is harmless. */
  readonly unseen?: boolean;
  /** For a link: whether its member hears of it at once, so that adding and then removing them is collateral. */
  readonly notifies?: (row: Of) => boolean;
  /** Whether the row stands for what existed without one, such as an occurrence. A new one counts as created even if gone. */
  readonly standsIn?: (row: Of) => boolean;
  /** Computed fields for goals and finders. One with a column's name replaces that column there. */
  readonly views?: Computed;
  /** For a view that is read from several columns: those whose change a goal explains by naming the view. */
  readonly covers?: Readonly<Record<string, readonly (keyof Of & string)[]>>;
  readonly sets?: Sets;
}

/** A kind of row, from `defineTable`. */
export interface Table<Name extends string = string, Of extends Row = Row, Insert = unknown, Extra = unknown> {
  readonly types?: { row: Of; insert: Insert; extra: Extra };
  readonly name: Name;
  /** The Drizzle table, from which the rest is read. @internal */
  readonly drizzle: object;
  /** @internal */
  readonly columns: ReadonlyMap<string, ColumnInfo>;
  /** @internal */
  readonly indexes: readonly IndexInfo[];
  /** Every column with its default. @internal */
  readonly blank: Readonly<Record<string, unknown>>;
  /** @internal */
  readonly options: TableOptions;
}

/** The type of a table's rows. */
export type RowOf<Of extends Table> = NonNullable<Of["types"]>["row"];
export type InsertOf<Of extends Table> = NonNullable<Of["types"]>["insert"];
export type ChangesOf<Of extends Table> = Partial<InsertOf<Of>>;

export type Flat<Shape> = { [Key in keyof Shape]: Shape[Key] } & {};
export type Columns = Record<string, Column>;
type Types<Of extends Column> = NonNullable<Of["types"]>;
type OrNull<Of extends Column, Value> = Types<Of>["notNull"] extends true ? Value : Value | null;
type Needed<Of extends Columns> = {
  [Key in keyof Of]: Types<Of[Key]> extends { notNull: true; hasDefault: false } ? Key : never;
}[keyof Of];

export type RowFrom<Name extends string, Of extends Columns> = Flat<
  { readonly id: Id<Name> } & { readonly [Key in keyof Of]: OrNull<Of[Key], Types<Of[Key]>["value"]> }
>;

export type InsertFrom<Of extends Columns> = Flat<
  { [Key in Needed<Of>]: Types<Of[Key]>["input"] } & {
    [Key in Exclude<keyof Of, Needed<Of>>]?: OrNull<Of[Key], Types<Of[Key]>["input"]>;
  }
>;

/** The value of a set field. */
export interface Members {
  readonly listed: readonly string[];
  readonly implied: string | null;
}

export type ExtraFrom<Computed, Sets> = Flat<
  { [Key in keyof Computed]: Computed[Key] extends (...args: never[]) => infer Value ? Value : never } & {
    [Key in keyof Sets]: Members;
  }
>;
