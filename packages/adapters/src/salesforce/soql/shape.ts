import { type Row, spend } from "@orgworld/store";
import { type Field, relationshipOf } from "../objects/model.ts";
import { NAME_OBJECT } from "../objects/name.ts";
import type { Org } from "../objects/org.ts";
import { blankRecord, type WireRecord } from "../wire/record.ts";

/** `holder` is the record that has the key, and `root` is the one that the query selected. */
type Reader = (holder: Row, root: Row) => unknown;
type Entry = { readonly read: Reader } | { readonly through: Field; readonly shape: Shape };

/** The keys of a result's record. Paths through one relationship share its nested record. */
export class Shape {
  readonly #org: Org;
  readonly #type: string | undefined;
  readonly #entries = new Map<string, Entry>();
  readonly #taken = new Set(["attributes"]);

  constructor(org: Org, type?: string) {
    this.#org = org;
    this.#type = type;
  }

  /** Adds a key to the record at the end of the references. False if it is taken. */
  add(steps: readonly Field[], key: string, read: Reader): boolean {
    const [through, ...rest] = steps;
    if (!through) return this.#claim(key, { read });
    const name = relationshipOf(through) ?? "";
    this.#claim(name, { through, shape: new Shape(this.#org, through.polymorphic ? NAME_OBJECT.name : undefined) });
    const entry = this.#entries.get(name);
    return entry !== undefined && "shape" in entry && entry.shape.add(rest, key, read);
  }

  project(row: Row, root: Row = row): WireRecord {
    spend(5 + 5 * this.#entries.size);
    const record = blankRecord(this.#org, row, this.#type);
    for (const [key, entry] of this.#entries) {
      const parent = "read" in entry ? undefined : this.#org.parentOf(row, entry.through);
      record[key] = "read" in entry ? entry.read(row, root) : parent ? entry.shape.project(parent, root) : null;
    }
    return record;
  }

  #claim(key: string, entry: Entry): boolean {
    if (this.#taken.has(key.toLowerCase())) return false;
    this.#taken.add(key.toLowerCase());
    this.#entries.set(key, entry);
    return true;
  }
}
