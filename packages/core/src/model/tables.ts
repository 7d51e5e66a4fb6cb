import { calendarTables } from "./calendar/index.ts";
import { companyTables } from "./company/index.ts";
import { jiraTables } from "./jira/index.ts";
import { salesforceTables } from "./salesforce/index.ts";
import { slackTables } from "./slack/index.ts";

/** The built-in tables by name, for a system's own endpoints and generator. */
export const tables = { ...companyTables, ...slackTables, ...jiraTables, ...calendarTables, ...salesforceTables };

export type BuiltInTable = (typeof tables)[keyof typeof tables];
