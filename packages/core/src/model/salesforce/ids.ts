import {
  type Db,
  derivedFormat,
  type IdFormat,
  memoize,
  ordinalOf,
  type Random,
  type RowOf,
  type Table,
} from "@orgworld/store";
import { cipherFor, memoizeId } from "../id-cipher.ts";
import {
  accounts,
  activities,
  type Case,
  caseComments,
  cases,
  contactRoles,
  contacts,
  eventRelations,
  leads,
  opportunities,
  salesforceNotes,
  salesforceUsers,
} from "./tables.ts";

const BASE62 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const SUFFIX_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ012345";
const SHORT_LENGTH = 15;

/** Three characters that record which of the fifteen are capitals, so that the id survives losing its case. */
function withSuffix(short: string): string {
  let id = short;
  for (let group = 0; group < SHORT_LENGTH; group += 5) {
    let capitals = 0;
    for (let bit = 0; bit < 5; bit++) if (/[A-Z]/.test(short.charAt(group + bit))) capitals |= 1 << bit;
    id += SUFFIX_LETTERS.charAt(capitals);
  }
  return id;
}

/** The 18-character form of an id in either length, or undefined if the text is no id. */
export function fullSalesforceId(text: string): string | undefined {
  if (/^[A-Za-z0-9]{15}$/.test(text)) return withSuffix(text);
  if (!/^[A-Za-z0-9]{15}[A-Za-z0-5]{3}$/.test(text)) return undefined;
  const suffix = text.slice(SHORT_LENGTH).toUpperCase();
  const short = text.slice(0, SHORT_LENGTH).replace(/./g, (character, position: number) => {
    const capitals = SUFFIX_LETTERS.indexOf(suffix.charAt(Math.floor(position / 5)));
    return capitals & (1 << (position % 5)) ? character.toUpperCase() : character.toLowerCase();
  });
  return withSuffix(short) === short + suffix ? short + suffix : undefined;
}

function firstNumber(random: Random, prefix: string): number {
  return random.int(prefix, 62 ** 4, 40 * 62 ** 4);
}

const idFormatter = memoize(100, (prefix: string) =>
  memoizeId("salesforce", ({ random }, ordinal: number) => {
    let digits = "";
    for (let rest = firstNumber(random, prefix) + ordinal; rest > 0; rest = Math.floor(rest / 62)) {
      digits = BASE62.charAt(rest % 62) + digits;
    }
    return withSuffix(prefix + random.code("instance", BASE62, 2) + digits.padStart(10, "0"));
  }),
);

/** The object's prefix, the org's instance, and a number that ascends with creation. */
export function salesforceId(db: Db, prefix: string, ordinal: number): string {
  return idFormatter(prefix)(db, ordinal);
}

function salesforceFormat<Of extends Table>(table: Of, prefixOf: (row: RowOf<Of>) => string): IdFormat<Of> {
  const format = (db: Db, row: RowOf<Of>): string => salesforceId(db, prefixOf(row), ordinalOf(row.id));
  const exact = derivedFormat(table, format, (db, text) => {
    const prefix = text.slice(0, 3);
    if (!PREFIXES.has(prefix)) return 0;
    const number = Array.from(text.slice(5, SHORT_LENGTH)).reduce((sum, digit) => sum * 62 + BASE62.indexOf(digit), 0);
    return number - firstNumber(cipherFor(db, "salesforce").random, prefix);
  });
  return {
    table,
    format,
    parse: (db, text) => exact.parse(db, fullSalesforceId(text) ?? ""),
    citations: (db, row) => [format(db, row), format(db, row).slice(0, SHORT_LENGTH)],
  };
}

export const KEY_PREFIXES = {
  User: "005",
  Account: "001",
  Contact: "003",
  Lead: "00Q",
  Opportunity: "006",
  OpportunityContactRole: "00K",
  Case: "500",
  CaseComment: "00a",
  Note: "002",
  EventRelation: "0RE",
  Event: "00U",
  Task: "00T",
} as const;
const PREFIXES = new Set<string>(Object.values(KEY_PREFIXES));

const caseFormat = salesforceFormat(cases, () => KEY_PREFIXES.Case);

export const salesforceIds = {
  salesforceUsers: salesforceFormat(salesforceUsers, () => KEY_PREFIXES.User),
  accounts: salesforceFormat(accounts, () => KEY_PREFIXES.Account),
  contacts: salesforceFormat(contacts, () => KEY_PREFIXES.Contact),
  leads: salesforceFormat(leads, () => KEY_PREFIXES.Lead),
  contactRoles: salesforceFormat(contactRoles, () => KEY_PREFIXES.OpportunityContactRole),
  cases: { ...caseFormat, citations: (db: Db, row: Case) => [row.number, ...(caseFormat.citations?.(db, row) ?? [])] },
  caseComments: salesforceFormat(caseComments, () => KEY_PREFIXES.CaseComment),
  salesforceNotes: salesforceFormat(salesforceNotes, () => KEY_PREFIXES.Note),
  eventRelations: salesforceFormat(eventRelations, () => KEY_PREFIXES.EventRelation),
  opportunities: salesforceFormat(opportunities, () => KEY_PREFIXES.Opportunity),
  activities: salesforceFormat(activities, ({ kind }) => (kind === "event" ? KEY_PREFIXES.Event : KEY_PREFIXES.Task)),
};
