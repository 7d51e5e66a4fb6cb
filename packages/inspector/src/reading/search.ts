import type { PageContext } from "@orgworld/runtime";
import { fold, labelOf, type RichDocument, type Row, type Table, textOfDocument, unaccented } from "@orgworld/store";

interface Corpus {
  readonly rows: readonly Row[];
  readonly texts: readonly string[];
}

/** Keyed by a table's generated rows, which every fork of a company shares. */
const corpora = new WeakMap<object, Corpus>();

/** In lower case, and without accents. */
export function folded(text: string): string {
  return /[^\p{ASCII}]/u.test(text) ? fold(unaccented(text)) : text.toLowerCase();
}

function searchText({ db, views }: PageContext, table: Table, row: Row): string {
  const view = views.get(table.name);
  if (view?.searchText) return folded(view.searchText(db, row));
  const parts = (view?.searched ?? []).map((name) => {
    const value = row[name];
    const kind = table.columns.get(name)?.kind;
    if (value === null || kind === "instant" || kind === "boolean") return "";
    if (kind === "document") return textOfDocument(value as RichDocument);
    if (typeof value !== "string") return JSON.stringify(value);
    return kind === "ref" ? labelOf(db, value) : value;
  });
  return folded(parts.join(" "));
}

function loadCorpus(context: PageContext, table: Table): Corpus {
  const layer = context.db.base.tables.get(table.name);
  let corpus = layer && corpora.get(layer);
  if (!corpus) {
    const rows = [...(layer?.rows.values() ?? [])].filter((row) => row !== null);
    corpus = { rows, texts: rows.map((row) => searchText(context, table, row)) };
    // A reference is found by the name of the row that it refers to, and that can differ between forks.
    const hasReference = context.views
      .get(table.name)
      ?.searched?.some((name) => table.columns.get(name)?.kind === "ref");
    if (layer && !hasReference) corpora.set(layer, corpus);
  }
  return corpus;
}

/** The rows whose folded text passes a test, in the order of the tables and then newest first. */
export function searchRows(context: PageContext, tables: readonly Table[], test: (text: string) => boolean): Row[] {
  const changes = context.db.changesFromBase();
  const changed = new Set(changes.map(({ id }) => id));
  return tables.flatMap((table) => {
    const { rows, texts } = loadCorpus(context, table);
    const old = rows.filter((row, place) => test(texts[place] ?? "") && !changed.has(row.id));
    const fresh = changes.flatMap(({ table: name, after }) =>
      name === table.name && after && test(searchText(context, table, after)) ? [after] : [],
    );
    return [...old, ...fresh].reverse();
  });
}

/** Whether a text holds a name as a whole, so that `OPS-1` is not found in `OPS-12`. */
export function containsName(name: string): (text: string) => boolean {
  const wanted = folded(name);
  const whole = new RegExp(`(?<![a-z\\d])${wanted.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}(?![a-z\\d])`);
  return (text) => text.includes(wanted) && whole.test(text);
}
