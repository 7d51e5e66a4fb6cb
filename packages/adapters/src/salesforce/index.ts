import { provisionSalesforce, salesforceIds, salesforceTables } from "@orgworld/core";
import { type Access, defineSystem, type System } from "@orgworld/runtime";
import type { Table } from "@orgworld/store";
import { wrapEndpoint } from "./define.ts";
import { drift } from "./drift.ts";
import { collectionEndpoints } from "./endpoints/collections.ts";
import { compositeEndpoints } from "./endpoints/composite.ts";
import { metadataEndpoints } from "./endpoints/metadata.ts";
import { queryEndpoints } from "./endpoints/query.ts";
import { recordEndpoints } from "./endpoints/records.ts";
import { replicationEndpoints } from "./endpoints/replication.ts";
import { searchEndpoints } from "./endpoints/search.ts";
import { soap } from "./endpoints/soap.ts";
import { faults } from "./faults.ts";
import { names } from "./names.ts";
import { oauth, USUAL_SCOPES } from "./oauth.ts";
import { openApi } from "./openapi.ts";
import { protocol } from "./protocol.ts";
import { tools } from "./tools.ts";

export const salesforce: System<"salesforce", Table, Access, Record<never, never>> = defineSystem({
  name: "salesforce",
  title: "Salesforce",
  basePath: "",
  prefixes: ["/services", "/id"],
  hosts: /\.(salesforce|force)\.com$/,
  tables: Object.values(salesforceTables),
  ids: Object.values(salesforceIds),
  scopes: USUAL_SCOPES,
  provision: provisionSalesforce,
  names,
  drift,
  protocol,
  wrapEndpoint,
  tools,
  openApi,
  faults,
  oauth,
  endpoints: [
    ...metadataEndpoints,
    ...queryEndpoints,
    ...searchEndpoints,
    ...recordEndpoints,
    ...replicationEndpoints,
    ...compositeEndpoints,
    ...collectionEndpoints,
    soap,
  ],
  access: ({ origin, token }) => ({ url: origin, token: token() }),
});
