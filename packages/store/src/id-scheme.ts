import { isPersonal } from "./db/values.ts";
import { OrgworldError } from "./errors.ts";
import { type Row, tableNameOf } from "./schema/row.ts";
import type { Db, RowOf, Table } from "./schema/schema.ts";

/** How one system's API names the rows of one table. */
export interface IdFormat<Of extends Table = Table> {
  readonly table: Of;
  format(db: Db, row: RowOf<Of>): string;
  parse(db: Db, text: string): RowOf<Of> | undefined;
  /** The words by which text may cite the row. Defaults to its id. */
  citations?(db: Db, row: RowOf<Of>): readonly string[];
}

export interface IdScheme {
  readonly system: string;
  readonly formats: readonly IdFormat[];
}

/** A format whose id spells out the row's number. Formatting again rejects every other spelling. */
export function derivedFormat<Of extends Table>(
  table: Of,
  format: (db: Db, row: RowOf<Of>) => string,
  ordinalIn: (db: Db, text: string) => number,
): IdFormat<Of> {
  return {
    table,
    format,
    parse(db, text) {
      const row = db.row(`${table.name}:${ordinalIn(db, text)}`);
      return row && format(db, row) === text ? row : undefined;
    },
  };
}

/** The person that a row is or stands for. */
export function personBehind(db: Db, row: Row): Row | undefined {
  const name = tableNameOf(row.id);
  if (name === "people") return row;
  return isPersonal(db.schema.table(name)) && typeof row.person === "string" ? db.row(row.person) : undefined;
}

export function idsOf(db: Db, schemes: readonly IdScheme[], row: Row): Record<string, string> {
  const person = personBehind(db, row);
  const recordIn = (table: Table): Row | undefined => {
    if (table.name === tableNameOf(row.id)) return row;
    if (!person || table.name === "people") return person;
    if (!isPersonal(table)) return undefined;
    return db.where(table, { person: person.id }).find((record) => !table.options.gone?.(record));
  };
  const ids: Record<string, string> = {};
  for (const { system, formats } of schemes) {
    for (const format of formats) {
      const record = recordIn(format.table);
      if (record && (record === row || !Object.hasOwn(ids, system))) ids[system] = format.format(db, record);
    }
  }
  return ids;
}

/** Every row that an id may name. Jira numbers each kind of thing separately, so there can be several. */
export function recordsWithId(db: Db, schemes: readonly IdScheme[], text: string): Row[] {
  return schemes.flatMap(({ formats }) => formats.flatMap((format) => format.parse(db, text) ?? []));
}

export function ambiguousId(text: string, advice: string): OrgworldError {
  return new OrgworldError("invalid-value", `"${text}" names more than one row. ${advice}`);
}
