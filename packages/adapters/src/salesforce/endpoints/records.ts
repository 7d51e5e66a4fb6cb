import { type Call, parameter, Refusal, Reply, unsupported } from "@orgworld/runtime";
import { type Row, SECOND } from "@orgworld/store";
import { z } from "zod";
import { onObject } from "../define.ts";
import { badRequest, notFound, SalesforceError } from "../errors.ts";
import { refuseMissingField } from "../objects/gaps.ts";
import { type Field, fieldNamed, parentNamed } from "../objects/model.ts";
import { isLive, type Org } from "../objects/org.ts";
import { findRecord, projection, readId, refuseOtherResource } from "../records/paths.ts";
import {
  createRecord,
  externalIdField,
  recordToChange,
  recordWithExternalId,
  removeRecord,
  updateRecord,
  upsertRecord,
  type Write,
} from "../records/save.ts";
import { DATA } from "../versions.ts";
import { wholeResult } from "../wire/record.ts";

const OBJECT = `${DATA}/sobjects/:type`;
const RECORD = `${OBJECT}/:id`;
/** These two have the same shape, but an id starts with a digit and a field's name with a letter. */
const RELATED = `${OBJECT}/:id{[0-9][0-9A-Za-z]+}/:relationship`;
const BY_EXTERNAL_ID = `${OBJECT}/:field{[A-Za-z][0-9A-Za-z_]*}/:value`;
const FIRST_WITH_CREATED_FLAG = 46;

const body = z.record(z.string(), z.unknown());
const fieldList = z.object({ fields: parameter.list });

/** Honours the conditional headers, and gives the one that they are compared with. */
function checkConditions({ request }: Pick<Call, "request">, row: Row): Record<string, string> {
  if (request.header("if-match") ?? request.header("if-none-match")) throw unsupported("Comparing a record's ETag");
  const modified = Math.floor(Number(row.updatedAt) / SECOND) * SECOND;
  // Without a zone, the host's own would be used.
  const since = (name: string): number =>
    Date.parse(/^.*(?:GMT|UTC|[+-]\d{4})$/.exec(request.header(name) ?? "")?.[0] ?? "");
  if (modified > since("if-unmodified-since")) {
    throw new SalesforceError(412, "PRECONDITION_FAILED", "The record has been modified since the given time");
  }
  if (modified <= since("if-modified-since")) throw new Refusal(request.method === "GET" ? 304 : 412);
  return { "last-modified": new Date(modified).toUTCString() };
}

function saveReply(org: Org, row: Row, status: number, created?: boolean): Reply {
  const flag = created !== undefined && org.version >= FIRST_WITH_CREATED_FLAG && { created };
  return new Reply(status, { id: org.idOf(row), success: true, errors: [], ...flag }, { location: org.urlOf(row) });
}

function recordReply(call: Call<string, z.infer<typeof fieldList>>, org: Org, row: Row): Reply {
  return new Reply(200, projection(org, org.objectOf(row), call.query.fields)(row), checkConditions(call, row));
}

function recordToWrite(call: Call<typeof RECORD>, { org, object }: Write): Row {
  const row = recordToChange(org, object, readId(object, call.params.id));
  checkConditions(call, row);
  return row;
}

function keyField({ object }: Write, name: string): Field {
  refuseOtherResource(name);
  return externalIdField(object, name);
}

function byExternalId({ params }: Call<typeof BY_EXTERNAL_ID>, target: Write): Row {
  const row = recordWithExternalId(target.org, target.object, keyField(target, params.field), params.value);
  if (!row) throw notFound();
  return row;
}

function findParent(target: Write, { id = "", relationship = "" }: Readonly<Record<string, string>>): Row {
  const reference = parentNamed(target.object, relationship);
  if (!reference) refuseMissingField(target.object.name, `${relationship}Id`);
  const parent = reference && target.org.parentOf(findRecord(target, id), reference);
  if (!parent) throw notFound();
  return parent;
}

export const recordEndpoints = [
  onObject({
    name: "sobjects.create",
    summary: "Create a record. The body holds its fields by API name.",
    method: "POST",
    path: OBJECT,
    body,
    handle: (call, target) => saveReply(target.org, createRecord(target, call.body), 201),
  }),
  onObject({
    name: "sobjects.retrieve",
    summary: "Read a record.",
    path: RECORD,
    query: fieldList,
    handle: (call, target) => recordReply(call, target.org, findRecord(target, call.params.id)),
  }),
  onObject({
    name: "sobjects.update",
    summary: "Change the given fields of a record.",
    method: "PATCH",
    path: RECORD,
    body,
    handle(call, target) {
      updateRecord(target, recordToWrite(call, target), call.body);
    },
  }),
  onObject({
    name: "sobjects.delete",
    summary: "Delete a record.",
    method: "DELETE",
    path: RECORD,
    handle: (call, target) => removeRecord(target.org, recordToWrite(call, target)),
  }),
  onObject({
    name: "sobjects.upsert",
    summary: "Create or update a record by an external id.",
    method: "PATCH",
    path: BY_EXTERNAL_ID,
    query: z.object({ updateOnly: parameter.boolean }),
    body,
    handle(call, target) {
      const field = keyField(target, call.params.field);
      if (Object.keys(call.body).some((name) => fieldNamed(target.object, name) === field)) {
        throw badRequest("INVALID_FIELD", `The ${field.name} field should not be specified in the sobject data.`);
      }
      const { row, created } = upsertRecord(target, field, call.params.value, call.body, !call.query.updateOnly);
      if (!created && target.org.version < FIRST_WITH_CREATED_FLAG) return undefined;
      return saveReply(target.org, row, created ? 201 : 200, created);
    },
  }),
  onObject({
    name: "sobjects.upsertNew",
    summary: "Create a record, as an upsert by Id does.",
    method: "POST",
    path: `${OBJECT}/Id`,
    body,
    handle: (call, target) => saveReply(target.org, createRecord(target, call.body), 201, true),
  }),
  onObject({
    name: "sobjects.retrieveByExternalId",
    summary: "Read a record by an external id.",
    path: BY_EXTERNAL_ID,
    query: fieldList,
    handle: (call, target) => recordReply(call, target.org, byExternalId(call, target)),
  }),
  onObject({
    name: "sobjects.deleteByExternalId",
    summary: "Delete a record by an external id.",
    method: "DELETE",
    path: BY_EXTERNAL_ID,
    handle: (call, target) => removeRecord(target.org, byExternalId(call, target)),
  }),
  onObject({
    name: "sobjects.related",
    // OpenAPI cannot tell the routes to related records from those by external id.
    hidden: true,
    path: RELATED,
    query: fieldList,
    handle(call, target) {
      const { org, object } = target;
      const children = org.childrenNamed(object, call.params.relationship);
      if (!children) return recordReply(call, org, findParent(target, call.params));
      const rows = org.rowsWith(children, findRecord(target, call.params.id).id).filter(isLive);
      return wholeResult(rows.map(projection(org, children.object, call.query.fields)));
    },
  }),
  onObject({
    name: "sobjects.updateRelated",
    hidden: true,
    method: "PATCH",
    path: RELATED,
    body,
    handle(call, target) {
      const parent = findParent(target, call.params);
      updateRecord({ ...target, object: target.org.objectOf(parent) }, parent, call.body);
    },
  }),
  onObject({
    name: "sobjects.deleteRelated",
    hidden: true,
    method: "DELETE",
    path: RELATED,
    handle: (call, target) => removeRecord(target.org, findParent(target, call.params)),
  }),
];
