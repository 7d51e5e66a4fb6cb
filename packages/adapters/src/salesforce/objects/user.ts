import { type SalesforceUser, salesforceUsers, updateSalesforceUser } from "@orgworld/core";
import { isTimeZone } from "@orgworld/store";
import { inconsistent, invalidRecord } from "../errors.ts";
import {
  address,
  computed,
  emailField,
  indexOn,
  lookup,
  NEVER_VIEWED,
  PERSON_NAME,
  standardObject,
  stored,
  text,
  TIMESTAMPS,
  updating,
} from "./fields.ts";
import type { Field } from "./model.ts";

/** The org's first user set up all the others. */
const FIRST_USER = "salesforceUsers:1";
const AUTHOR = { targets: ["User"], defaulted: true, filled: true };

function setting(name: string, label: string, value: string): Field {
  return computed(name, "picklist", () => value, { label, values: [value], restricted: true, filled: true });
}

export const user = standardObject("User", {
  table: salesforceUsers,
  fields: [
    text("Username", 80, {
      required: true,
      idLookup: true,
      isNameField: true,
      find: indexOn(salesforceUsers, "username"),
    }),
    ...PERSON_NAME,
    text("CompanyName", 80),
    text("Division", 80),
    text("Department", 80),
    text("Title", 80),
    ...address(""),
    emailField(salesforceUsers, { length: 128, required: true }),
    stored("Phone", "phone"),
    stored("MobilePhone", "phone", { label: "Mobile" }),
    text("Alias", 8, { required: true }),
    stored("IsActive", "boolean", { column: "active", label: "Active" }),
    stored("TimeZoneSidKey", "picklist", { column: "timeZone", label: "Time Zone", length: 40, required: true }),
    setting("LocaleSidKey", "Locale", "en_US"),
    setting("LanguageLocaleKey", "Language", "en_US"),
    setting("EmailEncodingKey", "Email Encoding", "UTF-8"),
    setting("UserType", "User Type", "Standard"),
    text("EmployeeNumber", 20),
    lookup(salesforceUsers, "ManagerId", "User", { children: "ManagedUsers" }),
    computed("CreatedById", "reference", () => FIRST_USER, AUTHOR),
    computed("LastModifiedById", "reference", (_db, row: SalesforceUser) => row.updatedBy ?? FIRST_USER, AUTHOR),
    ...TIMESTAMPS,
    ...NEVER_VIEWED,
  ],
  update(tx, current, draft) {
    const zone = draft.values.get("TimeZoneSidKey");
    if (typeof zone === "string" && !isTimeZone(zone)) {
      const message = `Time Zone: bad value for restricted picklist field: ${zone}`;
      throw invalidRecord("INVALID_OR_NULL_FOR_RESTRICTED_PICKLIST", message, "TimeZoneSidKey");
    }
    const username = draft.values.get("Username");
    const holder = typeof username === "string" && tx.find(salesforceUsers, { username: username.toLowerCase() });
    if (holder && holder.id !== current.id)
      throw invalidRecord("DUPLICATE_USERNAME", "Duplicate Username.", "Username");
    if (draft.values.get("IsActive") === false && current.person === tx.actor) {
      throw inconsistent("You cannot deactivate yourself: Active", "IsActive");
    }
    return updating(updateSalesforceUser)(tx, current, draft);
  },
});
