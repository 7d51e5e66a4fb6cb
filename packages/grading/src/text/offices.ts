import { people } from "@orgworld/core";
import { type Db, type DerivedIndex, memoizeWeak } from "@orgworld/store";

const firstPersonByZone = memoizeWeak((_db: Db) => new Map<string, string>());

/** Holds one member of staff for each zone, so that reading it costs the same in a company of any size. */
const onePerZone: DerivedIndex<typeof people> = {
  table: people,
  keysOf({ id, kind, timeZone }, db) {
    if (kind !== "staff") return [];
    const first = firstPersonByZone(db);
    if (!first.has(timeZone)) first.set(timeZone, id);
    return first.get(timeZone) === id ? ["office"] : [];
  },
};

/** The zones in which staff work. */
export function officeZones(db: Db): string[] {
  return [db.timeZone, ...db.lookUp(onePerZone, "office").map(({ timeZone }) => timeZone)];
}
