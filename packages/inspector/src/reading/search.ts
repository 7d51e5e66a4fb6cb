import { type Message, shownText, unescapeSlackText } from "@orgworld/core";
import {
  type Db,
  fold,
  labelOf,
  type RichDocument,
  type Row,
  type Store,
  type Table,
  textOfDocument,
  unaccented,
} from "@orgworld/store";

/** The built-in tables that hold something to read, with the columns that are searched. */
export const SEARCHED: Readonly<Record<string, readonly string[]>> = {
  people: ["name", "nickname", "email", "title"],
  accounts: ["name", "website", "industry", "description"],
  stories: ["title"],
  channels: ["name", "topic", "purpose"],
  messages: ["text"],
  tickets: ["key", "summary", "description", "customer", "labels"],
  comments: ["body"],
  events: ["summary", "description", "location"],
  opportunities: ["name", "nextStep", "description"],
  cases: ["number", "subject", "description"],
  caseComments: ["body"],
  contacts: ["firstName", "lastName", "email"],
  leads: ["firstName", "lastName", "email", "company"],
  activities: ["subject", "description"],
  salesforceNotes: ["title", "body"],
};

interface Corpus {
  readonly rows: readonly Row[];
  readonly texts: readonly string[];
}

/** By a table's frozen layer, which every fork of a company shares. */
const corpora = new WeakMap<object, Corpus>();

export function folded(text: string): string {
  return /[^\p{ASCII}]/u.test(text) ? fold(unaccented(text)) : text.toLowerCase();
}

function textOf(db: Db, table: Table, row: Row): string {
  if (table.name === "messages") {
    const message = row as Message;
    return folded(message.blocks || message.attachments ? shownText(message, db) : unescapeSlackText(message.text));
  }
  const parts = (SEARCHED[table.name] ?? [...table.columns.keys()]).map((name) => {
    const [value, kind] = [row[name], table.columns.get(name)?.kind];
    if (value === null || kind === "instant" || kind === "boolean") return "";
    if (kind === "document") return textOfDocument(value as RichDocument);
    if (typeof value !== "string") return JSON.stringify(value);
    return kind === "ref" ? labelOf(db, value) : value;
  });
  return folded(parts.join(" "));
}

function corpusOf(store: Store, table: Table): Corpus {
  const layer = store.base.tables.get(table.name);
  let corpus = layer && corpora.get(layer);
  if (!corpus) {
    const rows = [...(layer?.rows.values() ?? [])].filter((row) => row !== null);
    corpus = { rows, texts: rows.map((row) => textOf(store, table, row)) };
    // A user's table is found by the names of the rows that it refers to, and those differ between forks.
    if (layer && Object.hasOwn(SEARCHED, table.name)) corpora.set(layer, corpus);
  }
  return corpus;
}

/** The rows whose folded text passes a test, in the order of the tables and then newest first. */
export function rowsWhose(store: Store, tables: readonly Table[], test: (text: string) => boolean): Row[] {
  const changes = store.changesFromBase();
  const changed = new Set(changes.map(({ id }) => id));
  return tables.flatMap((table) => {
    const { rows, texts } = corpusOf(store, table);
    const old = rows.filter((row, place) => test(texts[place] ?? "") && !changed.has(row.id));
    const fresh = changes.flatMap(({ table: name, after }) =>
      name === table.name && after && test(textOf(store, table, after)) ? [after] : [],
    );
    return [...old, ...fresh].reverse();
  });
}

/** Whether a text holds a name as a whole, so that `OPS-1` is not found in `OPS-12`. */
export function naming(name: string): (text: string) => boolean {
  const wanted = folded(name);
  const whole = new RegExp(`(?<![a-z\\d])${wanted.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?![a-z\\d])`);
  return (text) => text.includes(wanted) && whole.test(text);
}
