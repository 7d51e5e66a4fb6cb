import { fullName, KEY_PREFIXES } from "@orgworld/core";
import { type Row, SECOND, type Table, tableNameOf, type Tx } from "@orgworld/store";
import type { Columns, Draft, Field, FieldType, SObject, Value } from "./model.ts";

type Details = Partial<Omit<Field, "name" | "type">>;
type Stored = Details & { readonly column?: string };

export const READ_ONLY = { writable: "never" } as const;
const SYSTEM = { writable: "never", defaulted: true, filled: true } as const;
const LENGTHS: Partial<Record<FieldType, number>> = { phone: 40, email: 80, url: 255, picklist: 255, combobox: 255 };

function defaultLabel(name: string): string {
  return name.replace(/(?<=[a-z])(?=[A-Z])/g, " ").replace(/\bId$/, "ID");
}

function defaultColumn(name: string): string {
  return name.charAt(0).toLowerCase() + name.slice(1).replace(/Id$/, "");
}

export type ObjectDetails = Pick<SObject, "table" | "fields" | "update"> &
  Partial<SObject> & { readonly idLabel?: string };

/** A standard object, with its `Id` first. By default it is searchable, and its labels follow from its name. */
export function standardObject(name: keyof typeof KEY_PREFIXES, { idLabel, ...details }: ObjectDetails): SObject {
  const label = defaultLabel(name);
  const fields = [idField(idLabel ?? `${label} ID`), ...details.fields];
  return { name, label, plural: `${label}s`, prefix: KEY_PREFIXES[name], searchable: true, ...details, fields };
}

/** A field with no column of its own. It is read-only unless `details` says otherwise. */
export function computed<Of>(
  name: string,
  type: FieldType,
  read: (db: Tx, row: Of) => Value,
  details: Details = {},
): Field {
  const basics = { name, type, label: defaultLabel(name), length: LENGTHS[type], defaulted: type === "boolean" };
  return { ...basics, read: read as Field["read"], writable: "never", ...details };
}

/** A field that is one column, which by default has its name: `billingCity` for `BillingCity`. */
export function stored(
  name: string,
  type: FieldType,
  { column = defaultColumn(name), ...details }: Stored = {},
): Field {
  const read = (_db: Tx, row: Row): Value => {
    const value = row[column] as Value;
    // Salesforce keeps no fraction of a second, and a query for the time that it showed must find the row.
    return type === "datetime" && value !== null ? Math.floor(Number(value) / SECOND) * SECOND : value;
  };
  return computed(name, type, read, { writable: "always", write: (value) => ({ [column]: value }), ...details });
}

export function text(name: string, length: number, details: Stored = {}): Field {
  return stored(name, "string", { length, ...details });
}

export function picklist(name: string, values: readonly string[], details: Stored = {}): Field {
  return stored(name, "picklist", { values, defaulted: details.defaultValue !== undefined, ...details });
}

export function indexOn(table: Table, column: string): NonNullable<Field["find"]> {
  return (db, value) => db.where(table, { [column]: value });
}

export function lookup(table: Table, name: string, target: string, details: Stored = {}): Field {
  const find = indexOn(table, details.column ?? defaultColumn(name));
  return stored(name, "reference", { targets: [target], find, ...details });
}

/** A reference that is one of several columns, each for one object. The first that is filled counts. */
export function anyOf(table: Table, name: string, columns: Readonly<Record<string, string>>, details: Details): Field {
  const names = Object.values(columns);
  const columnOf = (id: Value): string | undefined =>
    names.find((column) => table.columns.get(column)?.target === tableNameOf(String(id)));
  const read = (_db: Tx, row: Row): Value => (names.map((column) => row[column]).find(Boolean) as Value) ?? null;
  return computed(name, "reference", read, {
    targets: Object.keys(columns),
    polymorphic: true,
    writable: "always",
    write: (id) => Object.fromEntries(names.map((column) => [column, column === columnOf(id) ? id : null])),
    find(db, id) {
      const column = columnOf(id);
      return column ? db.where(table, { [column]: id }) : [];
    },
    ...details,
  });
}

export function idField(label: string): Field {
  const find: Field["find"] = (db, id) => [db.row(String(id)) ?? []].flat();
  return stored("Id", "id", { ...SYSTEM, column: "id", label, idLookup: true, find });
}

export function emailField(table: Table, details: Details = {}): Field {
  return stored("Email", "email", { idLookup: true, find: indexOn(table, "email"), ...details });
}

export function description(label = "Description"): Field {
  return stored("Description", "textarea", { label, length: 32_000 });
}

export function owner(table: Table, details: Details = {}): Field {
  return lookup(table, "OwnerId", "User", { defaulted: true, filled: true, ...details });
}

/** Five fields such as `BillingCity`, and the read-only compound of them. */
export function address(prefix: string): Field[] {
  const label = (part: string): Details => ({ label: `${prefix} ${part}`.trim() });
  const parts = {
    street: stored(`${prefix}Street`, "textarea", { length: 255 }),
    city: text(`${prefix}City`, 40),
    state: text(`${prefix}State`, 80, label("State/Province")),
    postalCode: text(`${prefix}PostalCode`, 20, label("Zip/Postal Code")),
    country: text(`${prefix}Country`, 80),
  };
  return [...Object.values(parts), computed(`${prefix}Address`, "address", () => null, { parts })];
}

export const PERSON_NAME = [
  text("LastName", 80, { required: true, isNameField: true }),
  text("FirstName", 40, { isNameField: true }),
  computed("Name", "string", (_db, row: Parameters<typeof fullName>[0]) => fullName(row), {
    label: "Full Name",
    length: 121,
    filled: true,
    isNameField: true,
  }),
];

export const IS_DELETED = stored("IsDeleted", "boolean", { ...SYSTEM, column: "deleted", label: "Deleted" });

export const TIMESTAMPS = [
  stored("CreatedDate", "datetime", { ...SYSTEM, column: "createdAt" }),
  stored("LastModifiedDate", "datetime", { ...SYSTEM, column: "updatedAt" }),
  stored("SystemModstamp", "datetime", { ...SYSTEM, column: "updatedAt" }),
];

export function audit(table: Table): Field[] {
  return [
    lookup(table, "CreatedById", "User", SYSTEM),
    lookup(table, "LastModifiedById", "User", { ...SYSTEM, column: "updatedBy" }),
    ...TIMESTAMPS,
  ];
}

/** orgworld records no views, so a query that names one of these is marked as unsupported. */
export const NEVER_VIEWED = ["LastViewedDate", "LastReferencedDate"].map((name) =>
  computed(name, "datetime", () => null),
);

export function neverMerged(object: string): Field {
  return computed("MasterRecordId", "reference", () => null, { targets: [object] });
}

/** A draft's columns as the argument of an operation. The fields have checked them, and the store does again. */
export function argument<Values>(columns: Columns): Values {
  return columns as Values;
}

export function creating<Values>(create: (tx: Tx, values: Values) => Row): (tx: Tx, draft: Draft) => Row {
  return (tx, { columns }) => create(tx, argument<Values>(columns));
}

export function updating<Ref, Edit>(update: (tx: Tx, record: Ref, edit: Edit) => Row): SObject["update"] {
  return (tx, current, { columns }) => update(tx, current as Ref, argument<Edit>(columns));
}
