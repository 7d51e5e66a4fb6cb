import { type CustomValues, recordsWithCustomValue, type SalesforceField } from "@orgworld/core";
import type { Field, FieldType, SObject } from "./model.ts";

const TYPES: Record<SalesforceField["type"], FieldType> = {
  text: "string",
  longText: "textarea",
  number: "double",
  currency: "currency",
  date: "date",
  checkbox: "boolean",
  picklist: "picklist",
  multiPicklist: "multipicklist",
  lookup: "reference",
};

function customField(object: SObject, custom: SalesforceField, isFirstToTarget: boolean): Field {
  const { name, label, type, target, required, restricted } = custom;
  const idLookup = custom.unique || custom.externalId;
  const children = isFirstToTarget ? object.plural : `${object.plural}_${name.slice(0, -"__c".length)}`;
  return {
    name,
    label,
    type: TYPES[type],
    custom,
    required,
    restricted,
    idLookup,
    writable: "always",
    defaulted: type === "checkbox",
    length: custom.length ?? undefined,
    values: custom.values ?? undefined,
    targets: target ? [target] : undefined,
    children: target ? `${children}__r` : undefined,
    read: (_db, row) => (row.custom as CustomValues)[name] ?? (type === "checkbox" ? false : null),
    ...((idLookup || target) && { find: (db, value) => recordsWithCustomValue(db, custom, value) }),
  };
}

export function withCustomFields(object: SObject, definitions: readonly SalesforceField[]): SObject {
  const own = definitions.filter((field) => field.object === (object.kind ? "Activity" : object.name));
  if (own.length === 0) return object;
  const added = own.map((field) =>
    customField(object, field, own.find(({ target }) => target === field.target) === field),
  );
  return { ...object, fields: [...object.fields, ...added] };
}
