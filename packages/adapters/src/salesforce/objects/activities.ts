import {
  activities,
  type Activity,
  type ActivityEdit,
  addSalesforceNote,
  type EventRelation,
  eventRelations,
  inviteToActivity,
  logActivity,
  type SalesforceNote,
  salesforceNotes,
  TASK_COMPLETED,
  updateActivity,
  updateEventRelation,
  updateSalesforceNote,
} from "@orgworld/core";
import { type Id, type Row, tableNameOf, type Tx } from "@orgworld/store";
import { inconsistent, invalidRecord } from "../errors.ts";
import { activityDay } from "./activity-summaries.ts";
import { eventTimes, minutesOf } from "./event-times.ts";
import {
  anyOf,
  argument,
  audit,
  computed,
  description,
  IS_DELETED,
  lookup,
  type ObjectDetails,
  owner,
  picklist,
  READ_ONLY,
  standardObject,
  stored,
  text,
  updating,
} from "./fields.ts";
import type { Draft, Field } from "./model.ts";

const DUE_DATE = { label: "Due Date Only", writable: "always", cannotBe: ["aggregated"] } as const;
const SUBJECTS = ["Call", "Email", "Meeting", "Send Letter/Quote", "Other"];

function sharedFields(children: string): Field[] {
  const what = { Account: "account", Opportunity: "opportunity", Case: "case" };
  return [
    anyOf(activities, "WhoId", { Contact: "contact", Lead: "lead" }, { label: "Name ID", children }),
    anyOf(activities, "WhatId", what, {
      label: "Related To ID",
      children,
      read: (_db, row) => (row.relatedTo ? (row[row.relatedTo as string] as string) : null),
    }),
    stored("Subject", "combobox", { values: SUBJECTS, isNameField: true }),
    description(),
    picklist("Type", ["Call", "Email", "Meeting", "Other"]),
    lookup(activities, "AccountId", "Account", READ_ONLY),
    owner(activities, { label: "Assigned To ID", polymorphic: true }),
    IS_DELETED,
    ...audit(activities),
    computed("IsArchived", "boolean", () => false, { label: "Archived" }),
    stored("ReminderDateTime", "datetime", { column: "reminderAt", label: "Reminder Date/Time" }),
    stored("IsReminderSet", "boolean", { column: "reminder", label: "Reminder Set" }),
  ];
}

function save(tx: Tx, kind: Activity["kind"], draft: Draft, current?: Activity): Row {
  const { values } = draft;
  const who = values.has("WhoId") ? values.get("WhoId") : current?.lead;
  const what = values.has("WhatId") ? values.get("WhatId") : current?.relatedTo;
  if (what && tableNameOf(String(who)) === "leads") {
    throw inconsistent("field integrity exception: WhatId (cannot specify whatID with lead whoID)", "WhatId");
  }
  const times = kind === "event" && { end: undefined, ...eventTimes(draft, current) };
  const edit = argument<ActivityEdit>({ ...draft.columns, ...times });
  return current ? updateActivity(tx, current, edit) : logActivity(tx, { ...edit, kind });
}

function sharedDetails(kind: Activity["kind"]): Omit<ObjectDetails, "fields"> {
  return {
    table: activities,
    kind,
    idLabel: "Activity ID",
    create: (tx, draft) => save(tx, kind, draft),
    update: (tx, current, draft) => save(tx, kind, draft, current as Activity),
  };
}

function inviteesOf(db: Tx, activity: Id<"activities">): EventRelation[] {
  return db.where(eventRelations, { activity, deleted: false });
}

export const event = standardObject("Event", {
  fields: [
    ...sharedFields("Events"),
    text("Location", 255),
    stored("IsAllDayEvent", "boolean", { column: "allDay", label: "All-Day Event" }),
    computed("ActivityDateTime", "datetime", (_db, row: Activity) => (row.allDay ? null : row.start), {
      writable: "always",
      label: "Due Date Time",
    }),
    computed("ActivityDate", "date", (db, row: Activity) => activityDay(db, row, row.start), DUE_DATE),
    computed("DurationInMinutes", "int", (_db, row: Activity) => minutesOf(row), {
      writable: "always",
      label: "Duration",
    }),
    stored("StartDateTime", "datetime", { column: "start" }),
    stored("EndDateTime", "datetime", { column: "end" }),
    computed("EndDate", "date", (db, row: Activity) => activityDay(db, row, row.end)),
    stored("IsPrivate", "boolean", { column: "private", label: "Private" }),
    picklist("ShowAs", ["Busy", "OutOfOffice", "Free"], {
      label: "Show Time As",
      defaultValue: "Busy",
      restricted: true,
    }),
    computed("IsChild", "boolean", () => false),
    computed("IsGroupEvent", "boolean", (db, { id }: Activity) => inviteesOf(db, id).length > 0),
    picklist("EventSubtype", ["Event"], { column: "subtype", restricted: true, writable: "create" }),
  ],
  ...sharedDetails("event"),
});

