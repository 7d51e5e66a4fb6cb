import { createHash } from "node:crypto";
import { stringify } from "safe-stable-stringify";
import { type Base, rowsIn } from "./db/layers.ts";
import type { Store } from "./db/store.ts";
import type { IdScheme } from "./id-scheme.ts";
import { memoizeWeak } from "./memoize.ts";
import { type Row, tableNameOf } from "./schema/row.ts";
import type { Db } from "./schema/schema.ts";
import { runAtOnce, runInSlices } from "./slices.ts";

/** A word that may cite a row: `tickets:17`, `OPS-12`, a Slack `ts`, or any other vendor id. */
const WORD = /\d+:[\da-f]{8}(?:-[\da-f]+){4}|[A-Za-z0-9]+(?:[-.:]\d+(?![A-Za-z\d]))?/g;
/** Rows count as equal if they differ only more than this many references away, which keeps the work linear. */
const MAX_ROUNDS = 16;

interface Node {
  label: string;
  readonly cites: Node[];
  readonly citedBy: { readonly node: Node; readonly position: number }[];
}

export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
}

const baseDigests = new WeakMap<Base, string>();

function* hashBase(base: Base): Generator<void, string> {
  const known = baseDigests.get(base);
  if (known !== undefined) return known;
  const hash = createHash("sha256");
  for (const table of [...base.tables.keys()].sort()) {
    for (const row of rowsIn(base, table)) {
      hash.update(stringify(row));
      yield;
    }
  }
  const digest = hash.digest("hex");
  baseDigests.set(base, digest);
  return digest;
}

/** It is the slow part of a company's first fingerprint, so a server awaits it before it asks for one. */
export const baseDigest = memoizeWeak((base: Base) => runInSlices(hashBase(base)));

/** Replaces each word that may cite a row. */
export function withCitations(text: string, replace: (word: string) => string): string {
  return text.replace(WORD, replace);
}

/** The words by which text may cite a row, starting with its own id. */
export function namesOf(db: Db, schemes: readonly IdScheme[], row: Row): string[] {
  const formats = schemes.flatMap((scheme) => scheme.formats).filter(({ table }) => table.name === tableNameOf(row.id));
  return [row.id, ...formats.flatMap((format) => format.citations?.(db, row) ?? [format.format(db, row)])];
}

/** A row's content without the columns that depend on the order of writes. A reference to a new row becomes an edge. */
function serializeRow(db: Db, row: Row, node: Node, newRows: ReadonlyMap<string, Node>): string {
  const { minted = [] } = db.schema.table(tableNameOf(row.id)).options;
  const kept = Object.entries(row).filter(([column]) => column !== "id" && !minted.includes(column));
  const unlink = (word: string): string => {
    const cited = newRows.get(word);
    cited?.citedBy.push({ node, position: node.cites.push(cited) });
    return cited ? "\u0000" : word;
  };
  return (
    stringify(kept, (_key, value: unknown) => (typeof value === "string" ? withCitations(value, unlink) : value)) ?? ""
  );
}

/** Colour refinement: each round folds a row's neighbours into its label, until that tells no more rows apart. */
function refine(nodes: readonly Node[]): void {
  for (let round = 0, kinds = 0; round < MAX_ROUNDS; round++) {
    const labels = nodes.map(({ label, cites, citedBy }) =>
      sha256(
        stringify([
          label,
          cites.map((node) => node.label),
          citedBy.map(({ node, position }) => node.label + position).sort(),
        ]),
      ),
    );
    nodes.forEach((node, index) => (node.label = labels[index] ?? ""));
    const found = new Set(labels).size;
    if (found === kinds) return;
    kinds = found;
  }
}

/** A digest of the state. It identifies new rows by their content, so the order of writes does not change it. */
export function fingerprintOf(store: Store, schemes: readonly IdScheme[]): string {
  const changes = store
    .changesFromBase()
    .map((change) => ({ ...change, node: { label: "", cites: [], citedBy: [] } as Node }));
  const newRows = new Map<string, Node>();
  for (const { before, after, node } of changes) {
    if (!before && after) for (const name of namesOf(store, schemes, after)) newRows.set(name, node);
  }
  for (const { table, id, before, after, node } of changes) {
    node.label = (before ? id : table) + (after ? serializeRow(store, after, node, newRows) : " deleted");
  }
  const nodes = changes.map(({ node }) => node);
  refine(nodes);
  return sha256(
    runAtOnce(hashBase(store.base)) +
      nodes
        .map(({ label }) => label)
        .sort()
        .join(""),
  );
}
