import { choices, OrgworldError, show } from "../errors.ts";
import type { ColumnInfo, Table } from "./table.ts";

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
