import type { WorldState } from "@orgworld/runtime";
import type { IMemoryDb } from "pg-mem";
import { loadPgMem } from "./optional.ts";
import { createTable } from "./tables/statements.ts";
import { storable } from "./tables/values.ts";
import { rowsOfTable, withVendorIds } from "./tables/vendor-ids.ts";

export async function createPgMem({ store, schemes }: WorldState): Promise<IMemoryDb> {
  // Read before the first await, so that it is the world as it was at the call.
  const copies = withVendorIds(store.schema.tables).map(
    (table) => [table, [...rowsOfTable(store, schemes, table)]] as const,
  );
  const db = (await loadPgMem()).newDb();
  for (const [table, rows] of copies) {
    db.public.none(createTable({ schema: "public", json: "jsonb" }, table));
    const times = [...table.columns.values()].filter(({ kind }) => kind === "instant" || kind === "date");
    const target = db.public.getTable(table.name);
    for (const row of rows) {
      const values = storable(table, row);
      for (const { name } of times) if (typeof values[name] === "string") values[name] = new Date(values[name]);
      target.insert(values);
    }
  }
  return db;
}
