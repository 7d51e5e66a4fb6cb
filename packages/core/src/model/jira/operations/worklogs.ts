import { OrgworldError, type Ref, type Tx } from "@orgworld/store";
import { actorOf, type Given, notBefore } from "../../acting.ts";
import { type FieldChange, tickets, type Worklog, worklogs } from "../tables.ts";
import { memberAdded, memberRemoved, recordChanges } from "./changelog.ts";

export type NewWorklog = Given<typeof worklogs, "ticket" | "author" | "editedBy" | "createdAt" | "updatedAt", "start">;

/** The ticket's remaining estimate afterwards, in seconds. By default it falls by the time that was logged. */
export interface EstimateChange {
  readonly remainingEstimate?: number | null;
}

/** Updates the ticket's time spent, remaining estimate and changelog. */
function trackTime(tx: Tx, worklog: Worklog, added: number, estimate: EstimateChange, members: FieldChange[]): Worklog {
  if (worklog.seconds <= 0) throw new OrgworldError("invalid-value", "worklogs.seconds must be more than 0.");
  const before = tx.get(tickets, worklog.ticket);
  const { remainingEstimate = Math.max((before.remainingEstimate ?? 0) - added, 0) } = estimate;
  const timeSpent = (before.timeSpent ?? 0) + added || null;
  tx.incidentally(() => tx.update(tickets, before, { timeSpent, remainingEstimate }));
  recordChanges(tx, before, members);
  return worklog;
}

export function logWork(tx: Tx, ticket: Ref<"tickets">, values: NewWorklog, estimate: EstimateChange = {}): Worklog {
  const times = { start: values.start ?? tx.at, createdAt: tx.at, updatedAt: tx.at };
  const worklog = tx.insert(worklogs, { ...values, ...times, ticket, author: actorOf(tx) });
  return trackTime(tx, worklog, worklog.seconds, estimate, [memberAdded("worklogs", worklog.id, "")]);
}

export function updateWorklog(
  tx: Tx,
  ref: Ref<"worklogs">,
  changes: Partial<NewWorklog>,
  estimate: EstimateChange = {},
): Worklog {
  const before = tx.get(worklogs, ref);
  const worklog = tx.update(worklogs, before, {
    ...changes,
    editedBy: actorOf(tx),
    updatedAt: notBefore(tx, before.updatedAt),
  });
  return trackTime(tx, worklog, worklog.seconds - before.seconds, estimate, []);
}

export function deleteWorklog(tx: Tx, ref: Ref<"worklogs">, estimate: EstimateChange = {}): Worklog {
  const worklog = tx.delete(worklogs, ref);
  return trackTime(tx, worklog, -worklog.seconds, estimate, [memberRemoved("worklogs", worklog.id, "")]);
}
