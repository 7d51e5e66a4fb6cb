import { type Db, ordinalOf, OrgworldError, type Ref, type Tx } from "@orgworld/store";
import { projects, type Ticket, tickets } from "../tables.ts";
import { recordChanges } from "./changelog.ts";

// A rank is a slot and a fraction, both in base 36, such as `i0000c:h`. Each new ticket opens a slot, so ranking
// one ticket never moves another, and a longer fraction always fits between two.
const FIRST_SLOT = Number.parseInt("i00000", 36);
const SLOT_LENGTH = "i00000:".length;

function slotText(slot: number): string {
  return `${slot.toString(36)}:`;
}

/** Sorts as text, in the order of boards and backlogs. */
export function rankOf(ticket: Ticket): string {
  return ticket.rank ?? slotText(FIRST_SLOT + ordinalOf(ticket.id));
}

function fractionsIn(db: Db, slot: string): string[] {
  const range = { from: slot, to: `${slot}~` };
  const ranked = db.all(projects).flatMap(({ id }) => [...db.scan(tickets, ["project", "rank"], id, range)]);
  return ranked.map((ticket) => rankOf(ticket).slice(SLOT_LENGTH)).sort();
}

/** It never ends in 0, so there is room below it. */
function fractionBetween(lower: string, upper: string | undefined): string {
  let fraction = "";
  let isBounded = upper !== undefined;
  for (let place = 0; ; place++) {
    const low = Number.parseInt(lower[place] ?? "0", 36);
    const high = isBounded ? Number.parseInt(upper?.[place] ?? "0", 36) : 36;
    if (high - low > 1) return fraction + ((low + high) >> 1).toString(36);
    fraction += low.toString(36);
    isBounded &&= high === low;
  }
}

function rankBeside(db: Db, other: Ticket, side: "before" | "after"): string {
  const slot = rankOf(other).slice(0, SLOT_LENGTH);
  const fraction = rankOf(other).slice(SLOT_LENGTH);
  if (side === "before" && fraction === "") {
    const previous = slotText(Number.parseInt(slot, 36) - 1);
    return previous + fractionBetween(fractionsIn(db, previous).at(-1) ?? "", undefined);
  }
  const taken = fractionsIn(db, slot);
  const lower = side === "after" ? fraction : (taken.findLast((each) => each < fraction) ?? "");
  const upper = side === "before" ? fraction : taken.find((each) => each > fraction);
  return slot + fractionBetween(lower, upper);
}

export function rankTicket(tx: Tx, ref: Ref<"tickets">, side: "before" | "after", other: Ref<"tickets">): Ticket {
  const ticket = tx.get(tickets, ref);
  const neighbour = tx.get(tickets, other);
  if (ticket === neighbour) throw new OrgworldError("constraint", `${ticket.key} cannot be ranked beside itself.`);
  tx.update(tickets, ticket, { rank: rankBeside(tx, neighbour, side) });
  return recordChanges(tx, ticket);
}
