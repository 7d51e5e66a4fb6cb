import { slug, type Tx } from "@orgworld/store";
import { type Person, teams } from "../company/tables.ts";
import { jiraUsers } from "./tables.ts";

/** What a new member of staff gets in Jira. */
export function provisionJira(tx: Tx, person: Person): void {
  const { name, email, timeZone, kind, team } = person;
  const groups = ["jira-software-users", ...(team ? [slug(tx.get(teams, team).name)] : [])];
  tx.insert(jiraUsers, {
    person,
    name,
    email,
    timeZone,
    groups,
    accountType: kind === "service" ? "app" : "atlassian",
  });
}
