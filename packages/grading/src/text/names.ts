import { people, personFor, systemModels, type TextNames } from "@orgworld/core";
import { type Db, type IdScheme, idsOf, listed, type Row, show, tableNameOf, unaccented } from "@orgworld/store";
import { invalidGoal } from "../invalid-goal.ts";
import { comparable, contains } from "./plain.ts";

/** A text as it was written, and as it is compared. */
export interface NormalizedText {
  readonly written: string;
  readonly folded: string;
}

const personNames: TextNames<typeof people> = {
  table: people,
  isPerson: true,
  full: (_db, { name, firstName, lastName, nickname, email }) => [
    name,
    unaccented(name),
    `${lastName}, ${firstName}`,
    `${nickname ?? firstName} ${lastName}`,
    email,
  ],
  // A first name counts if none of the person's colleagues shares it.
  short(db, { id, account, firstName, nickname }) {
    const colleagues = db.where(people, account ? { account } : { kind: "staff", leftAt: null });
    const isShared = (name: string): boolean =>
      colleagues.some((other) => other.id !== id && [other.firstName, other.nickname].includes(name));
    return [firstName, nickname ?? firstName].filter((name) => !isShared(name));
  },
};

/** For each table of the world whose rows text can name. */
export function allTextNames(db: Db): TextNames[] {
  return [personNames, ...systemModels(db).flatMap(({ names = [] }) => names)];
}

export function textNamesFor(db: Db, { id }: Pick<Row, "id">): TextNames {
  const known = allTextNames(db);
  const found = known.find(({ table }) => table.name === tableNameOf(id));
  if (found) return found;
  const tables = listed(known.map(({ table }) => table.name));
  const remedy = 'For a table of your own, give its system "names".';
  throw invalidGoal(`mentions() knows ${tables}, not ${show(id)}. ${remedy}`);
}

/** The person behind a row, and every system's records of them. */
function personalRows(db: Db, row: Row): Row[] {
  const person = personFor(db, row.id);
  const tables = allTextNames(db).filter(({ isPerson, table }) => isPerson && table !== people);
  return [person, ...tables.flatMap(({ table }) => db.where(table, { person: person.id }))];
}

/** With its capital, and not as the start of someone else's longer name. */
function standsAlone(written: string, name: string): boolean {
  const parts = written.split(name);
  return parts
    .slice(1)
    .some(
      (after, index) =>
        !/[\p{L}\d]$/u.test(parts[index]?.slice(-1) ?? "") && !/^(?:[\p{L}\d]| \p{Lu}\p{Ll})/u.test(after),
    );
}

/** Whether a text names a row, in any of the ways that people and clients write about one. */
export function namesRow(db: Db, schemes: readonly IdScheme[], { written, folded }: NormalizedText, row: Row): boolean {
  const { isPerson, wordPart } = textNamesFor(db, row);
  const rows = isPerson ? personalRows(db, row) : [row];
  const ignored = allTextNames(db).flatMap(({ table, ignoresId }) => (ignoresId ? [table] : []));
  const readable = schemes.map(({ system, formats }) => ({
    system,
    formats: formats.filter(({ table }) => !ignored.includes(table)),
  }));
  const full = rows.flatMap((each) => textNamesFor(db, each).full?.(db, each) ?? []);
  const short = rows.flatMap((each) => textNamesFor(db, each).short?.(db, each) ?? []);
  return (
    [...full, ...Object.values(idsOf(db, readable, row))].some((name) =>
      contains(folded, comparable(name), wordPart),
    ) || short.some((name) => standsAlone(written, name))
  );
}
