import { slug, type Tx } from "@orgworld/store";
import { companyOf, type Person, teams } from "../company/tables.ts";
import { salesforceUsers } from "./tables.ts";

/** What a new member of staff gets in Salesforce. */
export function provisionSalesforce(tx: Tx, person: Person): void {
  const { firstName, lastName, email, title, timeZone, manager } = person;
  const role = { title: title || null, department: person.team && tx.get(teams, person.team).department, manager };
  const times = { createdAt: tx.at, updatedAt: tx.at };
  const alias = (slug(firstName).slice(0, 1) + slug(lastName).slice(0, 4)).replaceAll("-", "") || "user";
  const names = { firstName, lastName, email, username: email, alias, companyName: companyOf(tx).name };
  tx.insert(salesforceUsers, { person, ...names, timeZone, ...role, ...times });
}
