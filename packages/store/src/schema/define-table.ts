import * as pg from "drizzle-orm/pg-core";
import { getTableName } from "drizzle-orm/table";
import { z } from "zod";
import { choices, OrgworldError, show } from "../errors.ts";
import { frozenJson } from "../json.ts";
import { aBoolean, aFunction, checkedDefinition, keyed, matching, mustBe } from "../options.ts";
import { INSTANT_SQL_TYPE } from "./column.ts";
import type { Columns, ExtraFrom, InsertFrom, RowFrom } from "./inferred.ts";
import type { ColumnInfo, ColumnKind, IndexInfo, SetField, Table, TableOptions, Views } from "./schema.ts";

const camelCase = matching(/^[a-z][A-Za-z0-9]*$/, 'camelCase, such as "bankAccounts"');

const builder = z.custom((given) => given instanceof pg.PgColumnBuilder, mustBe("a column, such as column.text()"));
const nameAndColumns = z.object({
  name: camelCase,
  columns: z.record(camelCase.regex(/^(?!id$)/), builder, {
    error: ({ code }) =>
      code === "invalid_key"
        ? ', but a column\'s name must be camelCase, and every table has an "id" already.'
        : mustBe("an object of columns").error,
  }),
});
const columnList = z.array(z.string(mustBe("a column's name")), mustBe("a list of columns"));
const columnLists = z.array(columnList, mustBe("a list of lists of columns"));
const tableOptions = keyed({
  noun: z.string(mustBe("text")),
  label: aFunction,
  unique: columnLists,
  indexes: columnLists,
  bookkeeping: columnList,
  minted: columnList,
  gone: aFunction,
  unseen: aBoolean,
  notifies: aFunction,
  standsIn: aFunction,
  views: z.record(z.string(), aFunction, mustBe("an object of functions")),
  covers: z.record(z.string(), columnList, mustBe("an object of lists of columns")),
  sets: z.record(z.string(), z.unknown(), mustBe("an object of set fields")),
  keys: z.record(z.string(), aFunction, mustBe("an object of functions")),
}).partial();

const KINDS: Record<string, ColumnKind> = {
  PgText: "text",
  PgBigInt53: "integer",
  PgDoublePrecision: "number",
  PgBoolean: "boolean",
  PgDateString: "date",
  PgJsonb: "json",
};

function checkDefinition(name: string, columns: Columns, options: TableOptions): void {
  const where = `defineTable(${show(name)})`;
  checkedDefinition(where, nameAndColumns, { name, columns });
  checkedDefinition(where, tableOptions, options);
  const { unique = [], indexes = [], bookkeeping = [], minted = [] } = options;
  for (const key of [...unique.flat(), ...indexes.flat(), ...bookkeeping, ...minted]) {
    if (Object.hasOwn(columns, key)) continue;
    const problem = `no column is called ${show(key)}. ${choices(key, Object.keys(columns))}`;
    throw new OrgworldError("invalid-definition", `${where}: ${problem}`);
  }
}

function drizzleTable(name: string, columns: Columns, { unique = [], indexes = [] }: TableOptions): pg.PgTable {
  const builders = { id: pg.text().primaryKey(), ...(columns as unknown as Record<string, pg.PgColumnBuilderBase>) };
  return pg.pgTable(name, builders, (built: Record<string, pg.ExtraConfigColumn>) => {
    const on = (index: typeof pg.index, keys: readonly string[]): pg.IndexBuilder =>
      index([name, ...keys].join("_")).on(...(keys.map((key) => built[key]) as [pg.ExtraConfigColumn]));
    return [...unique.map((keys) => on(pg.uniqueIndex, keys)), ...indexes.map((keys) => on(pg.index, keys))];
  });
}

type ForeignKey = ReturnType<pg.ForeignKey["reference"]> & Pick<pg.ForeignKey, "onDelete">;

function readColumn(source: pg.PgColumn, keys: readonly ForeignKey[]): ColumnInfo {
  const key = keys.find(({ columns }) => columns[0]?.name === source.name);
  const custom = source.getSQLType() === INSTANT_SQL_TYPE ? "instant" : "document";
  return {
    name: source.name,
    kind: key ? "ref" : (KINDS[source.columnType] ?? custom),
    notNull: source.notNull,
    values: source.enumValues,
    target: key && getTableName(key.foreignTable),
    onDelete: key?.onDelete === "no action" ? undefined : key?.onDelete,
  };
}

function readTable(drizzle: pg.PgTable): Pick<Table, "columns" | "indexes" | "blank"> {
  const config = pg.getTableConfig(drizzle);
  const foreignKeys = config.foreignKeys.map((key) => ({ ...key.reference(), onDelete: key.onDelete }));
  const columns = config.columns.filter(({ primary }) => !primary).map((each) => readColumn(each, foreignKeys));
  const indexes = config.indexes.map(({ config: { unique, columns: keys } }): IndexInfo => ({
    columns: keys.map((key) => (key as pg.IndexedColumn).name) as [string],
    unique,
  }));
  for (const { name, kind } of columns) {
    const isIndexed = indexes.some((index) => index.columns[0] === name);
    if (kind === "ref" && !isIndexed) indexes.push({ columns: [name], unique: false });
  }
  // JSON.parse gives an object with room for all its fields, and V8 copies such an object fastest.
  const blank = JSON.parse(`{${config.columns.map(({ name }) => `"${name}":null`).join()}}`) as Record<string, unknown>;
  for (const { name, default: value } of config.columns) blank[name] = frozenJson(value) ?? null;
  return { columns: new Map(columns.map((each) => [each.name, each])), indexes, blank };
}

/**
 * Declares a table once. Its row type, validation, constraints and indexes all follow from this.
 * @example const invoices = defineTable("invoices", { cents: column.integer().notNull() }, { noun: "invoice" });
 */
export function defineTable<
  const Name extends string,
  Of extends Columns,
  Computed extends Views<RowFrom<Name, Of>> = Record<never, never>,
  Sets extends Record<string, SetField<RowFrom<Name, Of>>> = Record<never, never>,
>(
  name: Name,
  columns: Of,
  options: TableOptions<
    RowFrom<Name, Of>,
    Computed & Views<RowFrom<Name, Of>>,
    Sets & Record<string, SetField<RowFrom<Name, Of>>>
  > = {},
): Table<Name, RowFrom<Name, Of>, InsertFrom<Of>, ExtraFrom<Computed, Sets>> {
  const general = options as unknown as TableOptions;
  checkDefinition(name, columns, general);
  const drizzle = drizzleTable(name, columns, general);
  return { name, drizzle, ...readTable(drizzle), options: general };
}
