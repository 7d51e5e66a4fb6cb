import { checkedZone, type Db, freeName, slug, type Tx } from "@orgworld/store";
import type { Given } from "../acting.ts";
import { createContact } from "../salesforce/operations/sales.ts";
import { accounts } from "../salesforce/tables.ts";
import { systemModels } from "../system-model.ts";
import { companyOf, people, type Person } from "./tables.ts";

export type NewPerson = Given<typeof people, "name" | "joinedAt", "kind" | "email" | "timeZone">;

function freeAddress(db: Db, { firstName, lastName, account }: NewPerson): string {
  const employer = account ? db.get(accounts, account) : undefined;
  const domain = employer
    ? (employer.website?.replace(/^(https?:\/\/)?(www\.)?|\/$/g, "") ?? `${slug(employer.name)}.example`)
    : companyOf(db).domain;
  const name =
    [firstName, lastName]
      .map((part) => slug(String(part)))
      .filter(Boolean)
      .join(".") || "person";
  return `${freeName(name, (local) => db.find(people, { email: `${local}@${domain}` }) !== undefined)}@${domain}`;
}

/** Adds a member of staff with a user in every system or, given an `account`, a customer with a contact. */
export function createPerson(tx: Tx, values: NewPerson): Person {
  const { kind = values.account ? "customer" : "staff", timeZone = tx.timeZone } = values;
  checkedZone("people.timeZone", timeZone);
  const email = String(values.email ?? freeAddress(tx, values)).toLowerCase();
  const name = `${values.firstName} ${values.lastName}`.trim();
  const person = tx.insert(people, { ...values, kind, name, email, timeZone, joinedAt: tx.at });
  const { firstName, lastName, title, account } = person;
  if (kind === "customer") createContact(tx, { person, firstName, lastName, email, title: title || null, account });
  else for (const { provision } of systemModels(tx)) provision?.(tx, person);
  return person;
}
