import type { IdScheme } from "../id-scheme.ts";
import type { PersonalTable } from "../schema/column.ts";
import type { Id, Ref, Row } from "../schema/row.ts";
import type { ColumnInfo, Db, InsertOf, Members, RowOf, Table } from "../schema/schema.ts";

/** A column, a view, a set field or one key of a JSON column, as a pattern reads it. */
export interface Field {
  readonly name: string;
  readonly kind: ColumnInfo["kind"] | "view" | "set" | "key";
  /** Only for a column. */
  readonly column: ColumnInfo | undefined;
  read(db: Db, row: Row): unknown;
}

/** What a comparison may read besides the two values. */
export interface Scope {
  readonly db: Db;
  readonly now: number;
  readonly schemes: readonly IdScheme[];
  /** Replaces a reference to another expectation with its value. Anything else comes back as it is. */
  resolve(value: unknown): unknown;
  /** The world as it was just before these fields of the row were last written. */
  readonly whenWritten: (fields: readonly string[]) => Db;
}

export interface MatchContext extends Scope {
  readonly field: Field;
  readonly row: Row;
}

export type MatcherKind = "text" | "instant" | "set" | "any";

/** A test of one field, with a description for the grade. */
export interface Matcher<Kind extends MatcherKind = MatcherKind> {
  readonly matches: Kind;
  /** The values and matchers that it was made from. */
  readonly operands: readonly unknown[];
  /** Whether a set may have other members too. @internal */
  readonly isPartial?: boolean;
  /** What the text must say, in words. Rules cannot confirm it, so a judge is asked to. */
  readonly statement?: string;
  test(actual: unknown, context: MatchContext): boolean;
  /** What it expects, such as "exactly Ana and Bo". */
  describe(context: MatchContext): string;
  /** Why a value failed, where the value alone does not show it. */
  explain?(actual: unknown, context: MatchContext): string | undefined;
}

/** The value that a field will have in whichever row meets another expectation. */
export interface FieldRef<Value = unknown> {
  readonly expectation: object;
  readonly field: string;
  readonly types?: Value;
}

/** Stands for the row that meets an expectation, and each of its fields for that row's value. */
export type Handle<Of extends Table = Table> = {
  readonly [Key in keyof Readable<Of>]-?: FieldRef<Readable<Of>[Key]>;
};

/** A row, its id, or the handle of an expectation. */
export type Subject<Name extends string = string> =
  | Ref<Name>
  | { readonly id: FieldRef<Id<Name>> }
  | FieldRef<Id<Name> | null>;

type Extra<Of extends Table> = NonNullable<Of["types"]>["extra"];
type Readable<Of extends Table> = Omit<RowOf<Of>, keyof Extra<Of>> & Extra<Of>;
type TableIn<Value> = Value extends Id<infer Name> ? Name : never;
type Alike<Name extends string> = Name extends PersonalTable | "people" ? PersonalTable | "people" : Name;

type Expected<Value, Input> = [Value] extends [Members]
  ? readonly (Subject | (string & {}))[] | Matcher<"set"> | FieldRef<Members>
  : [NonNullable<Value>] extends [Id]
    ? Subject<Alike<TableIn<Value>>> | Extract<Value, null>
    : Date extends Input
      ? Input | Matcher<"instant"> | FieldRef<number | null>
      : string extends Input
        ? Input | RegExp | Matcher<"text"> | FieldRef
        : Input | FieldRef<Value | null> | ([NonNullable<Value>] extends [readonly unknown[]] ? Matcher<"set"> : never);

type InputFor<Of extends Table, Key extends keyof Readable<Of>> = Key extends keyof Extra<Of>
  ? Readable<Of>[Key]
  : Key extends keyof InsertOf<Of>
    ? Exclude<InsertOf<Of>[Key], undefined>
    : Readable<Of>[Key];

/** Such as "customFields.Severity". */
type KeyPath<Of extends Table> = {
  [Key in keyof RowOf<Of> & string]: string extends keyof NonNullable<RowOf<Of>[Key]> ? `${Key}.${string}` : never;
}[keyof RowOf<Of> & string];

/** For each field that matters: a value, a row, a matcher or a predicate. A person matches their record in any system. */
export type Pattern<Of extends Table> = {
  readonly [Key in keyof Readable<Of>]?:
    | Expected<Readable<Of>[Key], InputFor<Of, Key>>
    | Matcher<"any">
    | ((value: Readable<Of>[Key]) => boolean);
} & { readonly [Path in KeyPath<Of>]?: unknown };

export function isMatcher(value: unknown): value is Matcher {
  return typeof value === "object" && value !== null && "matches" in value && "operands" in value;
}

function isFieldRef(value: unknown): value is FieldRef {
  return typeof value === "object" && value !== null && "expectation" in value && "field" in value;
}

/** The value itself if it is a field reference, or the `id` reference of a handle. */
export function referenceIn(value: unknown): FieldRef | undefined {
  const inner = typeof value === "object" && value !== null && "id" in value ? value.id : value;
  return isFieldRef(inner) ? inner : undefined;
}
