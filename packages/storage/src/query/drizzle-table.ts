import { type ColumnKind, isoInstant, memoizeWeak, type Table } from "@orgworld/store";
import * as pg from "drizzle-orm/pg-core";
import { SQL_TYPES } from "../tables/statements.ts";

const instant = pg.customType<{ data: number; driverData: string }>({
  dataType: () => SQL_TYPES.instant,
  toDriver: isoInstant,
  fromDriver: (value) => new Date(value).getTime(),
});

type Builder = pg.PgColumnBuilderBase & { notNull(): pg.PgColumnBuilderBase };

const BUILDERS: Record<ColumnKind, (values: readonly string[] | undefined) => Builder> = {
  text: (values) => pg.text({ enum: values as [string] | undefined }),
  integer: () => pg.bigint({ mode: "number" }),
  number: () => pg.doublePrecision(),
  boolean: () => pg.boolean(),
  instant: () => instant(),
  date: () => pg.date(),
  json: () => pg.jsonb(),
  document: () => pg.customType({ dataType: () => SQL_TYPES.document })(),
  ref: () => pg.text(),
};

/** The table as Drizzle's queries name it. */
export const toDrizzleTable = memoizeWeak(({ name, columns }: Table): pg.PgTable => {
  const builders = Array.from(columns.values(), (column): [string, pg.PgColumnBuilderBase] => {
    const builder = BUILDERS[column.kind](column.values);
    return [column.name, column.notNull ? builder.notNull() : builder];
  });
  const table = pg.pgTable(name, { id: pg.text().primaryKey(), ...Object.fromEntries(builders) });
  // Drizzle would parse JSON that the driver has parsed already, and so turn the text "123" into a number.
  for (const column of pg.getTableConfig(table).columns)
    if (column.columnType === "PgJsonb") column.mapFromDriverValue = (value) => value;
  return table;
});
