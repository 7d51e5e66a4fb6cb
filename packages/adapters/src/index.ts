export * from "./calendar/index.ts";
export * from "./jira/index.ts";
export * from "./salesforce/index.ts";
export * from "./slack/index.ts";
