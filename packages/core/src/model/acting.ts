import { type Id, type InsertOf, OrgworldError, type Table, type Tx } from "@orgworld/store";

/** The values that a caller gives for a new row: not those in `Fixed`, and those in `Defaulted` only if they like. */
export type Given<
  Of extends Table,
  Fixed extends keyof InsertOf<Of>,
  Defaulted extends keyof InsertOf<Of> = never,
> = Omit<InsertOf<Of>, Fixed | Defaulted> & Partial<Pick<InsertOf<Of>, Defaulted>>;

/** The person who writes. A column that wants one of their system records takes this. */
export function actorOf(tx: Tx): Id<"people"> {
  if (tx.actor) return tx.actor;
  throw new OrgworldError("misuse", "This operation needs a person to act as.");
}

/** The time for a column such as `updatedAt`. A back-dated write must not put it before the row's other times. */
export function notBefore(tx: Tx, ...instants: readonly (number | null | undefined)[]): number {
  return Math.max(tx.at, ...instants.map((instant) => instant ?? tx.at));
}
