import type { Ticket } from "@orgworld/core";
import type { IndexedText } from "@orgworld/runtime";
import type { TicketLookup } from "./word-indexes.ts";

/** What a field holds for the purpose of comparing: a row's id, a name, or a number. */
export type Value = string | number;

/** A function's result suits only the fields of its type. */
export type ValueType = "user" | "date" | "issue" | "project" | "version" | "sprint" | "component" | "type" | "other";

export type SortKey = string | number | null;

interface Sortable {
  /** Absent if the field cannot be sorted by. */
  readonly sortKey?: (ticket: Ticket) => SortKey;
  /** Whether `ORDER BY` without a direction puts the highest first. */
  readonly isDescending?: boolean;
}

/** Finds every ticket that has a value, without reading the others. */
export interface Index {
  /** The lower it is, the fewer tickets a lookup is likely to give. */
  readonly breadth: number;
  readonly find: (value: Value) => readonly Ticket[];
  /** Absent if it covers every value. */
  readonly covers?: (value: Value) => boolean;
}

export interface ValueField extends Sortable {
  readonly type: ValueType;
  /** None if the field is empty. */
  readonly valuesOf: (ticket: Ticket) => readonly Value[];
  /** What a literal means: none if it names nothing, and null for a word that means empty. */
  readonly resolve: (text: string) => readonly (Value | null)[];
  /** The message for a literal that names nothing, where it is not the usual one. */
  readonly errorMessage?: (text: string, field: string) => string;
  /** Converts a function's result to the field's type, such as a time to a day. */
  readonly convert?: (value: Value) => Value;
  /** Present if `<` and `>` apply. NaN for values that have no order between them. */
  readonly compare?: (left: Value, right: Value) => number;
  readonly index?: Index;
  /** The field's name in the changelog, if `WAS` and `CHANGED` apply. */
  readonly history?: string;
}

/** One field's texts. A match lies within them. */
export type Texts = (ticket: Ticket) => readonly IndexedText[];

export interface TextField extends Sortable {
  /** One for each field that is searched. */
  readonly parts: readonly Texts[];
  /** Together they cover all the parts. Absent if no index does. */
  readonly lookups?: readonly TicketLookup[];
}

export type Searchable = ValueField | TextField;

export function isText(field: Searchable): field is TextField {
  return "parts" in field;
}

export function one<Item>(value: Item | null | undefined): Item[] {
  return value == null ? [] : [value];
}
