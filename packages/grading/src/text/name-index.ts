import type { Db, DerivedIndex, Row, Table } from "@orgworld/store";
import { comparable, type Place, standsAt } from "./plain.ts";

/** A row, and where a text names it. */
export interface Naming extends Place {
  readonly row: Row;
}

/** A letter of another script is a word by itself, since names need no space around them there. */
const WORD = /[a-z\d]{1,64}|\p{L}/gu;
const WORDS_IN_KEY = 3;

/** Finds one kind of name in a text, at a cost that follows the text and not the size of the table. */
export class NameIndex implements DerivedIndex {
  readonly table: Table;
  readonly #namesOf: (db: Db, row: Row) => readonly string[];
  readonly #wordPart: RegExp | undefined;

  constructor(table: Table, namesOf: (db: Db, row: Row) => readonly string[], wordPart?: RegExp) {
    this.table = table;
    this.#namesOf = namesOf;
    this.#wordPart = wordPart;
  }

  /** The first words of each name. */
  keysOf(row: Row, db: Db): string[] {
    return this.#namesOf(db, row).map((name) => (comparable(name).match(WORD) ?? []).slice(0, WORDS_IN_KEY).join(" "));
  }

  find(db: Db, folded: string): Naming[] {
    const found: Naming[] = [];
    const candidates = new Map<string, { row: Row; name: string }[]>();
    let openKeys: { key: string; index: number }[] = [];
    for (const { 0: word, index } of folded.matchAll(WORD)) {
      openKeys = openKeys.slice(1 - WORDS_IN_KEY).map((open) => ({ key: `${open.key} ${word}`, index: open.index }));
      openKeys.push({ key: word, index });
      for (const open of openKeys) {
        const names = candidates.get(open.key) ?? this.#namesWith(db, open.key);
        if (names.length > 0) candidates.set(open.key, names);
        for (const { row, name } of names) {
          const start = open.index - name.search(WORD);
          if (standsAt(folded, name, start, this.#wordPart)) found.push({ row, start, end: start + name.length });
        }
      }
    }
    return found;
  }

  #namesWith(db: Db, key: string): { row: Row; name: string }[] {
    return db
      .lookUp(this, key)
      .flatMap((row) => [...new Set(this.#namesOf(db, row).map(comparable))].map((name) => ({ row, name })));
  }
}
