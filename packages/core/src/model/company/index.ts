import { createPerson } from "./operations.ts";
import { company, noise, people, stories, teams } from "./tables.ts";

export * from "./operations.ts";
export * from "./stories.ts";
export * from "./tables.ts";

export const companyTables = [company, teams, people, stories, noise];

export const companyOperations = { createPerson };
