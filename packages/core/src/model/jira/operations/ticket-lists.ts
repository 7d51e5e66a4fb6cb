import { choices, type Db, type Id, idIn, OrgworldError, type Ref, show, type Tx } from "@orgworld/store";
import { projectOf } from "../lookups.ts";
import {
  type Component,
  components,
  type FieldChange,
  type Ticket,
  ticketAffectedVersions,
  ticketComponents,
  ticketFixVersions,
  type Version,
  versions,
} from "../tables.ts";
import { memberAdded, memberRemoved } from "./changelog.ts";

/** Each takes rows of the ticket's project or their names, and replaces the whole list. */
export interface TicketLists {
  components?: readonly (Ref<"components"> | (string & {}))[];
  fixVersions?: readonly (Ref<"versions"> | (string & {}))[];
  affectedVersions?: readonly (Ref<"versions"> | (string & {}))[];
}

export type TicketList = keyof TicketLists;
export type ListMember = Component | Version;

interface ListTables {
  readonly links: typeof ticketComponents;
  readonly members: typeof components;
}

// The three pairs of tables have the same columns as far as this file reads them, so one type serves.
const TABLES = {
  components: { links: ticketComponents, members: components },
  fixVersions: { links: ticketFixVersions, members: versions },
  affectedVersions: { links: ticketAffectedVersions, members: versions },
} as unknown as Record<TicketList, ListTables>;

export function membersOfList(db: Db, list: TicketList, ticket: Ticket): ListMember[] {
  const { links, members } = TABLES[list];
  return db.where(links, { ticket: ticket.id }).map(({ member }) => db.get(members, member));
}

export function ticketsListing(db: Db, list: TicketList, member: Id): Id<"tickets">[] {
  return db.where(TABLES[list].links, { member: member as Id<"components"> }).map(({ ticket }) => ticket);
}

function memberNamed(db: Db, { members }: ListTables, { project }: Ticket, ref: unknown): Component {
  const id = idIn(ref) as Id<"components"> | undefined;
  const member = id ? db.get(members, id) : db.find(members, { project, name: String(ref) });
  if (member?.project === project) return member;
  const name = member?.name ?? ref;
  const known = db.where(members, { project }).map((each) => each.name);
  const problem = `${projectOf(db, project).key} has no ${members.options.noun} ${show(name)}.`;
  throw new OrgworldError("not-found", `${problem} ${choices(name, known)}`);
}

export function writeLists(tx: Tx, ticket: Ticket, lists: TicketLists): FieldChange[] {
  const items: FieldChange[] = [];
  for (const list of Object.keys(TABLES) as TicketList[]) {
    const tables = TABLES[list];
    const wanted = lists[list]?.map((ref) => memberNamed(tx, tables, ticket, ref));
    if (!wanted) continue;
    for (const link of tx.where(tables.links, { ticket: ticket.id })) {
      if (wanted.some(({ id }) => id === link.member)) continue;
      tx.delete(tables.links, link);
      items.push(memberRemoved(list, link.member, tx.get(tables.members, link.member).name));
    }
    for (const { id, name } of wanted) {
      if (tx.find(tables.links, { ticket: ticket.id, member: id })) continue;
      tx.insert(tables.links, { ticket, member: id });
      items.push(memberAdded(list, id, name));
    }
  }
  return items;
}