export const task = standardObject("Task", {
  fields: [
    ...sharedFields("Tasks"),
    stored("ActivityDate", "date", { ...DUE_DATE, column: "dueDate" }),
    picklist("Status", ["Not Started", "In Progress", TASK_COMPLETED, "Waiting on someone else", "Deferred"], {
      defaultValue: "Not Started",
      filled: true,
    }),
    picklist("Priority", ["High", "Normal", "Low"], { defaultValue: "Normal", filled: true }),
    computed("IsHighPriority", "boolean", (_db, row: Activity) => row.priority === "High", { label: "High Priority" }),
    computed("IsClosed", "boolean", (_db, row: Activity) => row.status === TASK_COMPLETED, { label: "Closed" }),
    stored("CallDurationInSeconds", "int", { column: "callSeconds", label: "Call Duration" }),
    picklist("CallType", ["Internal", "Inbound", "Outbound"], { restricted: true }),
    text("CallDisposition", 255, { column: "callResult", label: "Call Result" }),
    picklist("TaskSubtype", ["Task", "Email", "ListEmail", "Cadence", "Call"], {
      column: "subtype",
      restricted: true,
      writable: "create",
    }),
    stored("CompletedDateTime", "datetime", { ...READ_ONLY, column: "completedAt", label: "Completed Date" }),
  ],
  ...sharedDetails("task"),
});

const FIXED_PARENT = { required: true, writable: "create" } as const;

export const eventRelation = standardObject("EventRelation", {
  table: eventRelations,
  searchable: false,
  fields: [
    anyOf(
      eventRelations,
      "RelationId",
      { Contact: "contact", Lead: "lead", User: "user" },
      { ...FIXED_PARENT, children: "EventRelations" },
    ),
    lookup(eventRelations, "EventId", "Event", { ...FIXED_PARENT, column: "activity", children: "EventRelations" }),
    picklist("Status", ["New", "Declined", "Accepted", "Uninvited", "Maybe"], {
      defaultValue: "New",
      restricted: true,
    }),
    stored("RespondedDate", "datetime", { column: "respondedAt", label: "Response Date" }),
    text("Response", 255),
    ...audit(eventRelations),
    IS_DELETED,
  ],
  create(tx, { columns, values }) {
    const relation = argument<EventRelation>(columns);
    const invitee = values.get("RelationId") as Id<"contacts" | "leads" | "salesforceUsers">;
    if (inviteesOf(tx, relation.activity).some(({ contact, lead, user }) => (contact ?? lead ?? user) === invitee)) {
      throw invalidRecord("DUPLICATE_VALUE", "This person has already been invited to the event.", "RelationId");
    }
    return inviteToActivity(tx, relation.activity, invitee, relation);
  },
  update: updating(updateEventRelation),
});

const NOTE_PARENTS = { Account: "account", Contact: "contact", Lead: "lead", Opportunity: "opportunity" };

export const note = standardObject("Note", {
  table: salesforceNotes,
  idLabel: "Note Id",
  fields: [
    IS_DELETED,
    anyOf(salesforceNotes, "ParentId", NOTE_PARENTS, { ...FIXED_PARENT, children: "Notes" }),
    text("Title", 80, { required: true, isNameField: true }),
    stored("IsPrivate", "boolean", { column: "private", label: "Private" }),
    stored("Body", "textarea", { length: 32_000 }),
    owner(salesforceNotes),
    ...audit(salesforceNotes),
  ],
  create: (tx, { columns, values }) =>
    addSalesforceNote(tx, values.get("ParentId") as Id<"accounts">, argument<SalesforceNote>(columns)),
  update: updating(updateSalesforceNote),
});
