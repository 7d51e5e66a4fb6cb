import { column, type Db, defineTable, type Id, type JsonObject, type RowOf } from "@orgworld/store";

/** One row. */
export const company = defineTable(
  "company",
  {
    name: column.text().notNull(),
    /** The first label of the company's hosts, such as `acme` in `acme.slack.example`. */
    slug: column.text().notNull(),
    domain: column.text().notNull(),
    timeZone: column.text().notNull(),
    /** Mixed into vendor ids, so that they differ from one world to the next. */
    idSalt: column.text().notNull(),
    /** Whom a connection acts as unless it is told otherwise. */
    defaultActor: column.ref("people"),
    createdAt: column.instant().notNull(),
  },
  { noun: "company" },
);

export const teams = defineTable(
  "teams",
  { name: column.text().notNull(), department: column.text().notNull() },
  { noun: "team", label: (team) => team.name, unique: [["name"]] },
);

/** Who someone really is. No API writes this; each system has its own record of them. */
export const people = defineTable(
  "people",
  {
    kind: column.oneOf("staff", "customer", "service").notNull(),
    name: column.text().notNull(),
    firstName: column.text().notNull(),
    lastName: column.text().notNull(),
    email: column.text().notNull(),
    /** What colleagues call them, if not by their first name. */
    nickname: column.text(),
    title: column.text().notNull().default(""),
    timeZone: column.text().notNull(),
    /** Working hours on weekdays, in their own zone. */
    workStarts: column.text().notNull().default("09:00"),
    workEnds: column.text().notNull().default("17:30"),
    team: column.ref("teams"),
    manager: column.ref("people"),
    /** A customer's employer. */
    account: column.ref("accounts"),
    joinedAt: column.instant().notNull(),
    /** Null unless they have left the company. */
    leftAt: column.instant(),
  },
  { noun: "person", label: (person) => person.name, unique: [["email"]], indexes: [["kind"], ["name"]] },
);

/** One run of a storyline, with the rows that it made. No API shows it. */
export const stories = defineTable(
  "stories",
  {
    /** The storyline's name, such as `incident`. */
    kind: column.text().notNull(),
    /** How far it had got by the world's now. */
    state: column.text().notNull(),
    title: column.text().notNull(),
    /** The story that started it. */
    parent: column.ref("stories"),
    facts: column.json<JsonObject>().notNull(),
    rows: column.json<readonly Id[]>().notNull(),
    startedAt: column.instant().notNull(),
  },
  { noun: "story", label: (story) => story.title, indexes: [["kind"]] },
);

export const NOISE_KINDS = [
  "chatter",
  "bots",
  "smallTalk",
  "ticketChurn",
  "meetingChurn",
  "namesakes",
  "nicknames",
  "duplicates",
  "staleValues",
  "corrections",
  "blanks",
  "typos",
  "unicode",
] as const;

/** Each piece of mess that the generator made on purpose. No API shows it. */
export const noise = defineTable(
  "noise",
  {
    kind: column.oneOf(...NOISE_KINDS).notNull(),
    /** The id of the messy row. This and `original` are not foreign keys, so an agent may delete that row. */
    subject: column.text().notNull(),
    /** The row that it imitates, or that holds the truth. */
    original: column.text(),
    field: column.text(),
  },
  { noun: "piece of noise", label: ({ kind }) => kind, indexes: [["subject"], ["kind"]] },
);

export type NoiseKind = (typeof NOISE_KINDS)[number];
/** The label of a piece of mess that the generator made on purpose. No API shows it. */
export type Noise = RowOf<typeof noise>;
/** One run of a storyline, which ties together its rows in all systems. */
export type Story = RowOf<typeof stories>;
export type Company = RowOf<typeof company>;
export type Team = RowOf<typeof teams>;
/** Who a member of staff or a customer really is. No API writes it. */
export type Person = RowOf<typeof people>;

export function companyOf(db: Db): Company {
  return db.get(company, "company:1");
}
