import { column, type Db, defineTable, type IdScheme, personBehind, type Row, type Table } from "@orgworld/store";

/** What each system's API calls each row. It follows from the other tables, and no world stores it. */
export const vendorIds = defineTable("vendorIds", {
  system: column.text().notNull(),
  vendorId: column.text().notNull(),
  /** The id of the row, in whichever table. */
  row: column.text().notNull(),
  /** Whom the row stands for, which ties one person's ids together. */
  person: column.ref("people"),
});

/** A user's own table of that name wins. */
export function withVendorIds(tables: readonly Table[]): readonly Table[] {
  return tables.some(({ name }) => name === vendorIds.name) ? tables : [...tables, vendorIds];
}

function* vendorIdsIn(db: Db, schemes: readonly IdScheme[]): Generator<Row> {
  let count = 0;
  for (const { system, formats } of schemes) {
    for (const format of formats) {
      for (const row of db.all(format.table)) {
        const person = personBehind(db, row)?.id ?? null;
        yield { id: `vendorIds:${++count}`, system, vendorId: format.format(db, row), row: row.id, person };
      }
    }
  }
}

export function rowsOfTable(db: Db, schemes: readonly IdScheme[], table: Table): Iterable<Row> {
  return table === vendorIds ? vendorIdsIn(db, schemes) : db.all(table);
}
