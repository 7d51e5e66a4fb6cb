import { salesforceFields, salesforceId, salesforceIds, type SalesforceUser, salesforceUsers } from "@orgworld/core";
import type { Call } from "@orgworld/runtime";
import { byCreation, type Db, ordinalOf, recordOf, type Row, tableNameOf, type Tx } from "@orgworld/store";
import { NEWEST_VERSION, releasedVersion } from "../versions.ts";
import { event, eventRelation, note, task } from "./activities.ts";
import { caseComment, supportCase } from "./cases.ts";
import { withCustomFields } from "./custom.ts";
import { account, contact, lead } from "./customers.ts";
import { refuseMissingChildren, refuseMissingObject } from "./gaps.ts";
import { type Field, isKey, sameName, type SObject, type Value } from "./model.ts";
import { opportunity, opportunityContactRole } from "./opportunities.ts";
import { user } from "./user.ts";

const STANDARD_OBJECTS = [
  account,
  supportCase,
  caseComment,
  contact,
  event,
  eventRelation,
  lead,
  note,
  opportunity,
  opportunityContactRole,
  task,
  user,
];
const ORGANIZATION_PREFIX = "00D";

/** The records of `object` whose `field` points to a parent. */
export interface Children {
  readonly object: SObject;
  readonly field: Field;
}

export function organizationId(db: Db): string {
  return salesforceId(db, ORGANIZATION_PREFIX, 1);
}

export function isOf(object: SObject, row: Row): boolean {
  return tableNameOf(row.id) === object.table.name && row.kind === object.kind;
}

export function standardObjectOf(row: Row): SObject {
  const name = tableNameOf(row.id);
  return STANDARD_OBJECTS.find(({ table, kind }) => table.name === name && kind === row.kind) as SObject;
}

export function isLive(row: Row): boolean {
  return row.deleted !== true;
}

export type OrgCall = Pick<Call, "db" | "actor" | "request" | "notes" | "markUnsupported">;

/** The org as one call sees it: its objects with their custom fields, its records, and who is asking. */
export class Org {
  readonly notes: Call["notes"];
  readonly markUnsupported: Call["markUnsupported"];
  readonly db: Tx;
  readonly user: SalesforceUser;
  readonly version: number;
  /** Such as `/services/data/v62.0`. */
  readonly base: string;
  readonly objects: readonly SObject[];
  /** The records that this call has made. Duplicate rules do not compare them with each other. */
  readonly created = new Set<string>();

  constructor({ db, actor, request, notes, markUnsupported }: OrgCall) {
    const { version } = request.params;
    const custom = db.all(salesforceFields);
    this.db = db;
    this.notes = notes;
    this.markUnsupported = markUnsupported;
    this.user = recordOf(db, salesforceUsers, actor);
    this.version = version === undefined ? NEWEST_VERSION : releasedVersion(version);
    this.base = `/services/data/v${this.version}.0`;
    this.objects = STANDARD_OBJECTS.map((object) => withCustomFields(object, custom));
  }

  get id(): string {
    return organizationId(this.db);
  }

  objectNamed(name: string): SObject | undefined {
    refuseMissingObject(name);
    return this.objects.find((object) => sameName(object.name, name));
  }

  objectOf(row: Row): SObject {
    return this.objects.find((object) => isOf(object, row)) as SObject;
  }

  targetsOf({ targets }: Field): SObject[] {
    return this.objects.filter(({ name }) => targets?.includes(name));
  }

  childrenOf(parent: SObject): Children[] {
    return this.objects.flatMap((object) =>
      object.fields.filter(({ targets }) => targets?.includes(parent.name)).map((field) => ({ object, field })),
    );
  }

  childrenNamed(parent: SObject, name: string): Children | undefined {
    const found = this.childrenOf(parent).find(({ field }) => sameName(field.children, name));
    if (!found) refuseMissingChildren(parent.name, name);
    return found;
  }

  idOf(row: Row, { prefix }: SObject = standardObjectOf(row)): string {
    return salesforceId(this.db, prefix, ordinalOf(row.id));
  }

  urlOf(row: Row, object: SObject = standardObjectOf(row)): string {
    return `${this.base}/sobjects/${object.name}/${this.idOf(row, object)}`;
  }

  /** Deleted or not. */
  recordWithId(id: string): Row | undefined {
    const table = this.objects.find(({ prefix }) => sameName(prefix, id.slice(0, 3)))?.table;
    return Object.values(salesforceIds)
      .find((format) => format.table === table)
      ?.parse(this.db, id);
  }

  parentOf(row: Row, field: Field): Row | undefined {
    const id = field.read(this.db, row);
    return typeof id === "string" ? this.db.row(id) : undefined;
  }

  /** A field's value with a reference as Salesforce's id, which is how queries compare it too. */
  valueOf(row: Row, field: Field): Value {
    if (!isKey(field.type)) return field.read(this.db, row);
    const target = field.type === "id" ? row : this.parentOf(row, field);
    return target ? this.idOf(target) : null;
  }

  /** Deleted or not. */
  rowsOf(object: SObject): Row[] {
    return this.db.all(object.table).filter((row) => row.kind === object.kind);
  }

  /** The records, deleted or not, with this stored value. Text matches in any case. */
  rowsWith({ object, field }: Children, value: string | number): Row[] {
    const folded = (each: Value): Value => (typeof each === "string" && !isKey(field.type) ? each.toLowerCase() : each);
    const wanted = folded(value) as string | number;
    return (field.find?.(this.db, wanted) ?? this.rowsOf(object))
      .filter((row) => isOf(object, row) && folded(field.read(this.db, row)) === wanted)
      .sort(byCreation);
  }
}
