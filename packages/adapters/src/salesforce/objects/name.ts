import type { Row, Tx } from "@orgworld/store";
import { computed, idField, NEVER_VIEWED } from "./fields.ts";
import { type Field, fieldNamed, type FieldType, type SObject, type Value } from "./model.ts";
import { standardObjectOf } from "./org.ts";

/** For a contact or a lead, only `TYPEOF` reaches these. */
export const OF_USERS_ONLY = new Set(["Email", "Phone", "Title"]);

function common(name: string, type: FieldType): Field {
  return computed(name, type, (db: Tx, row: Row): Value => {
    const object = standardObjectOf(row);
    if (OF_USERS_ONLY.has(name) && object.name !== "User") return null;
    const field = fieldNamed(object, name === "Name" && object.name === "Case" ? "CaseNumber" : name);
    return field ? field.read(db, row) : type === "boolean" ? false : null;
  });
}

/** What a path through a polymorphic reference reaches: the fields that any kind of target may have. */
export const NAME_OBJECT: Pick<SObject, "name" | "fields"> = {
  name: "Name",
  fields: [
    idField("ID"),
    computed("Type", "picklist", (_db, row: Row) => standardObjectOf(row).name),
    ...["Name", "FirstName", "LastName", "Alias", "Title", "Username"].map((name) => common(name, "string")),
    common("Email", "email"),
    common("Phone", "phone"),
    common("IsActive", "boolean"),
    ...NEVER_VIEWED,
  ],
};
