import { type Row, tableNameOf } from "../schema/row.ts";
import { Layer } from "./layer.ts";

/** The generated company. Every fork shares it and nothing writes to it. */
export interface Base {
  readonly tables: ReadonlyMap<string, Layer>;
  readonly counters: ReadonlyMap<string, number>;
}

const EMPTY_BASE: Base = { tables: new Map(), counters: new Map() };

/** A base with an overlay of changes. Copies share the overlay's tables until they write to them. */
export class Layers {
  readonly base: Base;
  readonly overlay: Map<string, Layer>;
  readonly counters: Map<string, number>;
  readonly #owned = new Set<Layer>();

  constructor(base: Base = EMPTY_BASE, source?: Layers) {
    this.base = base;
    this.overlay = new Map(source?.overlay);
    this.counters = new Map(source?.counters);
  }

  copy(): Layers {
    this.#owned.clear();
    return new Layers(this.base, this);
  }

  writable(table: string): Layer {
    const current = this.overlay.get(table);
    if (current && this.#owned.has(current)) return current;
    const layer = new Layer(current);
    this.overlay.set(table, layer);
    this.#owned.add(layer);
    return layer;
  }

  counter(name: string): number {
    return this.counters.get(name) ?? this.base.counters.get(name) ?? 0;
  }
}

export function rowCountOf({ tables }: Base): number {
  return [...tables.values()].reduce((sum, { size }) => sum + size, 0);
}

/** The rows of one of a base's tables, in order of creation. */
export function* rowsIn({ tables }: Base, table: string): Generator<Row> {
  for (const row of tables.get(table)?.rows.values() ?? []) if (row) yield row;
}

/** Builds a base from stored rows, which must come in order of creation. */
export class BaseBuilder {
  readonly #layers = new Layers();

  add(row: Row): void {
    this.#layers.writable(tableNameOf(row.id)).set(row.id, row);
  }

  finish(counters: Readonly<Record<string, number>>): Base {
    return { tables: this.#layers.overlay, counters: new Map(Object.entries(counters)) };
  }
}
