import { accounts, contacts, leads } from "@orgworld/core";
import { fold, type Row, type Table } from "@orgworld/store";
import { SalesforceError } from "../errors.ts";
import type { SObject } from "../objects/model.ts";
import { isLive, type Org } from "../objects/org.ts";
import { blankRecord } from "../wire/record.ts";

/** Records match if all these columns are filled and alike. The first is indexed. */
type Criterion = readonly [table: Table, indexed: string, ...others: string[]];

const NAME = ["firstName", "lastName"];
const SAME_PERSON: readonly Criterion[] = [
  [contacts, "email", ...NAME],
  [leads, "email", ...NAME],
];

/** The standard rules that a new org has switched on, with exact matching in place of fuzzy. */
const RULES: Readonly<Record<string, readonly Criterion[]>> = {
  Account: [
    [accounts, "name", "billingStreet"],
    [accounts, "name", "billingCity", "billingState"],
    [accounts, "name", "billingPostalCode"],
    [accounts, "website", "phone"],
    [accounts, "website", "billingStreet"],
  ],
  Contact: [...SAME_PERSON, [contacts, "account", ...NAME, "title"], [contacts, "account", ...NAME, "phone"]],
  Lead: SAME_PERSON,
};

const MESSAGE = "Use one of these records?";

function matching(org: Org, record: Row, [table, indexed, ...others]: Criterion): Row[] {
  if ([indexed, ...others].some((column) => record[column] === null)) return [];
  const isAlike = (row: Row): boolean =>
    others.every((column) => row[column] !== null && fold(row[column] as string) === fold(record[column] as string));
  return org.db
    .where(table, { [indexed]: record[indexed] })
    .filter((row) => !org.created.has(row.id) && isLive(row) && row.converted !== true && isAlike(row));
}

/** The standard rules alert on creation and only report an edit. Through the API, an alert is a refusal. */
export function refuseDuplicate(org: Org, object: SObject, created: Row): void {
  const found = [...new Set((RULES[object.name] ?? []).flatMap((criterion) => matching(org, created, criterion)))];
  if (found.length === 0) return;
  const matchResults = org.objects.flatMap(({ name }) => {
    const matchRecords = found
      .filter((row) => org.objectOf(row).name === name)
      .map((row) => ({
        additionalInformation: [],
        fieldDiffs: [],
        matchConfidence: 100,
        record: { ...blankRecord(org, row), Id: org.idOf(row) },
      }));
    const rule = { rule: `Standard_${name}_Match_Rule_v1_0`, matchEngine: "FuzzyMatchEngine", success: true };
    if (matchRecords.length === 0) return [];
    return [{ entityType: name, errors: [], matchRecords, size: matchRecords.length, ...rule }];
  });
  const details = {
    fields: [],
    // The misspelling is Salesforce's, and clients read it.
    duplicateResut: {
      allowSave: true,
      duplicateRule: `Standard_${object.name}_Duplicate_Rule`,
      duplicateRuleEntityType: object.name,
      errorMessage: MESSAGE,
      matchResults,
    },
  };
  throw new SalesforceError(400, "DUPLICATES_DETECTED", MESSAGE, details);
}
