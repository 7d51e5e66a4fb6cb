import { gunzipSync, gzipSync } from "node:zlib";
import { type Base, type Counters, Layer, Layers, type Row, runInSlices, type Schema, Store } from "@orgworld/store";
import { chunked } from "../atomic-file.ts";

/**
 * A generated company, compressed table by table. It passes between threads and lies in the cache. It is no stored
 * format: only the build that made it ever reads it.
 */
export interface PackedCompany {
  readonly counters: Counters;
  readonly sequence: number;
  readonly tables: readonly PackedTable[];
}

interface PackedTable {
  readonly name: string;
  readonly size: number;
  /** The lines that its rows have in a snapshot, in gzipped parts. */
  readonly parts: readonly Uint8Array[];
}

/** A part of this length is decoded in a few milliseconds. */
const PART_LENGTH = 256 * 1024;

function freezeDeeply(value: unknown): void {
  if (typeof value !== "object" || value === null) return;
  for (const key in value) freezeDeeply((value as Record<string, unknown>)[key]);
  Object.freeze(value);
}

/** A table whose rows are decoded when they are first read. */
class PackedLayer extends Layer {
  readonly packed: PackedTable;
  #decodedParts = 0;

  constructor(packed: PackedTable) {
    super();
    this.packed = packed;
  }

  override get rows(): Map<string, Row | null> {
    while (!this.isDecoded) this.decodePart();
    return super.rows;
  }

  override get size(): number {
    return this.packed.size;
  }

  get isDecoded(): boolean {
    return this.#decodedParts === this.packed.parts.length;
  }

  decodePart(): void {
    const lines = gunzipSync(this.packed.parts[this.#decodedParts++] as Uint8Array).toString();
    for (const [, row] of JSON.parse(`[${lines.trimEnd().replaceAll("\n", ",")}]`) as [string, Row][]) {
      freezeDeeply(row);
      super.rows.set(row.id, row);
    }
  }
}

function* rowLines({ rows }: Layer): Generator<string> {
  for (const row of rows.values()) if (row) yield `["base",${JSON.stringify(row)}]\n`;
}

/** The lines that a company's rows have in a snapshot, many at a time. It decodes no packed table. */
export function* companyText({ tables }: Base): Generator<string | Uint8Array> {
  for (const layer of tables.values()) {
    if (layer instanceof PackedLayer) for (const part of layer.packed.parts) yield gunzipSync(part);
    else yield* chunked(rowLines(layer));
  }
}

/** Packs a frozen store that has no changes. */
export function packCompany(store: Store): PackedCompany {
  const tables = Array.from(store.base.tables, ([name, layer]) => ({
    name,
    size: layer.list().length,
    parts: Array.from(chunked(rowLines(layer), PART_LENGTH), (text) => gzipSync(text, { level: 1 })),
  }));
  return { counters: Object.fromEntries(store.base.counters), sequence: store.exportSetup().sequence, tables };
}

/** The store as the generator left it, before it was frozen. */
export function unpackCompany({ counters, sequence, tables }: PackedCompany, schema: Schema, timeZone: string): Store {
  const layers = new Layers();
  for (const table of tables) layers.overlay.set(table.name, new PackedLayer(table));
  for (const [name, value] of Object.entries(counters)) layers.counters.set(name, value);
  return new Store(schema, timeZone, layers, sequence);
}

function* prepare({ base, schema, timeZone }: Store): Generator<void, void> {
  for (const layer of base.tables.values())
    while (layer instanceof PackedLayer && !layer.isDecoded) yield layer.decodePart();
  const company = new Store(schema, timeZone, new Layers(base));
  for (const table of schema.tables) yield* base.tables.get(table.name)?.buildUsualIndexes(table, company) ?? [];
}

/** Does bit by bit what a company's first calls would do at once, for a process that serves other worlds meanwhile. */
export function prepareCompany(store: Store, signal: AbortSignal | undefined): Promise<void> {
  return runInSlices(prepare(store), { signal });
}
