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
  links: (db) => ({ [`${companyOf(db).slug}.atlassian.example`]: new URL(siteUrl(db)).host }),
  environment: ({ access, db, proxy }) => ({
    JIRA_URL: siteUrl(db),
    JIRA_BASE_URL: siteUrl(db),
    JIRA_INSTANCE_URL: siteUrl(db),
    JIRA_SERVER: siteUrl(db),
    JIRA_USERNAME: access.email,
    JIRA_EMAIL: access.email,
    JIRA_USER_EMAIL: access.email,
    JIRA_API_TOKEN: access.token,
    JIRA_TOKEN: access.token,
    ATLASSIAN_API_TOKEN: access.token,
    ATLASSIAN_OAUTH_CLOUD_ID: access.cloudId,
    // mcp-atlassian prefers these to the usual ones, even when they are empty.
    JIRA_HTTP_PROXY: proxy.url,
    JIRA_HTTPS_PROXY: proxy.url,
  }),
  // Confluence's token opens Jira too, and orgworld has no Confluence.
  hiddenVariables:
    /^CONFLUENCE_|^(JIRA|ATLASSIAN)_\w*(TOKEN|PAT|SECRET|PASSWORD|API_KEY|CLIENT_(ID|CERT|KEY)|HEADERS|PROXY|(WPAD|AUTH)_ENABLE)$/,
  mcpServers: {
    jira: {
      command: "uvx",
      args: ["mcp-atlassian==0.23.1"],
      env: { TOOLSETS: "all", FASTMCP_CHECK_FOR_UPDATES: "off" },
    },
  },
};
