export * from "./actor-operations.ts";
export { type CustomInput, recordsWithCustomValue } from "./operations/custom-fields.ts";
export * from "./operations/deletion.ts";
export type { SalesforceRecordTable } from "./operations/records.ts";
