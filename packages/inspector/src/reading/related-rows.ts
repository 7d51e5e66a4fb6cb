import type { Person } from "@orgworld/core";
import type { PageContext } from "@orgworld/runtime";
import { isPersonal, type Row } from "@orgworld/store";
import { distinct, referringTo } from "./rows.ts";

/** The tables whose rows are things that happened. */
export function timelineTables({ views }: PageContext): string[] {
  return [...views].flatMap(([name, { inTimelines }]) => (inTimelines ? name : []));
}

/** Each system's records of a person, of which it may have several. An invitation, say, is not one. */
export function personRecords({ db, views }: PageContext, { id }: Person): Row[] {
  return db.schema.tables
    .filter(
      (table) =>
        isPersonal(table) && views.has(table.name) && (views.get(table.name)?.shownOn ?? "person") === "person",
    )
    .flatMap((table) => db.where(table, { person: id }));
}

/** What a person did, and what concerns them. */
export function personActivity(context: PageContext, person: Person): Row[] {
  const tables = timelineTables(context);
  const referring = [person, ...personRecords(context, person)].flatMap(({ id }) =>
    referringTo(context.db, id, tables),
  );
  return distinct([
    ...referring,
    ...context.systems.flatMap(({ pages }) => pages.aboutPerson?.(context, person).rows ?? []),
  ]);
}
