import type { Access } from "@orgworld/runtime";

export interface JiraAccess extends Access {
  /** The user name for Basic authentication, whose password is `token`. */
  readonly email: string;
  readonly cloudId: string;
  /** Replaces `url` for a bearer token, as Atlassian's gateway does. */
  readonly gatewayUrl: string;
}
