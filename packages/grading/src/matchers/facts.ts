import {
  describeThings,
  type FieldRef,
  idIn,
  isRecord,
  type MatchContext,
  type Moment,
  parseIso,
  parseMoment,
  referenceIn,
  type Row,
  show,
  spokenDay,
  type Subject,
  type Table,
  tableNameOf,
  timeOfDay,
  toWall,
} from "@orgworld/store";
import { invalidGoal } from "../invalid-goal.ts";
import { namesOfTable } from "../text/names.ts";

/** A row or its handle, a word or phrase, or a figure. Dates and times are head office's. `currency` defaults to "USD". */
export type Mentionable =
  | Subject<string>
  | (string & {})
  | { readonly date: Moment | FieldRef }
  | { readonly time: Moment | FieldRef }
  | { readonly amount: number | FieldRef<number | null>; readonly currency?: string };

export const FIGURE_KINDS = ["date", "time", "amount"] as const;
export type FigureKind = (typeof FIGURE_KINDS)[number];

export interface FigureFact {
  readonly kind: FigureKind;
  readonly label: string;
  /** An amount, or an instant. */
  readonly value: number;
  /** For an amount, in lower case. */
  readonly currency?: string;
  /** For a date that was given with its time of day. */
  readonly hasTime?: boolean;
  /** For the `start` of a row, its `end`. */
  readonly until?: number | undefined;
  /** The field of a row that it comes from, such as `start`. */
  readonly field?: string | undefined;
}

export interface RowFact {
  readonly kind: "row";
  readonly label: string;
  readonly table: Table;
  /** Undefined if it was deleted. */
  readonly row: Row | undefined;
}

/** Something to look for in a text, once its references are known. */
export type Fact = FigureFact | RowFact | { readonly kind: "phrase"; readonly label: string; readonly phrase: string };

export function figureKindOf(thing: unknown): FigureKind | undefined {
  return isRecord(thing) && !("id" in thing) ? FIGURE_KINDS.find((name) => name in thing) : undefined;
}

/** The value or reference in a thing, such as the 500 of `{ amount: 500 }`. */
export function operandOf(thing: unknown): unknown {
  const kind = figureKindOf(thing);
  return kind ? (thing as Record<string, unknown>)[kind] : thing;
}

function endOf(given: unknown, context: MatchContext): number | undefined {
  const reference = referenceIn(given);
  const hasEnd = reference?.field === "start" && (reference.expectation as { table: Table }).table.columns.has("end");
  const end = hasEnd && context.resolve({ ...reference, field: "end" });
  return typeof end === "number" ? end : undefined;
}

export function resolveFact(thing: unknown, context: MatchContext): Fact {
  const { db, now } = context;
  const kind = figureKindOf(thing);
  const given = operandOf(thing);
  const value = context.resolve(given);
  if (kind === "amount") {
    const { currency = "USD" } = thing as { readonly currency?: unknown };
    if (typeof currency !== "string" || !/^[a-z]{3}$/i.test(currency))
      throw invalidGoal(`${show(currency)} is no currency's code, such as "EUR".`);
    return {
      kind,
      value: Number(value ?? Number.NaN),
      currency: currency.toLowerCase(),
      label: `the amount ${String(value)}`,
    };
  }
  if (kind) {
    const instant = parseMoment(value, now, db.timeZone);
    if (instant === undefined && value === given) throw invalidGoal(`${show(value)} is no ${kind}.`);
    const wall = toWall(instant ?? 0, db.timeZone);
    return {
      kind,
      value: instant ?? 0,
      label: kind === "date" ? spokenDay(wall) : timeOfDay(wall),
      hasTime: typeof value !== "string" || parseIso(value)?.precision !== "day",
      field: referenceIn(given)?.field,
      until: endOf(given, context),
    };
  }
  const id = idIn(value);
  const table = id && db.schema.find(tableNameOf(id));
  if (!id || !table) return { kind: "phrase", phrase: String(value), label: show(value) };
  const row = db.row(id);
  const key = row && namesOfTable(db, table).keys?.of(row);
  return { kind: "row", table, row, label: key ?? describeThings(db, [id]) };
}
