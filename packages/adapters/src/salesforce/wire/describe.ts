import { isDeletedWith } from "@orgworld/core";
import { memoizeWeak, type Table, withJsonText } from "@orgworld/store";
import {
  canBe,
  type Field,
  FIELD_TYPES,
  type FieldType,
  isKey,
  relationshipOf,
  type SObject,
} from "../objects/model.ts";
import type { Children, Org } from "../objects/org.ts";

const ID_LENGTH = 18;
const MASTER_RECORD_TYPE = "012000000000000AAA";
const PRECISIONS: Partial<Record<FieldType, number>> = { double: 18, currency: 18, percent: 3 };

function all<Value>(value: Value, names: string): Record<string, Value> {
  return Object.fromEntries(names.split(/\s+/).map((name) => [name, value]));
}

/** An object's entry in describeGlobal. */
export function summarise(org: Org, object: SObject): object {
  const sobject = `${org.base}/sobjects/${object.name}`;
  const hasLayouts = object.fields.some(({ name }) => name === "Description") || object.name === "User";
  return {
    name: object.name,
    label: object.label,
    labelPlural: object.plural,
    keyPrefix: object.prefix,
    searchable: object.searchable,
    mergeable: object.fields.some(({ name }) => name === "MasterRecordId"),
    ...all(true, "createable updateable queryable retrieveable replicateable triggerable"),
    ...all(object.table.columns.has("deleted"), "deletable undeletable"),
    ...all(hasLayouts, "layoutable mruEnabled feedEnabled"),
    ...all(
      false,
      "activateable custom customSetting deepCloneable deprecatedAndHidden hasSubtypes isInterface isSubtype",
    ),
    ...all(null, "associateEntityType associateParentEntity"),
    urls: { sobject, describe: `${sobject}/describe`, rowTemplate: `${sobject}/{ID}` },
  };
}

const FIELD_CONSTANTS = {
  ...all(
    false,
    `aiPredictionField calculated cascadeDelete caseSensitive dependentPicklist deprecatedAndHidden
    displayLocationInDecimal encrypted formulaTreatNullNumberAsZero highScaleNumber htmlFormatted restrictedDelete
    searchPrefilterable writeRequiresMasterRead`,
  ),
  ...all(
    null,
    `calculatedFormula controllerName defaultValueFormula filteredLookupInfo inlineHelpText mask maskType
    referenceTargetField relationshipOrder`,
  ),
};

function describeField(object: SObject, field: Field): object {
  const { name, label, type, writable, polymorphic = false, custom } = field;
  const length = isKey(type) ? ID_LENGTH : (field.length ?? 0);
  const nillable = !field.required && !field.filled && type !== "boolean";
  const compound = object.fields.find(({ parts = {} }) => Object.values(parts).includes(field));
  const nameField = ["Name", "CaseNumber", "Subject", "Title"].find((each) =>
    object.fields.some((own) => own.name === each),
  );
  return {
    name,
    label,
    type,
    length,
    byteLength: isKey(type) ? length : length * 3,
    digits: type === "int" ? 8 : 0,
    precision: PRECISIONS[type] ?? 0,
    scale: type === "currency" || type === "double" ? 2 : 0,
    soapType: FIELD_TYPES[type].soapType,
    extraTypeInfo: type === "textarea" ? "plaintextarea" : null,
    custom: custom !== undefined,
    createable: writable !== "never",
    updateable: writable === "always",
    nillable,
    permissionable: nillable || custom !== undefined,
    defaultedOnCreate: field.defaulted ?? false,
    defaultValue: field.defaultValue ?? (type === "boolean" ? false : null),
    autoNumber: name === "CaseNumber",
    nameField: name === nameField,
    compoundFieldName: compound?.name ?? null,
    queryByDistance: type === "address",
    filterable: canBe("filtered", field),
    sortable: canBe("sorted", field),
    groupable: canBe("grouped", field),
    aggregatable: canBe("aggregated", field),
    idLookup: field.idLookup ?? false,
    unique: custom?.unique ?? false,
    externalId: custom?.externalId ?? false,
    picklistValues: (field.values ?? []).map((value) => ({
      active: true,
      defaultValue: value === field.defaultValue,
      label: value,
      validFor: null,
      value,
    })),
    restrictedPicklist: field.restricted ?? false,
    referenceTo: field.targets?.toSorted() ?? [],
    relationshipName: relationshipOf(field) ?? null,
    namePointing: polymorphic,
    polymorphicForeignKey: polymorphic,
    ...FIELD_CONSTANTS,
  };
}

/** An object without custom fields is the same in every call. */
const describeFields = memoizeWeak((object: SObject) =>
  Object.freeze(object.fields.map((field) => withJsonText(describeField(object, field)))),
);

function cascades(table: Table, { name, custom, children }: Field, parent: SObject): boolean {
  const isOwnership = children !== undefined && !custom && parent.name !== "User";
  return isOwnership && isDeletedWith(table, name === "AccountId" ? "account" : name);
}

function describeChildren(parent: SObject, { object, field }: Children): object {
  return {
    childSObject: object.name,
    field: field.name,
    relationshipName: field.children ?? null,
    cascadeDelete: cascades(object.table, field, parent),
    restrictedDelete: object.name === "Case" && ["AccountId", "ContactId"].includes(field.name),
    deprecatedAndHidden: false,
    junctionIdListNames: [],
    junctionReferenceTo: [],
  };
}

export function describe(org: Org, object: SObject): object {
  const master = { active: true, available: true, defaultRecordTypeMapping: true, master: true };
  const layout = `${org.base}/sobjects/${object.name}/describe/layouts/${MASTER_RECORD_TYPE}`;
  return {
    ...summarise(org, object),
    ...all(true, "compactLayoutable searchLayoutable"),
    ...all(
      null,
      `defaultImplementation extendedBy extendsInterfaces implementedBy implementsInterfaces listviewable
      lookupLayoutable networkScopeFieldName`,
    ),
    ...all([], "actionOverrides namedLayoutInfos"),
    sobjectDescribeOption: "FULL",
    fields: describeFields(object),
    childRelationships: org.childrenOf(object).map((children) => describeChildren(object, children)),
    recordTypeInfos: [
      { ...master, name: "Master", developerName: "Master", recordTypeId: MASTER_RECORD_TYPE, urls: { layout } },
    ],
    supportedScopes: [
      { label: `All ${object.plural.toLowerCase()}`, name: "everything" },
      { label: `My ${object.plural.toLowerCase()}`, name: "mine" },
      { label: `My team's ${object.plural.toLowerCase()}`, name: "team" },
    ],
  };
}
