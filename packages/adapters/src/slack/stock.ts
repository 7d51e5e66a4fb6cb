import { companyOf } from "@orgworld/core";
import type { StockClients } from "@orgworld/runtime";
import type { Db } from "@orgworld/store";
import type { SlackAccess } from "./connection.ts";
import { teamId } from "./wire/workspace.ts";

/** Clients tell a token's kind by its start. */
export function withTokenPrefix(token: string, isBot: boolean): string {
  return `${isBot ? "xoxb" : "xoxp"}-${token}`;
}

/** On Slack's own host, a workspace has a name of its own. */
export function workspaceOrigin(db: Db, origin: string): string {
  return /^https:\/\/(?:www\.|api\.)?slack\.com$/.test(origin) ? `https://${companyOf(db).slug}.slack.com` : origin;
}

export const stock: StockClients<SlackAccess> = {
  domains: ["slack.com", "slack-gov.com", "slack.example"],
  environment: ({ access, db }) => ({
    SLACK_TOKEN: access.token,
    SLACK_API_TOKEN: access.token,
    SLACK_USER_TOKEN: access.token,
    SLACK_BOT_TOKEN: access.botToken,
    SLACK_SIGNING_SECRET: access.signingSecret,
    SLACK_APP_TOKEN: "",
    SLACK_TEAM_ID: teamId(db),
    SLACK_MCP_XOXP_TOKEN: access.token,
  }),
};
