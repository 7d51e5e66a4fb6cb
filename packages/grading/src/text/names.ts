import { people, personFor, type SystemModel, systemModels, type TextNames } from "@orgworld/core";
import {
  type Db,
  type DerivedIndex,
  type IdFormat,
  type IdScheme,
  idsOf,
  listed,
  memoizeWeak,
  personBehind,
  type Row,
  show,
  type Table,
  tableNameOf,
  unaccented,
} from "@orgworld/store";
import { invalidGoal } from "../invalid-goal.ts";
import { NameIndex, type Naming } from "./name-index.ts";
import { comparable, normalized, type NormalizedText, outermost, type Place, placesOf } from "./plain.ts";

/** Current staff are each other's colleagues, and so are the people of one customer. */
const byEmployerAndFirstName: DerivedIndex<typeof people> = {
  table: people,
  keysOf: ({ account, kind, leftAt, firstName, nickname }) =>
    account || (kind === "staff" && leftAt === null)
      ? [firstName, nickname ?? firstName].map((name) => `${account} ${name}`)
      : [],
};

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
  short: (db, { id, account, firstName, nickname }) =>
    [firstName, nickname ?? firstName].filter((name) =>
      db.lookUp(byEmployerAndFirstName, `${account} ${name}`).every((other) => other.id === id),
    ),
};

const namesOfSystems = memoizeWeak((systems: readonly SystemModel[]): TextNames[] => [
  personNames,
  ...systems.flatMap(({ names = [] }) => names),
]);

/** For each table of the world whose rows text can name. */
export function allTextNames(db: Db): readonly TextNames[] {
  return namesOfSystems(systemModels(db));
}

const namesByTitle = memoizeWeak((table: Table): TextNames => ({
  table,
  full: (_db, row) => [row.name, row.title, row.summary, row.subject].filter((title) => typeof title === "string"),
}));

/** If its system gives a table no names, its rows go by their titles. */
export function namesOfTable(db: Db, table: Table): TextNames {
  return allTextNames(db).find((names) => names.table === table) ?? namesByTitle(table);
}

function textNamesFor(db: Db, { id }: Row): TextNames {
  return namesOfTable(db, db.schema.table(tableNameOf(id)));
}

/** In free text, a title such as a meeting's is too easily paraphrased to be required. */
export function requireNames(db: Db, { id }: Row): void {
  const tables = allTextNames(db).map(({ table }) => table.name);
  if (tables.includes(tableNameOf(id))) return;
  const remedy = 'For a table of your own, give its system "names".';
  throw invalidGoal(`mentions() knows ${listed(tables)}, not ${show(id)}. ${remedy}`);
}

const fullNameIndex = memoizeWeak(
  (names: TextNames) => new NameIndex(names.table, (db, row) => names.full?.(db, row) ?? [], names.wordPart),
);
const shortNameIndex = memoizeWeak(
  (names: TextNames) => new NameIndex(names.table, (db, row) => names.short?.(db, row) ?? []),
);
const idIndex = memoizeWeak((format: IdFormat) => new NameIndex(format.table, (db, row) => [format.format(db, row)]));

/** Each full name or id of the table's rows in a text. For a table of people, the rows are the people behind them. */
export function namingsIn(db: Db, schemes: readonly IdScheme[], folded: string, table: Table): Naming[] {
  const own = namesOfTable(db, table);
  const isAboutPeople = own.isPerson;
  const sources = isAboutPeople ? allTextNames(db).filter(({ isPerson }) => isPerson) : [own];
  const tables = new Set(sources.map((names) => names.table));
  const formats = schemes.flatMap((scheme) => scheme.formats).filter((format) => tables.has(format.table));
  const found = [...sources.filter((names) => "full" in names).map(fullNameIndex), ...formats.map(idIndex)]
    .flatMap((index) => index.find(db, folded))
    .map((naming) => (isAboutPeople ? { ...naming, row: personBehind(db, naming.row) ?? naming.row } : naming));
  return outermost(found);
}

/**
 * Every row of a table that a plain text names by a full name, address, key, handle, mention or vendor id.
 * People are found through any system's record of them. A name inside a longer one does not count.
 */
export function rowsNamedIn(db: Db, schemes: readonly IdScheme[], text: string, table: Table): Row[] {
  const rows = [...new Set(namingsIn(db, schemes, comparable(text), table).map(({ row }) => row))];
  const isPersonalRecord = (row: Row): boolean => table !== people && tableNameOf(row.id) === people.name;
  return rows
    .flatMap((row) => (isPersonalRecord(row) ? db.where(table, { person: row.id }) : row))
    .filter(({ id }) => tableNameOf(id) === table.name);
}

/** The person behind a row, and every system's records of them. */
function personalRows(db: Db, row: Row): Row[] {
  const person = personFor(db, row.id);
  const tables = allTextNames(db).filter(({ isPerson, table }) => isPerson && table !== people);
  return [person, ...tables.flatMap(({ table }) => db.where(table, { person: person.id }))];
}

/** With its capital, and not as the start of someone else's longer name. */
function placesOfShortName(written: string, name: string): Place[] {
  const startsLongerName = /^ \p{Lu}(?:\p{Ll}|'\p{Lu})/u;
  return placesOf(written, normalized(name).written, /[\p{L}\d]/u).filter(
    ({ end }) => !startsLongerName.test(written.slice(end, end + 4)),
  );
}

/** Each short name of the table's rows in a text. People's are left out, as most first names are shared. */
export function shortNamingsIn(db: Db, { written, folded }: NormalizedText, names: TextNames): Naming[] {
  const found = names.isPerson || !("short" in names) ? [] : shortNameIndex(names).find(db, folded);
  return found.filter(({ start }) => written[start] !== folded[start]);
}

/** Where a text names a row, in any of the ways that people and clients write about one. */
export function placesOfRow(db: Db, schemes: readonly IdScheme[], text: NormalizedText, row: Row): Place[] {
  const { table, isPerson, wordPart, keys, ignoresId } = textNamesFor(db, row);
  const rows = isPerson ? personalRows(db, row) : [row];
  const ignored = allTextNames(db).filter((names) => names.ignoresId);
  const readable = schemes.map(({ system, formats }) => ({
    system,
    formats: formats.filter((format) =>
      isPerson ? !ignored.some((names) => names.table === format.table) : format.table === table && !ignoresId,
    ),
  }));
  const full = rows.flatMap((each) => textNamesFor(db, each).full?.(db, each) ?? []);
  const short = rows.flatMap((each) => textNamesFor(db, each).short?.(db, each) ?? []);
  const own = [
    ...[...new Set([...full, ...Object.values(idsOf(db, readable, row))])].flatMap((name) =>
      placesOf(text.folded, comparable(name), wordPart),
    ),
    ...[...new Set(short)].flatMap((name) => placesOfShortName(text.written, name)),
  ];
  // No key lies inside another, so rows with keys need no index.
  if (keys || own.length === 0) return outermost(own);
  const others = namingsIn(db, [], text.folded, table).filter((naming) => naming.row.id !== rows[0]?.id);
  return outermost<Place>([...own, ...others]).filter((place) => !("row" in place));
}
