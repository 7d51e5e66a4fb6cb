import { type ChangesOf, idOf, isoDate, type Ref, toWall, type Tx } from "@orgworld/store";
import type { Given } from "../../acting.ts";
import { projectOf, type ProjectRef } from "../lookups.ts";
import { type Component, components, tickets, type Version, versions } from "../tables.ts";
import { membersOfList, type TicketList, ticketsListing } from "./ticket-lists.ts";
import { updateTicket } from "./tickets.ts";

export type NewComponent = Given<typeof components, "project"> & { project: ProjectRef };
export type NewVersion = Given<typeof versions, "project"> & { project: ProjectRef };
export type ComponentEdit = Omit<ChangesOf<typeof components>, "project">;
export type VersionEdit = Omit<ChangesOf<typeof versions>, "project">;

/** Takes a member off every ticket's list, with its changelog entry, and puts the replacement in its place. */
function replaceMember(tx: Tx, list: TicketList, member: Ref, replacement: Ref | undefined): void {
  for (const id of ticketsListing(tx, list, idOf(member))) {
    const kept = membersOfList(tx, list, tx.get(tickets, id)).filter((each) => each.id !== idOf(member));
    tx.incidentally(() => updateTicket(tx, id, { [list]: replacement ? [...kept, replacement] : kept }));
  }
}

export function createComponent(tx: Tx, values: NewComponent): Component {
  return tx.insert(components, { ...values, project: projectOf(tx, values.project) });
}

export function updateComponent(tx: Tx, ref: Ref<"components">, changes: ComponentEdit): Component {
  return tx.update(components, ref, changes);
}

export function deleteComponent(tx: Tx, ref: Ref<"components">, replacement?: Ref<"components">): Component {
  replaceMember(tx, "components", ref, replacement);
  return tx.delete(components, ref);
}

export function createVersion(tx: Tx, values: NewVersion): Version {
  return tx.insert(versions, { ...values, project: projectOf(tx, values.project) });
}

export function updateVersion(tx: Tx, ref: Ref<"versions">, changes: VersionEdit): Version {
  if (!changes.released || tx.get(versions, ref).released) return tx.update(versions, ref, changes);
  // The date of a release is part of releasing, not a second change.
  const { releaseDate, ...others } = changes;
  tx.update(versions, ref, others);
  return tx.incidentally(() => tx.update(versions, ref, { releaseDate }));
}

/** Releases it today, at head office. */
export function releaseVersion(tx: Tx, ref: Ref<"versions">): Version {
  return updateVersion(tx, ref, { released: true, releaseDate: isoDate(toWall(tx.at, tx.timeZone)) });
}

export function deleteVersion(
  tx: Tx,
  ref: Ref<"versions">,
  replacements: { fixVersions?: Ref<"versions">; affectedVersions?: Ref<"versions"> } = {},
): Version {
  for (const list of ["fixVersions", "affectedVersions"] as const) replaceMember(tx, list, ref, replacements[list]);
  return tx.delete(versions, ref);
}
