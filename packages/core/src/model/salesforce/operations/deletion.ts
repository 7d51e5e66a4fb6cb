import {
  type Db,
  labelOf,
  OrgworldError,
  type Ref,
  type Row,
  type RowOf,
  type Table,
  tableNameOf,
  type Tx,
} from "@orgworld/store";
import { accounts, type Case, cases, contacts, opportunities } from "../tables.ts";
import { lookupsTo, recordsWithCustomValue } from "./custom-fields.ts";
import {
  CHILD_TABLES,
  liveRows,
  RECORD_TABLES,
  type SalesforceRecordTable,
  saveDerived,
  saveRecord,
  tableAmong,
} from "./records.ts";

/** Whether deleting the record that this column names cascades to this table. Otherwise the column is emptied. */
export function isDeletedWith(table: Table, column: string): boolean {
  const isSale = table === contacts || table === opportunities;
  return isSale ? column === "account" : (CHILD_TABLES as Table[]).includes(table);
}

/** The cases that keep an account or a contact from being deleted. */
export function blockingCases(db: Db, record: Row): Case[] {
  const table = tableNameOf(record.id);
  if (table === contacts.name) return liveRows(db, cases, "contact", record.id);
  if (table !== accounts.name) return [];
  const ofContacts = liveRows(db, contacts, "account", record.id).flatMap((contact) => blockingCases(db, contact));
  return [...new Set([...liveRows(db, cases, "account", record.id), ...ofContacts])];
}

function moveToRecycleBin(tx: Tx, table: Table, ref: Ref): Row {
  const record = saveRecord(tx, table, ref, { deleted: true });
  tx.incidentally(() => {
    for (const { table: other, column } of tx.schema.referrersOf(table)) {
      if (!(RECORD_TABLES as Table[]).includes(other)) continue;
      for (const referrer of liveRows(tx, other, column.name, record.id)) {
        if (isDeletedWith(other, column.name)) moveToRecycleBin(tx, other, referrer);
        else saveDerived(tx, other, referrer, { [column.name]: null });
      }
    }
    for (const field of lookupsTo(tx, table.name)) {
      for (const { id } of recordsWithCustomValue(tx, field, record.id)) {
        saveRecord(tx, tx.schema.table(tableNameOf(id)), id, { custom: { [field.name]: null } });
      }
    }
  });
  return record;
}

/** Moves a record to the recycle bin, with the records that depend on it. */
export function deleteRecord(tx: Tx, ref: Ref<SalesforceRecordTable["name"]>): RowOf<SalesforceRecordTable> {
  const table = tableAmong("deleteRecord", ref, RECORD_TABLES);
  const record = tx.get(table, ref);
  const [holder] = blockingCases(tx, record);
  if (holder) {
    throw new OrgworldError("constraint", `Cannot delete ${labelOf(tx, record.id)}: it has the case ${holder.number}.`);
  }
  return moveToRecycleBin(tx, table, record) as RowOf<SalesforceRecordTable>;
}
