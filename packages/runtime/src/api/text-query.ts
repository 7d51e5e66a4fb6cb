import { type Db, type DerivedIndex, distinct, type RowOf, spend, type Table } from "@orgworld/store";
import { hasPhrase, type IndexedText, type Phrase } from "./text-search.ts";

/** Gives at least the rows that match a query, from an index of their words. Each must still be tested. */
export type WordLookup = <Of extends Table>(db: Db, index: DerivedIndex<Of>) => readonly RowOf<Of>[];

export interface TextQuery<Subject = readonly IndexedText[]> {
  readonly matches: (subject: Subject) => boolean;
  /** Absent if a match need have no word in particular, as with a negation. */
  readonly lookUp?: WordLookup | undefined;
}

function shortest<Item>(lists: readonly (readonly Item[])[]): readonly Item[] {
  return lists.reduce((best, list) => (list.length < best.length ? list : best), lists[0] ?? []);
}

export function phraseLookup(phrase: Phrase): WordLookup {
  return (db, index) => shortest(phrase.map((word) => db.candidates(index, word)));
}

/** The phrase must stand in one of the texts. */
export function phraseQuery(phrase: Phrase): TextQuery {
  return { matches: (texts) => hasPhrase(phrase, texts), lookUp: phraseLookup(phrase) };
}

export function negatedQuery<Subject>({ matches }: TextQuery<Subject>): TextQuery<Subject> {
  return { matches: (subject) => !matches(subject) };
}

export function allQueries<Subject>(parts: readonly TextQuery<Subject>[]): TextQuery<Subject> {
  if (parts[0] && parts.length === 1) return parts[0];
  const lookups = parts.flatMap(({ lookUp }) => lookUp ?? []);
  return {
    matches(subject) {
      spend(parts.length);
      return parts.every(({ matches }) => matches(subject));
    },
    lookUp: lookups.length > 0 ? (db, index) => shortest(lookups.map((lookUp) => lookUp(db, index))) : undefined,
  };
}

export function anyQuery<Subject>(parts: readonly TextQuery<Subject>[]): TextQuery<Subject> {
  if (parts[0] && parts.length === 1) return parts[0];
  const lookups = parts.flatMap(({ lookUp }) => lookUp ?? []);
  return {
    matches(subject) {
      spend(parts.length);
      return parts.some(({ matches }) => matches(subject));
    },
    lookUp:
      lookups.length === parts.length ? (db, index) => distinct(lookups.map((lookUp) => lookUp(db, index))) : undefined,
  };
}
