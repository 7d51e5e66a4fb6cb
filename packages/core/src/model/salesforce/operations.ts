export * from "./operations/activities.ts";
export * from "./operations/cases.ts";
export { type CustomInput, defineSalesforceField, recordsWithCustomValue } from "./operations/custom-fields.ts";
export * from "./operations/deletion.ts";
export * from "./operations/leads.ts";
export {
  changeOwner,
  deactivateSalesforceUser,
  type SalesforceRecordTable,
  setSalesforceFields,
  updateSalesforceUser,
} from "./operations/records.ts";
export * from "./operations/sales.ts";
