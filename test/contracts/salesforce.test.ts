import { BUILT_INS } from "@orgworld/adapters";
import { expect, test } from "vitest";
import { emptyOrg, refusal } from "../salesforce/org.ts";
import { tour } from "../salesforce/tour.ts";
import { contractFiles, contractJson, testContract } from "./suite.ts";
import { sampleWitness, typeOf } from "./witness.ts";

const { salesforce } = BUILT_INS;

const described = contractFiles("salesforce/describe").map(contractJson);
const reduced = contractFiles("salesforce/describe-reduced").map(contractJson);
const global = contractJson("salesforce/org-elv2/describe-global.v59.json");
const JSON_TYPES = {
  boolean: "boolean",
  int: "number",
  double: "number",
  currency: "number",
  percent: "number",
  address: "object",
};

/** A record may hold any field or relationship that some describe gives, with that field's type. */
const RECORD = {
  types: ["object", "null"],
  items: () => [],
  field: (name) =>
    name === "attributes"
      ? [sampleWitness({ type: "", url: "" }, false)]
      : [...described, ...reduced].flatMap(({ fields, childRelationships }) => [
          ...fields
            .filter((field) => field.name === name)
            .map(({ type }) => ({ types: [JSON_TYPES[type] ?? "string", "null"], field: () => [{}], items: () => [] })),
          ...fields.filter((field) => field.relationshipName === name).map(() => RECORD),
          ...childRelationships.filter((child) => child.relationshipName === name).map(() => RESULT),
        ]),
};
const RECORDS = { types: ["array"], field: () => [], items: () => [RECORD] };
const RESULT = {
  types: ["object", "null"],
  items: () => [],
  field: (name) =>
    name === "records" ? [RECORDS] : sampleWitness({ totalSize: 0, done: true, nextRecordsUrl: "" }).field(name),
};

/** One item of each shape says as much as all of them, and is far quicker to compare with. */
function oneOfEachShape(items) {
  return [...new Map(items.map((item) => [Object.values(item).map(typeOf).join(), item])).values()];
}

const DESCRIBES = [...described, contractJson("salesforce/org-elv2/describe-Account.v58.json")].map((each) =>
  sampleWitness({
    ...each,
    fields: oneOfEachShape(each.fields),
    childRelationships: oneOfEachShape(each.childRelationships),
  }),
);

function specOf({ operation, ok, answer }) {
  if (!ok) return [];
  if (operation === "sobjects.describe") return DESCRIBES;
  if (operation === "describeGlobal") return [sampleWitness(global)];
  if (operation === "limits") return [sampleWitness(contractJson("salesforce/org-elv2/limits.v60.json"))];
  if (operation.startsWith("query") || "totalSize" in answer) return [RESULT];
  if (/search/i.test(operation))
    return [{ types: ["object"], field: (name) => (name === "searchRecords" ? [RECORDS] : []) }];
  if (operation.startsWith("collections.retrieve")) return [RECORDS];
  return "attributes" in answer ? [RECORD] : [];
}

testContract({
  system: salesforce,
  tour,
  specOf,
  pathOf: ({ path }) => path.replace(/vxx\.0|<api_version>/, "v62.0").replace(/\{\w+\}/, "001000000000000AAA"),
  // A recorded record lists one org's fields, which the describes are checked for instead.
  isComparable: (_call, { response }) =>
    response.body !== null && !("attributes" in response.body) && !("error" in response.body),
  exceptions: [
    [/^resources \w+: missing|urls\.\w+: missing/, "Only resources that are served are linked to."],
    [/^resources (composite|parameterizedSearch): unknown/, "The recording is older than these resources."],
    [/^limits \w+: missing/, "Only the limits of features that every org has are listed."],
    [
      /^(identity|recent|composite\.(resources|tree)|sobjects\.upsertNew|collections\.delete) : no evidence/,
      "Nothing was recorded.",
    ],
    [/Tour_Key__c: unknown/, "It is the tour's custom field."],
    [
      /^query records\[\]\.(total|most): unknown|^query(All|\.more) records\[\]\.(Id|Name): missing/,
      "The query chooses the keys.",
    ],
    [/^collections\.update \[\]\.id: missing/, "A record that failed has no id, as in the recording of an error."],
    [
      /^composite\S* \S+\.(body|result|httpHeaders)\./,
      "A part holds another operation's answer; only reads were recorded.",
    ],
  ],
});

const org = await emptyOrg();
const ours = async (name) => (await org.get(`/sobjects/${name}/describe`)).body;
const isStandard = ({ name, custom }) => !custom && !name.includes("__");
const OBJECTS = (await org.get("/sobjects")).body.sobjects.map(({ name }) => name);

test("each field is described as in a real org", async () => {
  const FACTS =
    "label type createable updateable nillable defaultedOnCreate filterable sortable groupable aggregatable restrictedPicklist idLookup relationshipName namePointing soapType".split(
      " ",
    );
  const differences = [];
  for (const real of described) {
    const { fields, ...object } = await ours(real.name);
    expect(object).toMatchObject({
      keyPrefix: real.keyPrefix,
      label: real.label,
      labelPlural: real.labelPlural,
      searchable: real.searchable,
    });
    for (const field of fields) {
      const twin = real.fields.find(({ name }) => name === field.name);
      // Picklists were lengthened after the older describes were recorded.
      for (const fact of twin ? [...FACTS, ...(field.type === "picklist" ? [] : ["length"])] : []) {
        if (field[fact] !== twin[fact])
          differences.push(`${real.name}.${field.name}.${fact}: ${field[fact]}, not ${twin[fact]}`);
      }
    }
  }
  expect(differences).toEqual([]);
});

test("each child relationship has a real org's name and rule for deletion", async () => {
  for (const real of described) {
    for (const { childSObject, field, relationshipName, cascadeDelete, restrictedDelete } of (await ours(real.name))
      .childRelationships) {
      const twin = real.childRelationships.find((each) => each.childSObject === childSObject && each.field === field);
      if (twin)
        expect
          .soft(twin, `${real.name} ${childSObject}.${field}`)
          .toMatchObject({ relationshipName, cascadeDelete, restrictedDelete });
    }
  }
});

test("a standard object, field or relationship of a real org is served or named as a gap, never denied", async () => {
  const queries = [
    ...global.sobjects.map(({ name }) => `SELECT Id FROM ${name}`),
    ...[...described, ...reduced]
      .filter(({ name }) => OBJECTS.includes(name))
      .flatMap(({ name, fields }) =>
        fields
          .filter(isStandard)
          .flatMap((field) => [field.name, ...(field.relationshipName ? [`${field.relationshipName}.Id`] : [])])
          .map((path) => `SELECT ${path} FROM ${name}`),
      ),
    ...[...described, ...reduced]
      .filter(({ name }) => OBJECTS.includes(name))
      .flatMap(({ name, childRelationships }) =>
        childRelationships.flatMap(({ relationshipName: child }) =>
          child && !child.includes("__") ? `SELECT (SELECT Id FROM ${child}) FROM ${name}` : [],
        ),
      ),
    ...[
      ...new Set(
        described.flatMap(({ childRelationships }) => childRelationships.map(({ childSObject }) => childSObject)),
      ),
    ]
      .filter((name) => !name.includes("__"))
      .map((name) => `SELECT Id FROM ${name}`),
  ];
  const denied = [];
  for (const soql of new Set(queries)) {
    const [status, code] = refusal(await org.query(`${soql} LIMIT 0`));
    if (status !== 200 && code !== "NOT_IMPLEMENTED_BY_ORGWORLD") denied.push(soql);
  }
  expect(denied).toEqual([]);
});
