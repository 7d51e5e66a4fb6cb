import type { Vendor } from "../vendor.ts";
import { calendar } from "./calendar.ts";
import { jira } from "./jira.ts";
import { salesforce } from "./salesforce.ts";
import { slack } from "./slack.ts";

export const VENDORS: readonly Vendor[] = [slack, jira, calendar, salesforce];
