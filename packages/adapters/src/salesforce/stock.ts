import { companyOf, salesforceUsers } from "@orgworld/core";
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
  environment: ({ access: { token, oauth }, db, email }) => ({
    SALESFORCE_INSTANCE_URL: instanceUrl(db),
    SALESFORCE_ACCESS_TOKEN: token,
    SALESFORCE_USERNAME: db.find(salesforceUsers, { email })?.username ?? email,
    SALESFORCE_PASSWORD: token,
    // Clients append a security token to the password, which is complete without one.
    SALESFORCE_SECURITY_TOKEN: "",
    SALESFORCE_TOKEN: "",
    SALESFORCE_CLIENT_ID: oauth?.clientId ?? "",
    SALESFORCE_CLIENT_SECRET: oauth?.clientSecret ?? "",
    SALESFORCE_REFRESH_TOKEN: oauth?.refreshToken ?? "",
    // mcp-server-salesforce could otherwise take a real org's session from Salesforce's CLI.
    SALESFORCE_CONNECTION_TYPE: "User_Password",
  }),
  hiddenVariables: /^(SALESFORCE|SFDC|SFDX|SF)_\w*(TOKEN|SECRET|PASSWORD|PRIVATE_KEY|JWT_KEY|SESSION_ID|AUTH_URL)$/,
  mcpServers: { salesforce: { command: "npx", args: ["-y", "@tsmztech/mcp-server-salesforce@0.0.6"] } },
};
