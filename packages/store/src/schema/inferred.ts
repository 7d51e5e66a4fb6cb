import type { Column } from "./column.ts";
import type { Id } from "./row.ts";
import type { Members } from "./schema.ts";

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

export type ExtraFrom<Computed, Sets> = Flat<
  { [Key in keyof Computed]: Computed[Key] extends (...args: never[]) => infer Value ? Value : never } & {
    [Key in keyof Sets]: Members;
  }
>;
