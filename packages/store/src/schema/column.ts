import * as pg from "drizzle-orm/pg-core";
import type { Json } from "../json.ts";
import type { RichDocument } from "../text/document.ts";
import { isoInstant } from "../time/format.ts";
import type { Moment } from "../time/parse.ts";
import type { Id, Ref } from "./row.ts";

/**
 * A Drizzle column builder. It has a type of its own so that users need not type-check Drizzle's declarations,
 * and so that a column can accept more (`Input`) than it stores (`Value`).
 */
export interface Column<
  Value = unknown,
  Input = unknown,
  NotNull extends boolean = boolean,
  HasDefault extends boolean = boolean,
> {
  readonly types?: { value: Value; input: Input; notNull: NotNull; hasDefault: HasDefault };
  notNull(): Column<Value, Input, true, HasDefault>;
  default(value: Value): Column<Value, Input, NotNull, true>;
}

type Fresh<Value, Input = Value> = Column<Value, Input, false, false>;

/** The names of tables whose rows each stand for a person. A column that refers to one also takes the person. */
export type PersonalTable = `${string}Users` | "contacts";
type Target<Name extends string> = Name extends PersonalTable ? Ref<Name | "people"> : Ref<Name>;

export interface ColumnKinds {
  text(): Fresh<string>;
  oneOf<const Values extends readonly [string, ...string[]]>(...values: Values): Fresh<Values[number]>;
  integer(): Fresh<number>;
  number(): Fresh<number>;
  boolean(): Fresh<boolean>;
  /** Stored as milliseconds since 1970. */
  instant(): Fresh<number, Moment>;
  /** A calendar date such as `2026-06-01`. */
  date(): Fresh<string>;
  json<Value = Json>(): Fresh<Value>;
  /** Rich text. It also takes a plain string. */
  document(): Fresh<RichDocument, RichDocument | string>;
  /** A foreign key. By default, the row that it names cannot be deleted, but your reference to a built-in row becomes null. */
  ref<Name extends string>(table: Name, onDelete?: "restrict" | "cascade" | "set null"): Fresh<Id<Name>, Target<Name>>;
}

export const INSTANT_SQL_TYPE = "timestamptz";

const instant = pg.customType<{ data: number; driverData: string }>({
  dataType: () => INSTANT_SQL_TYPE,
  toDriver: isoInstant,
  fromDriver: (value) => new Date(value).getTime(),
});
const document = pg.customType<{ data: RichDocument }>({ dataType: () => "jsonb" });

function typed<Result extends Column>(builder: pg.PgColumnBuilderBase): Result {
  return builder as unknown as Result;
}

/** The kinds of column that a table can have. A column is nullable unless it says `.notNull()`. */
export const column: ColumnKinds = {
  text: () => typed(pg.text()),
  oneOf: (...values) => typed(pg.text({ enum: values })),
  integer: () => typed(pg.bigint({ mode: "number" })),
  number: () => typed(pg.doublePrecision()),
  boolean: () => typed(pg.boolean()),
  instant: () => typed(instant()),
  date: () => typed(pg.date()),
  json: () => typed(pg.jsonb()),
  document: () => typed(document()),
  // A foreign key needs only its target's name and key, so a stand-in lets tables refer to each other in any order.
  ref: (table, onDelete) =>
    typed(pg.text().references(() => pg.pgTable(table, { id: pg.text() }).id, onDelete && { onDelete })),
};
