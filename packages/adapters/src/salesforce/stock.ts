import { companyOf } from "@orgworld/core";
import type { Access, StockClients } from "@orgworld/runtime";
import type { Db } from "@orgworld/store";

function instanceUrl(db: Db): string {
  return `https://${companyOf(db).slug}.my.salesforce.com`;
}

/** A client that signs in at a login host is sent on to the org's own. */
export function instanceOrigin(db: Db, origin: string): string {
  return /^https:\/\/(?:login|test)\.salesforce\.com$/.test(origin) ? instanceUrl(db) : origin;
}

export const stock: StockClients<Access> = {
  domains: ["salesforce.com", "force.com"],
  environment: ({ access, db }) => ({
    SALESFORCE_INSTANCE_URL: instanceUrl(db),
    SALESFORCE_ACCESS_TOKEN: access.token,
  }),
};
