// A table's computed fields read a `Db`, which has a `Schema` of tables, so the three share a file.
import { choices, OrgworldError, show } from "../errors.ts";
import type { Ref, Row } from "./row.ts";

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

/** The value of a set field. */
export interface Members {
  readonly listed: readonly string[];
  readonly implied: string | null;
}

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

/** Tables that are shown together, under one system's title. */
export interface TableGroup {
  readonly title: string;
  readonly tables: readonly Table[];
  /** Of a user's system. */
  readonly isOwn?: boolean;
}

export interface Referrer {
  readonly table: Table;
  readonly column: ColumnInfo;
  /** From a user's table to a built-in one, whose vendor knows nothing of it. */
  readonly isFromOutside: boolean;
}

/** A link table's place in its owner's set field. */
export interface PartOf {
  readonly by: string;
  readonly field: string;
}

/** All the tables of one world, checked against each other. */
export class Schema {
  readonly tables: readonly Table[];
  readonly #byName = new Map<string, Table>();
  readonly #titles = new Map<Table, string>();
  readonly #referrers = new Map<string, Referrer[]>();
  readonly #parts = new Map<string, PartOf>();

  constructor(groups: readonly TableGroup[]) {
    this.tables = groups.flatMap(({ tables }) => tables);
    for (const { title, tables } of groups) {
      for (const table of tables) {
        if (this.#byName.has(table.name)) {
          throw new OrgworldError(
            "invalid-definition",
            `Two tables are called "${table.name}". Rename the one in ${title}.`,
          );
        }
        this.#byName.set(table.name, table);
        this.#titles.set(table, title);
        this.#referrers.set(table.name, []);
      }
    }
    const own = new Set(groups.flatMap(({ tables, isOwn }) => (isOwn ? tables : [])));
    for (const table of this.tables) this.#link(table, own);
  }

  #link(table: Table, own: ReadonlySet<Table>): void {
    const requireTable = (field: string, name: string): void => {
      if (this.#byName.has(name)) return;
      const problem = `${table.name}.${field} refers to the table ${show(name)}, which this world lacks.`;
      throw new OrgworldError("invalid-definition", `${problem} ${choices(name, [...this.#byName.keys()])}`);
    };
    for (const column of table.columns.values()) {
      if (column.target === undefined) continue;
      requireTable(column.name, column.target);
      const isFromOutside = own.has(table) && !own.has(this.table(column.target));
      this.#referrers.get(column.target)?.push({ table, column, isFromOutside });
    }
    for (const [field, set] of Object.entries(table.options.sets ?? {})) {
      requireTable(field, set.table);
      this.#parts.set(set.table, { by: set.by, field });
    }
  }

  find(name: string): Table | undefined {
    return this.#byName.get(name);
  }

  table(name: string): Table {
    const table = this.#byName.get(name);
    if (table) return table;
    throw new OrgworldError(
      "not-found",
      `No table is called ${show(name)}. ${choices(name, [...this.#byName.keys()])}`,
    );
  }

  titleOf(table: Table): string {
    return this.#titles.get(table) ?? table.name;
  }

  referrersOf(table: Table): readonly Referrer[] {
    return this.#referrers.get(table.name) ?? [];
  }

  partOf(table: Table): PartOf | undefined {
    return this.#parts.get(table.name);
  }
}
