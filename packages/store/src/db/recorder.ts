import { memoizeWeak } from "../memoize.ts";
import { idOf, type Ref, type Row, tableNameOf } from "../schema/row.ts";
import type { Db, DerivedIndex, Range, RowOf, Schema, Table } from "../schema/schema.ts";
import type { WordPattern } from "../text/words.ts";

/** One read, with what it found. */
export interface Read {
  readonly table: string;
  readonly version: object;
  readonly repeat: (db: Db) => readonly (Row | undefined)[];
  /** A number for each version of a row. The rows themselves would stay in memory after their fork has gone. */
  readonly found: readonly number[];
}

let lastNumber = 0;
const numberOfRow = memoizeWeak((_row: Row) => ++lastNumber);

function numberOf(row: Row | undefined): number {
  return row ? numberOfRow(row) : 0;
}

/** Whether the read would find the same rows in this world. Rows are frozen, so it compares them by identity. */
export function findsTheSame(db: Db, { table, version, repeat, found }: Read): boolean {
  if (version === db.versionOf(table)) return true;
  const rows = repeat(db);
  return rows.length === found.length && rows.every((row, index) => numberOf(row) === found[index]);
}

/** Notes each read that goes through it, so that what was made from the rows can be used while they stay the same. */
export class Recorder implements Db {
  readonly schema: Schema;
  readonly timeZone: string;
  readonly reads: Read[] = [];
  readonly #db: Db;
  readonly #ids = new Set<string>();

  constructor(db: Db) {
    this.schema = db.schema;
    this.timeZone = db.timeZone;
    this.#db = db;
  }

  #note(table: string, repeat: Read["repeat"]): (Row | undefined)[] {
    const found = repeat(this.#db);
    this.reads.push({ table, version: this.#db.versionOf(table), repeat, found: found.map(numberOf) });
    return found.slice();
  }

  row(id: string): Row | undefined {
    if (this.#ids.has(id)) return this.#db.row(id);
    this.#ids.add(id);
    return this.#note(tableNameOf(id), (db) => [db.row(id)])[0];
  }

  get<Of extends Table>(table: Of, ref: Ref<Of["name"]>): RowOf<Of> {
    if (!this.#ids.has(idOf(ref))) this.row(idOf(ref));
    return this.#db.get(table, ref);
  }

  all<Of extends Table>(table: Of): RowOf<Of>[] {
    return this.#note(table.name, (db) => db.all(table)) as RowOf<Of>[];
  }

  where<Of extends Table>(table: Of, values: Partial<RowOf<Of>>): RowOf<Of>[] {
    return this.#note(table.name, (db) => db.where(table, values)) as RowOf<Of>[];
  }

  find<Of extends Table>(table: Of, values: Partial<RowOf<Of>>): RowOf<Of> | undefined {
    return this.where(table, values)[0];
  }

  lookUp<Of extends Table>(index: DerivedIndex<Of>, key: unknown): RowOf<Of>[] {
    return this.#note(index.table.name, (db) => db.lookUp(index, key)) as RowOf<Of>[];
  }

  candidates<Of extends Table>(index: DerivedIndex<Of>, pattern: WordPattern): RowOf<Of>[] {
    return this.#note(index.table.name, (db) => db.candidates(index, pattern)) as RowOf<Of>[];
  }

  versionOf(table: string): object {
    return this.#db.versionOf(table);
  }

  scan<Of extends Table>(
    table: Of,
    index: readonly [keyof RowOf<Of>, keyof RowOf<Of>],
    key: unknown,
    range?: Range,
  ): RowOf<Of>[] {
    return this.#note(table.name, (db) => [...db.scan(table, index, key, range)]) as RowOf<Of>[];
  }
}
