import type { Tx } from "@orgworld/store";
import type { Person } from "../company/tables.ts";
import { addMembers } from "./operations/channels.ts";
import { insertSlackUserFor } from "./operations/users.ts";
import { channels } from "./tables.ts";

/** What a new member of staff gets in Slack. */
export function provisionSlack(tx: Tx, person: Person): void {
  const user = insertSlackUserFor(tx, person, person.kind === "service" ? "bot" : "member");
  const general = tx.find(channels, { name: "general" });
  if (general) addMembers(tx, general, [user]);
}
