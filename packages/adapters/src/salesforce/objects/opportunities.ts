import {
  addContactRole,
  type ContactRole,
  contactRoles,
  createOpportunity,
  opportunities,
  type Opportunity,
  OPPORTUNITY_STAGES,
  stageNamed,
  updateContactRole,
  updateOpportunity,
} from "@orgworld/core";
import type { Db, Id } from "@orgworld/store";
import { inconsistent } from "../errors.ts";
import { lastActivityDate, OPEN_ACTIVITY_FLAGS } from "./activity-summaries.ts";
import {
  argument,
  audit,
  computed,
  creating,
  description,
  IS_DELETED,
  lookup,
  NEVER_VIEWED,
  owner,
  picklist,
  READ_ONLY,
  standardObject,
  stored,
  text,
  updating,
} from "./fields.ts";
import type { Draft } from "./model.ts";
import { CONTACT_ROLES, OPPORTUNITY_TYPES, SOURCES } from "./picklists.ts";

/** Each category's name for people, and its name in `ForecastCategory`. */
const FORECASTS: Readonly<Record<string, string>> = {
  Omitted: "Omitted",
  Pipeline: "Pipeline",
  "Best Case": "BestCase",
  Commit: "Forecast",
  Closed: "Closed",
};

function forecastOf(_db: Db, { forecastCategory, stage }: Opportunity): string | null {
  return FORECASTS[forecastCategory ?? stageNamed(stage).forecastCategory] ?? null;
}

function expectedRevenue(_db: Db, { amount, probability }: Opportunity): number | null {
  return amount === null ? null : Math.round(amount * (probability ?? 0)) / 100;
}

/** The fiscal year is the calendar's. */
function fiscal({ closeDate }: Opportunity): [year: number, quarter: number] {
  return [Number(closeDate.slice(0, 4)), Math.ceil(Number(closeDate.slice(5, 7)) / 3)];
}

function primaryContact(db: Db, { id }: Opportunity): string | null {
  return db.find(contactRoles, { opportunity: id, primary: true, deleted: false })?.contact ?? null;
}

function checkProbability(draft: Draft): Draft {
  const probability = Number(draft.values.get("Probability") ?? 0);
  if (probability >= 0 && probability <= 100) return draft;
  throw inconsistent("Probability must be between 0 and 100: Probability (%)", "Probability");
}

export const opportunity = standardObject("Opportunity", {
  plural: "Opportunities",
  table: opportunities,
  fields: [
    IS_DELETED,
    lookup(opportunities, "AccountId", "Account", { children: "Opportunities" }),
    stored("IsPrivate", "boolean", { column: "private", label: "Private" }),
    text("Name", 120, { required: true, isNameField: true, idLookup: true }),
    description(),
    picklist(
      "StageName",
      OPPORTUNITY_STAGES.map(({ name }) => name),
      { column: "stage", label: "Stage", required: true },
    ),
    stored("Amount", "currency"),
    stored("Probability", "percent", { label: "Probability (%)", defaulted: true }),
    computed("ExpectedRevenue", "currency", expectedRevenue, { label: "Expected Amount" }),
    stored("CloseDate", "date", { required: true }),
    picklist("Type", OPPORTUNITY_TYPES, { label: "Opportunity Type" }),
    text("NextStep", 255),
    picklist("LeadSource", SOURCES),
    computed("IsClosed", "boolean", (_db, { stage }: Opportunity) => stageNamed(stage).closed, { label: "Closed" }),
    computed("IsWon", "boolean", (_db, { stage }: Opportunity) => stageNamed(stage).won, { label: "Won" }),
    computed("ForecastCategory", "picklist", forecastOf, {
      values: Object.values(FORECASTS),
      restricted: true,
      filled: true,
    }),
    picklist("ForecastCategoryName", Object.keys(FORECASTS), {
      column: "forecastCategory",
      label: "Forecast Category",
      restricted: true,
      defaulted: true,
    }),
    computed("HasOpportunityLineItem", "boolean", () => false, { label: "Has Line Item" }),
    owner(opportunities),
    ...audit(opportunities),
    lastActivityDate("opportunity"),
    stored("LastStageChangeDate", "datetime", { ...READ_ONLY, column: "stageChangedAt" }),
    computed("FiscalQuarter", "int", (_db, row: Opportunity) => fiscal(row)[1]),
    computed("FiscalYear", "int", (_db, row: Opportunity) => fiscal(row)[0]),
    computed("Fiscal", "string", (_db, row: Opportunity) => fiscal(row).join(" "), {
      label: "Fiscal Period",
      length: 6,
    }),
    computed("ContactId", "reference", primaryContact, {
      targets: ["Contact"],
      noRelationship: true,
      children: "Opportunities",
      writable: "create",
      find: (db, contact) =>
        db
          .where(contactRoles, { contact: contact as ContactRole["contact"], primary: true, deleted: false })
          .map((role) => db.get(opportunities, role.opportunity)),
    }),
    ...NEVER_VIEWED,
    ...OPEN_ACTIVITY_FLAGS,
  ],
  create(tx, draft) {
    const created = creating(createOpportunity)(tx, checkProbability(draft)) as Opportunity;
    const contact = draft.values.get("ContactId") as Id<"contacts"> | null | undefined;
    if (contact) addContactRole(tx, created, contact, { primary: true });
    return created;
  },
  update: (tx, current, draft) => updating(updateOpportunity)(tx, current, checkProbability(draft)),
});

export const opportunityContactRole = standardObject("OpportunityContactRole", {
  plural: "Opportunity Contact Role",
  table: contactRoles,
  searchable: false,
  idLabel: "Contact Role ID",
  fields: [
    lookup(contactRoles, "OpportunityId", "Opportunity", {
      required: true,
      writable: "create",
      children: "OpportunityContactRoles",
    }),
    lookup(contactRoles, "ContactId", "Contact", { required: true, children: "OpportunityContactRoles" }),
    picklist("Role", CONTACT_ROLES),
    stored("IsPrimary", "boolean", { column: "primary", label: "Primary" }),
    ...audit(contactRoles),
    IS_DELETED,
  ],
  create(tx, { columns }) {
    const role = argument<ContactRole>(columns);
    return addContactRole(tx, role.opportunity, role.contact, role);
  },
  update: updating(updateContactRole),
});
