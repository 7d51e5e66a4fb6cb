import { clamp, type Endpoint, parameter, unsupported } from "@orgworld/runtime";
import { z } from "zod";
import { inOrg } from "../define.ts";
import { badRequest } from "../errors.ts";
import { continueSoql, LARGEST_BATCH, runSoql } from "../soql/run.ts";
import { DATA } from "../versions.ts";

const SMALLEST_BATCH = 200;

function queryEndpointsAt(resource: "query" | "queryAll", summary: string): Endpoint[] {
  const first = inOrg({
    name: resource,
    summary,
    path: `${DATA}/${resource}`,
    query: z.object({ q: parameter.text, explain: parameter.text }),
    handle(call, org) {
      const { q: soql, explain } = call.query;
      if (explain !== undefined) throw unsupported("Explaining a query's plan");
      if (!soql) throw badRequest("MALFORMED_QUERY", "A query string has to be specified");
      const asked = /batchSize *= *(\d+)/i.exec(call.request.header("sforce-query-options") ?? "")?.[1];
      const batchSize = call.pageLimit ?? clamp(Number(asked ?? LARGEST_BATCH), SMALLEST_BATCH, LARGEST_BATCH);
      return runSoql(org, { soql, withDeleted: resource === "queryAll", batchSize });
    },
  });
  const more = inOrg({
    name: `${resource}.more`,
    summary:
      resource === "query" ? "Read on from a nextRecordsUrl." : "Read on from the nextRecordsUrl of such a query.",
    path: `${DATA}/${resource}/:locator`,
    handle: (call, org) => continueSoql(org, call.params.locator, call.pageLimit),
  });
  return [first, more];
}

export const queryEndpoints = [
  ...queryEndpointsAt("query", "Run the SOQL query in q."),
  ...queryEndpointsAt("queryAll", "Run a SOQL query that also sees deleted records."),
];
