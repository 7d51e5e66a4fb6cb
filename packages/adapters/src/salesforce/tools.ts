import { type ApiRequest, defineTool, type Method, segment, type ToolApi, ToolError, trimmed } from "@orgworld/runtime";
import { fold, isList, isRecord } from "@orgworld/store";
import { z } from "zod";
import { USUAL_DATA_PATH } from "./versions.ts";

const objectName = z.string().describe("Such as Account, Contact, Opportunity, Case, Event or Task");
const DESCRIBED =
  /^(name|label|type|length|custom|nillable|createable|updateable|defaultedOnCreate|referenceTo|relationshipName|picklistValues|value|fields|childRelationships|childSObject|field)$/;

async function call(api: ToolApi, method: Method, path: string, request?: ApiRequest): Promise<unknown> {
  return trimmed(await api.call(method, USUAL_DATA_PATH + path, request), (key) => key === "url");
}

const OPERATIONS = { insert: "POST", update: "PATCH", delete: "DELETE" } as const;
type Operation = keyof typeof OPERATIONS;
type Values = Readonly<Record<string, unknown>>;

function requireId({ Id, id = Id }: Values): string {
  if (typeof id === "string") return id;
  throw new ToolError("Each record to update or delete needs its Id.");
}

async function saveOne(api: ToolApi, operation: Operation, type: string, record: Values): Promise<unknown> {
  const path = `/sobjects/${segment(type)}`;
  if (operation === "insert") return call(api, "POST", path, { body: record });
  const { Id: _upper, id: _lower, ...body } = record;
  await call(
    api,
    OPERATIONS[operation],
    `${path}/${segment(requireId(record))}`,
    operation === "update" ? { body } : {},
  );
  return { id: requireId(record), success: true, errors: [] };
}

/** Salesforce answers 200 even if it saved none, which a model would take for success. */
async function saveMany(
  api: ToolApi,
  operation: Operation,
  type: string,
  records: readonly Values[],
): Promise<unknown> {
  const request =
    operation === "delete"
      ? { query: { ids: records.map(requireId).join() } }
      : { body: { records: records.map((record) => ({ ...record, attributes: { type } })) } };
  const results = await call(api, OPERATIONS[operation], "/composite/sobjects", request);
  const failed = isList(results) ? results.filter((each) => isRecord(each) && each.success === false).length : 0;
  if (failed > 0)
    throw new ToolError(`${failed} of ${records.length} records failed. The others were saved.`, { results });
  return results;
}

export const tools = [
  defineTool({
    name: "salesforce_query_records",
    description: "Reads the records of one object.",
    input: z.object({
      objectName,
      fields: z
        .array(z.string())
        .min(1)
        .describe("A parent's as Account.Name, and children as (SELECT Name FROM Contacts)"),
      whereClause: z
        .string()
        .optional()
        .describe("In SOQL, such as: Name LIKE 'Acme%' AND CreatedDate = LAST_N_DAYS:30"),
      orderBy: z.string().optional(),
      limit: z.int().min(1).optional(),
    }),
    readOnly: true,
    run({ objectName: type, fields, whereClause, orderBy, limit }, api) {
      const clauses = [
        whereClause && `WHERE ${whereClause}`,
        orderBy && `ORDER BY ${orderBy}`,
        limit && `LIMIT ${limit}`,
      ];
      const q = [`SELECT ${fields.join(", ")} FROM ${type}`, ...clauses].filter(Boolean).join(" ");
      return call(api, "GET", "/query", { query: { q } });
    },
  }),
  defineTool({
    name: "salesforce_run_soql_query",
    description: "Runs any SOQL query, aggregates included, or reads on where an answer was not done.",
    input: z.object({ query: z.string().describe("A SELECT statement, or the nextRecordsUrl of an answer") }),
    readOnly: true,
    run({ query }, api) {
      const locator = /^\/services\/data\/[^/]+\/query\/([\w-]+)$/.exec(query)?.[1];
      return locator ? call(api, "GET", `/query/${locator}`) : call(api, "GET", "/query", { query: { q: query } });
    },
  }),
  defineTool({
    name: "salesforce_search_all",
    description: "Searches the text of several objects at once.",
    input: z.object({
      searchTerm: z.string().describe("Words. * stands for the rest of one"),
      objects: z.array(z.object({ name: objectName, fields: z.array(z.string()).min(1) })).min(1),
    }),
    readOnly: true,
    run: ({ searchTerm: q, objects: sobjects }, api) =>
      call(api, "POST", "/parameterizedSearch", { body: { q, sobjects } }),
  }),
  defineTool({
    name: "salesforce_search_objects",
    description: "Lists the objects that the org has.",
    input: z.object({ searchPattern: z.string().optional().describe("A part of a name") }),
    readOnly: true,
    async run({ searchPattern = "" }, api) {
      const { sobjects } = (await call(api, "GET", "/sobjects")) as { sobjects: { name: string; label: string }[] };
      const found = sobjects.filter(({ name, label }) => fold(`${name} ${label}`).includes(fold(searchPattern)));
      return { objects: found.map(({ name, label }) => ({ name, label })) };
    },
  }),
  defineTool({
    name: "salesforce_describe_object",
    description: "Lists an object's fields with their types and picklist values, and its child relationships.",
    input: z.object({ objectName }),
    readOnly: true,
    run: async ({ objectName: type }, api) =>
      trimmed(
        await call(api, "GET", `/sobjects/${segment(type)}/describe`),
        (key, value) => !DESCRIBED.test(key) || value === null || value === 0 || (isList(value) && value.length === 0),
      ),
  }),
  defineTool({
    name: "salesforce_get_user_info",
    description: "Gives your own user's id, name and time zone.",
    input: z.object({}),
    readOnly: true,
    async run(_input, api) {
      const { identity } = (await call(api, "GET", "")) as { identity: string };
      const user = await api.call("GET", identity.slice(identity.lastIndexOf("/id/")));
      return trimmed(user, (key) => key === "urls" || key === "photos");
    },
  }),
  defineTool({
    name: "salesforce_dml_records",
    description: "Inserts, updates or deletes up to 200 records of one object.",
    input: z.object({
      operation: z.enum(["insert", "update", "delete"]),
      objectName,
      records: z
        .array(z.record(z.string(), z.unknown()))
        .min(1)
        .describe("Each with its fields by API name, and with Id unless it is new"),
    }),
    destructive: true,
    async run({ operation, objectName: type, records }, api) {
      const [only, other] = records;
      return {
        results:
          only && !other ? [await saveOne(api, operation, type, only)] : await saveMany(api, operation, type, records),
      };
    },
  }),
];
