import { column, defineTable, type RowOf } from "@orgworld/store";

export const components = defineTable(
  "components",
  {
    project: column.ref("projects").notNull(),
    name: column.text().notNull(),
    description: column.text(),
    lead: column.ref("jiraUsers"),
    /** Who gets a ticket that is created through the API with this component and no assignee. */
    assigneeType: column
      .oneOf("PROJECT_DEFAULT", "COMPONENT_LEAD", "PROJECT_LEAD", "UNASSIGNED")
      .notNull()
      .default("PROJECT_DEFAULT"),
  },
  { noun: "component", label: (component) => component.name, unique: [["project", "name"]] },
);

export const versions = defineTable(
  "versions",
  {
    project: column.ref("projects").notNull(),
    name: column.text().notNull(),
    description: column.text(),
    startDate: column.date(),
    releaseDate: column.date(),
    released: column.boolean().notNull().default(false),
    archived: column.boolean().notNull().default(false),
  },
  { noun: "version", label: (version) => version.name, unique: [["project", "name"]] },
);

export const boards = defineTable(
  "boards",
  {
    project: column.ref("projects").notNull(),
    name: column.text().notNull(),
    type: column.oneOf("scrum", "kanban").notNull().default("scrum"),
  },
  { noun: "board", label: (board) => board.name },
);

export const sprints = defineTable(
  "sprints",
  {
    board: column.ref("boards").notNull(),
    name: column.text().notNull(),
    goal: column.text().notNull().default(""),
    state: column.oneOf("future", "active", "closed").notNull().default("future"),
    start: column.instant(),
    end: column.instant(),
    completedAt: column.instant(),
    createdAt: column.instant().notNull(),
  },
  { noun: "sprint", label: (sprint) => sprint.name, indexes: [["state"]], bookkeeping: ["completedAt"] },
);

export type Component = RowOf<typeof components>;
export type Version = RowOf<typeof versions>;
export type Board = RowOf<typeof boards>;
/** A sprint of a Jira board. */
export type Sprint = RowOf<typeof sprints>;
