import type { Row, Table } from "@orgworld/core";

/** An SQL engine that holds copies of a world's tables. */
export interface Backend {
  create(table: Table): Promise<void>;
  /** Deletes these rows, and then inserts those. */
  replace(table: Table, ids: readonly string[], rows: readonly Row[]): Promise<void>;
  query(statement: string, parameters: readonly unknown[]): Promise<{ names: string[]; rows: unknown[][] }>;
  close(): Promise<void>;
}
