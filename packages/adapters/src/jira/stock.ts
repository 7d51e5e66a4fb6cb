import { companyOf } from "@orgworld/core";
import type { StockClients } from "@orgworld/runtime";
import type { Db } from "@orgworld/store";
import type { JiraAccess } from "./connection.ts";

function siteUrl(db: Db): string {
  return `https://${companyOf(db).slug}.atlassian.net`;
}

/** Atlassian's gateway is no site. */
export function siteOrigin(db: Db, origin: string): string {
  return origin === "https://api.atlassian.com" ? siteUrl(db) : origin;
}

export const stock: StockClients<JiraAccess> = {
  domains: ["atlassian.net", "atlassian.com", "jira.com", "atlassian.example"],
  environment: ({ access, db }) => ({
    JIRA_URL: siteUrl(db),
    JIRA_USERNAME: access.email,
    JIRA_EMAIL: access.email,
    JIRA_API_TOKEN: access.token,
  }),
};
