import type { RowOf, Table } from "@orgworld/store";
import type { PgColumn, PgTableWithColumns } from "drizzle-orm/pg-core";
import type { PgRemoteDatabase } from "drizzle-orm/pg-proxy";
import type { vendorIds } from "../tables/vendor-ids.ts";

type SqlColumn<TableName extends string, Name extends string, Value> = PgColumn<{
  name: Name;
  tableName: TableName;
  dataType: "custom";
  columnType: "PgCustomColumn";
  data: NonNullable<Value>;
  driverParam: unknown;
  notNull: null extends Value ? false : true;
  hasDefault: false;
  isPrimaryKey: false;
  isAutoincrement: false;
  hasRuntimeDefault: false;
  enumValues: undefined;
  baseColumn: never;
  identity: undefined;
  generated: undefined;
}>;

/** Drizzle's tables by name, whose rows have the same types as a world's. */
export type SqlSchema<Tables extends Table> = {
  [Of in Tables | typeof vendorIds as Of["name"]]: PgTableWithColumns<{
    name: Of["name"];
    schema: undefined;
    dialect: "pg";
    columns: { [Name in keyof RowOf<Of> & string]: SqlColumn<Of["name"], Name, RowOf<Of>[Name]> };
  }>;
};

/** A Drizzle database that only reads. */
export type SqlDatabase<Tables extends Table> = Omit<
  PgRemoteDatabase<SqlSchema<Tables>>,
  "insert" | "update" | "delete" | "transaction"
> &
  AsyncDisposable & {
    /** This world's tables, those of your own systems included. */
    readonly tables: SqlSchema<Tables>;
    /** Ends the connection to Postgres, if there is one. */
    close(): Promise<void>;
  };
