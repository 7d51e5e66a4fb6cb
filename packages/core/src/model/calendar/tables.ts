export * from "./calendar-tables.ts";
export * from "./event-tables.ts";
