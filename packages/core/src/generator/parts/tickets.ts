import type { Person } from "../../model/company/tables.ts";
import { ticketLink } from "../../model/jira/ids.ts";
import { workflowOf } from "../../model/jira/lookups.ts";
import type { NewTicket, TransitionEdit } from "../../model/jira/operations/tickets.ts";
import { type Ticket, tickets, type Workflow } from "../../model/jira/tables.ts";
import type { Scene } from "../storyline.ts";
import type { Wording } from "../template.ts";
import { ticketValues } from "./custom-fields.ts";

/** Files a ticket, and fills `{key}`, `{link}` and `{summary}` from it. */
export function fileTicket(scene: Scene, reporter: Person, values: NewTicket): Ticket {
  const ticket = scene
    .as(reporter)
    .createTicket({ ...values, customFields: ticketValues(scene, values.summary, reporter) });
  scene.know({ key: ticket.key, link: ticketLink(scene.db, ticket), summary: ticket.summary });
  return ticket;
}

export function comment(scene: Scene, author: Person, ticket: Ticket, wording: Wording): void {
  scene.as(author).addComment(ticket, scene.write(wording, author));
}

/** The statuses on the shortest way from one to another, or undefined if there is none. */
function pathBetween({ transitions }: Workflow, from: string, to: string): string[] | undefined {
  const paths = new Map<string, string[]>([[from, []]]);
  for (const [status, path] of paths) {
    for (const step of transitions) {
      if (!paths.has(step.to) && (step.from?.includes(status) ?? true)) paths.set(step.to, [...path, step.to]);
    }
  }
  return paths.get(to);
}

/** Moves a ticket by its workflow's own transitions, and says whether there was a way. */
export function moveTicket(scene: Scene, person: Person, ref: Ticket, to: string, edit: TransitionEdit = {}): boolean {
  const ticket = scene.db.get(tickets, ref);
  const path = pathBetween(workflowOf(scene.db, ticket.project), ticket.status, to);
  for (const status of path ?? []) scene.as(person).transitionTicket(ticket, status, status === to ? edit : {});
  return path !== undefined;
}

/** Comments on a ticket and moves it to done. */
export function closeTicket(scene: Scene, person: Person, ticket: Ticket, note: Wording, edit?: TransitionEdit): void {
  comment(scene, person, ticket, note);
  moveTicket(scene, person, ticket, scene.org.statuses.done, edit);
}
