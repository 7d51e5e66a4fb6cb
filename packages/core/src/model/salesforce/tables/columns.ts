import { type Column, column, type Db, type Id, type Moment, type Ref } from "@orgworld/store";

/** Custom fields' values by API name. An empty field and an unticked checkbox are absent; a lookup is a row's id. */
export type CustomValues = Readonly<Record<string, string | number | boolean>>;

type UserColumn = Column<Id<"salesforceUsers">, Ref<"salesforceUsers" | "people">, true, false>;
type TextColumn = Column<string, string, false, false>;
type FlagColumn = Column<boolean, boolean, true, true>;
type TimeColumn = Column<number, Moment, true, false>;

type AuditColumns = {
  /** In the recycle bin, where `queryAll` still finds it. */
  deleted: FlagColumn;
  createdAt: TimeColumn;
  createdBy: UserColumn;
  updatedAt: TimeColumn;
  updatedBy: UserColumn;
};

type RecordColumns = AuditColumns & {
  description: TextColumn;
  owner: UserColumn;
  custom: Column<CustomValues, CustomValues, true, true>;
};

export function flag(): FlagColumn {
  return column.boolean().notNull().default(false);
}

export function customColumn(): RecordColumns["custom"] {
  return column.json<CustomValues>().notNull().default({});
}

/** Drizzle's builders belong to one table each, so every table gets its own. */
export function auditColumns(): AuditColumns {
  return {
    deleted: flag(),
    createdAt: column.instant().notNull(),
    createdBy: column.ref("salesforceUsers").notNull(),
    updatedAt: column.instant().notNull(),
    updatedBy: column.ref("salesforceUsers").notNull(),
  };
}

export function recordColumns(): RecordColumns {
  return {
    description: column.text(),
    owner: column.ref("salesforceUsers").notNull(),
    custom: customColumn(),
    ...auditColumns(),
  };
}

export function textColumns<const Name extends string>(...names: readonly Name[]): Record<Name, TextColumn> {
  return Object.fromEntries(names.map((name) => [name, column.text()])) as Record<Name, TextColumn>;
}

export const RECORD = {
  bookkeeping: ["updatedAt", "updatedBy"],
  gone: (record: { deleted: boolean }): boolean => record.deleted,
  keys: { custom: (db: Db): string[] => db.all(db.schema.table("salesforceFields")).map(({ name }) => String(name)) },
} as const;

export function fullName({ firstName, lastName }: { firstName: string | null; lastName: string }): string {
  return firstName ? `${firstName} ${lastName}` : lastName;
}
