import { type ColumnKind, OrgworldError, type Row, type Table } from "@orgworld/store";
import { storable } from "./values.ts";

export const SQL_TYPES: Readonly<Record<ColumnKind, string>> = {
  text: "text",
  integer: "bigint",
  number: "double precision",
  boolean: "boolean",
  instant: "timestamptz",
  date: "date",
  json: "jsonb",
  document: "jsonb",
  ref: "text",
};

/** Large enough to be quick, and small enough to take no memory to speak of. */
const BATCH_LENGTH = 512 * 1024;
const LONGEST_NAME = 63;

/** Postgres would cut a longer name short, and so lose a column's values or take two names for one. */
export function requireShortName(name: string): void {
  if (Buffer.byteLength(name) <= LONGEST_NAME) return;
  throw new OrgworldError(
    "limit",
    `The name ${JSON.stringify(name)} is too long for Postgres, which allows ${LONGEST_NAME} bytes. Shorten it.`,
  );
}

export function quotedName(name: string): string {
  requireShortName(name);
  return `"${name.replaceAll('"', '""')}"`;
}

/** It relies on `standard_conforming_strings`, which `BEGIN` sets. */
export function quotedText(text: string): string {
  return `'${text.replaceAll("'", "''")}'`;
}

/** Where tables go, and how their JSON is kept. Only `json` keeps the order of keys. */
export interface Placement {
  readonly schema: string;
  readonly json: "json" | "jsonb";
  /** How text sorts. Defaults to the database's own. */
  readonly collation?: string;
}

export function qualifiedName({ schema }: Pick<Placement, "schema">, table: string): string {
  return `${quotedName(schema)}.${quotedName(table)}`;
}

export function createTable(place: Placement, { name, columns }: Table): string {
  const define = (column: string, kind: ColumnKind, constraint: string): string => {
    const type = SQL_TYPES[kind] === "jsonb" ? place.json : SQL_TYPES[kind];
    const collation = type === "text" && place.collation ? ` COLLATE ${quotedName(place.collation)}` : "";
    return `${quotedName(column)} ${type}${collation}${constraint}`;
  };
  const others = Array.from(columns.values(), (each) => define(each.name, each.kind, each.notNull ? " NOT NULL" : ""));
  return `CREATE TABLE ${qualifiedName(place, name)} (${[define("id", "text", " PRIMARY KEY"), ...others].join(", ")})`;
}

/** They come after the rows, which is quicker and lets tables refer to each other. A key to an absent table is left out. */
export function constraints(place: Placement, tables: readonly Table[]): string[] {
  return tables.flatMap(({ name, columns, indexes }) => {
    const own = qualifiedName(place, name);
    const keys = [...columns.values()].flatMap(({ name: column, target, onDelete = "restrict" }) =>
      target !== undefined && tables.some((each) => each.name === target)
        ? `ALTER TABLE ${own} ADD FOREIGN KEY (${quotedName(column)}) REFERENCES ${qualifiedName(place, target)} ON DELETE ${onDelete.toUpperCase()}`
        : [],
    );
    // Postgres refuses to index a long text, and an agent may have written one.
    const isShort = (column: string): boolean =>
      columns.get(column)?.kind !== "text" || columns.get(column)?.values !== undefined;
    const indexed = indexes.flatMap(({ columns: list, unique }) =>
      list.every(isShort)
        ? `CREATE ${unique ? "UNIQUE " : ""}INDEX ON ${own} (${list.map(quotedName).join(", ")})`
        : isShort(list[0])
          ? `CREATE INDEX ON ${own} (${quotedName(list[0])})`
          : [],
    );
    return [...new Set(indexed), ...keys];
  });
}

/** `rows` is SQL for a JSON list, from which Postgres reads each column by its type. */
export function insertInto(place: Placement, table: Table, rows: string): string {
  const name = qualifiedName(place, table.name);
  return `INSERT INTO ${name} SELECT * FROM json_populate_recordset(NULL::${name}, ${rows})`;
}

/** JSON lists of storable rows. */
export function* batchesOf(table: Table, rows: Iterable<Row>): Generator<string> {
  let batch = "";
  for (const row of rows) {
    batch += `${batch === "" ? "[" : ","}\n${JSON.stringify(storable(table, row))}`;
    if (batch.length < BATCH_LENGTH) continue;
    yield `${batch}]`;
    batch = "";
  }
  if (batch !== "") yield `${batch}]`;
}
