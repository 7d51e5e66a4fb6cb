import { eitherPattern, valuesAt } from "@orgworld/contracts";
import type { ComparisonRules, DriftSpec, Sample } from "@orgworld/runtime";
import { isRecord, type Json } from "@orgworld/store";

const DATA = "/services/data/v62.0";
const OBJECTS = ["Account", "Contact", "Lead", "Opportunity", "Case", "Task", "Event", "User"];
/** The picklists that decide what happens to a record. */
const PICKLISTS = ["StageName", "Status", "Priority"];

interface Described {
  readonly name: string;
  readonly fields: readonly { name: string; nillable: boolean; picklistValues?: readonly { value: string }[] }[];
}

/** Related records are other objects, which the query chose. */
function withoutRelated(answer: Json): Json {
  if (!isRecord(answer) || !Array.isArray(answer.records)) return answer;
  const isRelated = (value: unknown): boolean => isRecord(value) && ("attributes" in value || "records" in value);
  const own = (record: Json): Json =>
    isRecord(record) ? Object.fromEntries(Object.entries(record).filter(([, value]) => !isRelated(value))) : record;
  return { ...answer, records: (answer.records as Json[]).map(own) };
}

/** Our own `describe` says which fields may be null, and which values a picklist has. */
function rules(ours: readonly Sample[]): ComparisonRules {
  const objects = ours.flatMap(({ operation, answer }) =>
    operation === "sobjects.describe" ? [answer as unknown as Described] : [],
  );
  const at = (object: string, field: string): RegExp => new RegExp(`^query ${object} records\\[\\]\\.${field}$`);
  const fields = objects.flatMap(({ name, fields: own }) =>
    own.map((field) => ({ ...field, at: at(name, field.name) })),
  );
  return {
    ignored: /__(?:c|r|pc|pr|s)$|\.(?:defaultValue|urls|expr\d+)$| urls$|^limits \w+\.(?!Max$|Remaining$)/,
    // Any field of an address may be null too.
    optional: eitherPattern(
      / nextRecordsUrl$|Address\.\w+$|^limits \w+$/,
      ...fields.filter(({ nillable }) => nillable).map((field) => field.at),
    ),
    vocabularies: [
      { at: /^sobjects\.describe fields\[\]\.type$/, known: ["multipicklist", "currency", "date", "double"] },
      ...fields
        .filter(({ name }) => PICKLISTS.includes(name))
        .map((field) => ({ at: field.at, isCustom: true, known: field.picklistValues?.map(({ value }) => value) })),
    ],
  };
}

export const drift: DriftSpec = {
  root: /\/services\/data(?:\/v\d\d\.0)?$/,
  // Records come from queries, because fetching one by its id marks it as recently viewed.
  probes: [
    { operation: "describeGlobal", paths: [`${DATA}/sobjects`] },
    { operation: "limits", paths: [`${DATA}/limits`] },
    { operation: "sobjects.describe", paths: OBJECTS.map((name) => `${DATA}/sobjects/${name}/describe`) },
    {
      operation: "query",
      paths: OBJECTS.map((name) => `${DATA}/query?q=SELECT+FIELDS(STANDARD)+FROM+${name}+LIMIT+200`),
    },
  ],
  aliases: { queryAll: "query" },
  adjustSample({ operation, answer }, _path, parameters) {
    if (operation !== "query") return {};
    const query = parameters.get("q") ?? "";
    const [, whole] = /^\s*SELECT\s+FIELDS\((?:STANDARD|ALL)\)\s+FROM\s+(\w+)/i.exec(query) ?? [];
    const named = whole ?? valuesAt(answer, ["records", "attributes", "type"])[0];
    const object = OBJECTS.find((name) => typeof named === "string" && name.toLowerCase() === named.toLowerCase());
    // A function's result comes under a name of the query's own choosing.
    const expands = whole === undefined && /\w\(/.test(query);
    return {
      subject: `query ${object ?? "of another object"}`,
      selects: whole === undefined,
      expands,
      answer: withoutRelated(answer),
    };
  },
  rules,
};
