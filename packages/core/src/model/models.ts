import { type Intersection, memoizeWeak, type Schema, type Table } from "@orgworld/store";
import { calendarOperations, calendarTables } from "./calendar/index.ts";
import { companyOperations, companyTables } from "./company/index.ts";
import { jiraOperations, jiraTables } from "./jira/index.ts";
import { salesforceOperations, salesforceTables } from "./salesforce/index.ts";
import { slackOperations, slackTables } from "./slack/index.ts";

/** The generator writes to the models and lies below the adapters, so it cannot read the list of systems. */
const MODELS = {
  company: { tables: companyTables, operations: companyOperations },
  slack: { tables: slackTables, operations: slackOperations },
  jira: { tables: jiraTables, operations: jiraOperations },
  calendar: { tables: calendarTables, operations: calendarOperations },
  salesforce: { tables: salesforceTables, operations: salesforceOperations },
};

/** Every world has these. Never add to them: a later system must give way to a user's names. */
export const REQUIRED_SYSTEMS = ["slack", "jira", "calendar", "salesforce"] as const;

export type RequiredSystem = (typeof REQUIRED_SYSTEMS)[number];
export type BuiltInName = Exclude<keyof typeof MODELS, "company">;
type Merged<Part extends "tables" | "operations"> = Intersection<(typeof MODELS)[keyof typeof MODELS][Part]>;

/** The built-in tables by name, for a system's own endpoints and generator. */
export const tables = Object.assign({}, ...Object.values(MODELS).map((model) => model.tables)) as Merged<"tables">;

export type BuiltInTable = (typeof tables)[keyof typeof tables];
export type RequiredTable = (typeof tables)[keyof Intersection<(typeof MODELS)[RequiredSystem | "company"]["tables"]>];

/** The one write path, shared by the generator, the APIs and tests. */
export type Operations = Merged<"operations">;

/** The operations of the built-in systems that a world has. */
export const availableOperations = memoizeWeak((schema: Schema) =>
  Object.values(MODELS)
    .filter((model) => Object.values<Table>(model.tables).every((table) => schema.tables.includes(table)))
    .flatMap((model) => Object.entries<unknown>(model.operations)),
);
