import { clamp, defineEndpoint, type Endpoint, parameter, unsupported } from "@orgworld/runtime";
import { z } from "zod";
import { badRequest } from "../errors.ts";
import { Org } from "../objects/org.ts";
import { continueSoql, LARGEST_BATCH, runSoql } from "../soql/run.ts";
import { DATA } from "../versions.ts";

const SMALLEST_BATCH = 200;

function queryEndpointsAt(resource: "query" | "queryAll", summary: string): Endpoint[] {
  const first = defineEndpoint({
    name: resource,
    summary,
    method: "GET",
    path: `${DATA}/${resource}`,
    query: z.object({ q: parameter.text, explain: parameter.text }),
    handle(call) {
      const { q: soql, explain } = call.query;
      if (explain !== undefined) throw unsupported("Explaining a query's plan");
      if (!soql) throw badRequest("MALFORMED_QUERY", "A query string has to be specified");
      const asked = /batchSize *= *(\d+)/i.exec(call.request.header("sforce-query-options") ?? "")?.[1];
      const batchSize = call.pageLimit ?? clamp(Number(asked ?? LARGEST_BATCH), SMALLEST_BATCH, LARGEST_BATCH);
      return runSoql(new Org(call), { soql, withDeleted: resource === "queryAll", batchSize });
    },
  });
  const more = defineEndpoint({
    name: `${resource}.more`,
    summary:
      resource === "query" ? "Read on from a nextRecordsUrl." : "Read on from the nextRecordsUrl of such a query.",
    method: "GET",
    path: `${DATA}/${resource}/:locator`,
    handle: (call) => continueSoql(new Org(call), call.params.locator, call.pageLimit),
  });
  return [first, more];
}

export const queryEndpoints = [
  ...queryEndpointsAt("query", "Run the SOQL query in q."),
  ...queryEndpointsAt("queryAll", "Run a SOQL query that also sees deleted records."),
];
