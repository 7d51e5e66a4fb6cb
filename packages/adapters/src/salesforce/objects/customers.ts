import {
  accounts,
  contacts,
  createAccount,
  createContact,
  createLead,
  LEAD_STATUS,
  leads,
  updateAccount,
  updateContact,
  updateLead,
} from "@orgworld/core";
import { invalidRecord } from "../errors.ts";
import { lastActivityDate } from "./activity-summaries.ts";
import {
  address,
  audit,
  creating,
  description,
  emailField,
  IS_DELETED,
  lookup,
  NEVER_VIEWED,
  neverMerged,
  owner,
  PERSON_NAME,
  picklist,
  READ_ONLY,
  standardObject,
  stored,
  text,
  updating,
} from "./fields.ts";
import { ACCOUNT_TYPES, INDUSTRIES, RATINGS, SALUTATIONS, SOURCES } from "./picklists.ts";

const FIRM = [
  stored("Website", "url", { isNameField: true }),
  picklist("Industry", INDUSTRIES),
  stored("AnnualRevenue", "currency"),
  stored("NumberOfEmployees", "int", { column: "employees", label: "Employees" }),
];

const INDIVIDUAL = [
  ...PERSON_NAME,
  picklist("Salutation", SALUTATIONS, { length: 40 }),
  text("Title", 128),
  stored("MobilePhone", "phone"),
  picklist("LeadSource", SOURCES),
  stored("HasOptedOutOfEmail", "boolean", { column: "emailOptOut", label: "Email Opt Out" }),
  stored("DoNotCall", "boolean"),
];

export const account = standardObject("Account", {
  table: accounts,
  fields: [
    IS_DELETED,
    neverMerged("Account"),
    text("Name", 255, { label: "Account Name", required: true, isNameField: true }),
    picklist("Type", ACCOUNT_TYPES, { label: "Account Type" }),
    lookup(accounts, "ParentId", "Account", { label: "Parent Account ID", children: "ChildAccounts" }),
    ...address("Billing"),
    ...address("Shipping"),
    stored("Phone", "phone", { label: "Account Phone" }),
    stored("Fax", "phone", { label: "Account Fax" }),
    text("AccountNumber", 40),
    ...FIRM,
    text("Sic", 20, { label: "SIC Code" }),
    picklist("Ownership", ["Public", "Private", "Subsidiary", "Other"]),
    text("TickerSymbol", 20),
    description("Account Description"),
    picklist("Rating", RATINGS, { label: "Account Rating" }),
    text("Site", 80, { label: "Account Site", isNameField: true }),
    picklist("AccountSource", SOURCES, { column: "source" }),
    owner(accounts),
    ...audit(accounts),
    lastActivityDate("account"),
    ...NEVER_VIEWED,
  ],
  create: creating(createAccount),
  update: updating(updateAccount),
});

export const contact = standardObject("Contact", {
  table: contacts,
  fields: [
    IS_DELETED,
    neverMerged("Contact"),
    lookup(contacts, "AccountId", "Account", { children: "Contacts" }),
    ...INDIVIDUAL,
    ...address("Mailing"),
    stored("Phone", "phone", { label: "Business Phone" }),
    stored("Fax", "phone", { label: "Business Fax" }),
    stored("HomePhone", "phone"),
    stored("OtherPhone", "phone"),
    stored("AssistantPhone", "phone", { label: "Asst. Phone" }),
    lookup(contacts, "ReportsToId", "Contact"),
    emailField(contacts),
    text("Department", 80),
    text("AssistantName", 40, { label: "Assistant's Name", isNameField: true }),
    stored("Birthdate", "date"),
    description("Contact Description"),
    owner(contacts),
    ...audit(contacts),
    lastActivityDate("contact"),
    ...NEVER_VIEWED,
  ],
  create: creating(createContact),
  update: updating(updateContact),
});

export const lead = standardObject("Lead", {
  table: leads,
  fields: [
    IS_DELETED,
    neverMerged("Lead"),
    ...INDIVIDUAL,
    text("Company", 255, { required: true, isNameField: true }),
    ...address(""),
    stored("Phone", "phone"),
    stored("Fax", "phone"),
    emailField(leads),
    ...FIRM,
    description(),
    picklist("Status", Object.values(LEAD_STATUS), { defaultValue: LEAD_STATUS.open, filled: true }),
    picklist("Rating", RATINGS),
    owner(leads, { polymorphic: true }),
    stored("IsConverted", "boolean", { column: "converted", label: "Converted", writable: "create" }),
    stored("ConvertedDate", "date", READ_ONLY),
    ...["Account", "Contact", "Opportunity"].map((target) => lookup(leads, `Converted${target}Id`, target, READ_ONLY)),
    stored("IsUnreadByOwner", "boolean", { column: "unreadByOwner", label: "Unread By Owner" }),
    ...audit(leads),
    lastActivityDate("lead"),
    ...NEVER_VIEWED,
  ],
  create: creating(createLead),
  update(tx, current, draft) {
    if (current.converted) throw invalidRecord("CANNOT_UPDATE_CONVERTED_LEAD", "cannot reference converted lead");
    return updating(updateLead)(tx, current, draft);
  },
});
