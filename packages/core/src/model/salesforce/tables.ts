export * from "./picklists.ts";
export * from "./tables/activities.ts";
export { type CustomValues, fullName } from "./tables/columns.ts";
export * from "./tables/sales.ts";
export * from "./tables/service.ts";
export * from "./tables/setup.ts";
