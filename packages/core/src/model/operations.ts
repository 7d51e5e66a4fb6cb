import { calendarOperations } from "./calendar/index.ts";
import { companyOperations } from "./company/index.ts";
import { jiraOperations } from "./jira/index.ts";
import { salesforceOperations } from "./salesforce/index.ts";
import { slackOperations } from "./slack/index.ts";

/** The one write path, shared by the generator, the APIs and tests. */
export const operations = {
  ...companyOperations,
  ...slackOperations,
  ...jiraOperations,
  ...calendarOperations,
  ...salesforceOperations,
};
